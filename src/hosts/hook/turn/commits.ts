import { onBalance, type Change, type Commit } from '../../../contract/change.js'
import type { Checkout } from '../../../sources/git/checkout.js'
import { diffSpans } from '../../../sources/git/diff-tree.js'
import type { Git } from '../../../sources/git/git.js'
import { COMMIT_FORMAT, commits, labelledIds } from '../../../sources/git/output.js'
import type { Snapshot } from './snapshot.js'

const MOST_COMMITS = '--max-count=10000'
const MAKES_A_COMMIT =
  /^(?:commit|cherry-pick|revert|am)\b|\((?:pick|reword|edit|squash|fixup|continue)\):|: Merge made/

export interface TurnCommits {
  /** What the commits that the turn made, and that HEAD holds, change on balance. */
  readonly changes: readonly Change[]
  /** The commits from elsewhere on which those stand, newest first. HEAD itself, if the turn made none. */
  readonly bases: readonly string[]
  /** Branches on which the turn committed, and which it then left. */
  readonly leftBranches: readonly string[]
}

/** Newest first. */
function newSince(git: Git, head: string, start: Snapshot, alsoWithout: readonly string[] = []): Promise<Commit[]> {
  const input = [start.head, ...start.tips].map((sha) => `^${sha}\n`).join('')
  const args = ['log', COMMIT_FORMAT, MOST_COMMITS, '--topo-order', '--ignore-missing', '--stdin', head]
  return git.read([...args, '--not', ...alsoWithout, '--'], commits, { input })
}

/** A merge's own change is where it differs from every parent. */
async function changesOf(git: Git, own: readonly Commit[]): Promise<Change[]> {
  const spansOf = ({ sha, parents }: Commit): { from?: string; to: string }[] =>
    parents.length ? parents.map((from) => ({ from, to: sha })) : [{ to: sha }]
  const oldestFirst = own.toReversed()
  const diffs = await diffSpans(git, oldestFirst.flatMap(spansOf))
  return onBalance(
    oldestFirst.flatMap((commit) => {
      const [first = [], ...others] = diffs.splice(0, spansOf(commit).length)
      const otherPaths = others.map((changes) => new Set(changes.map(({ path }) => path)))
      return first.filter(({ path }) => otherPaths.every((paths) => paths.has(path)))
    })
  )
}

/** Tells the turn's commits from those that a switch of branch, a pull or a merge brought. */
export async function readTurnCommits({ git, head, refs }: Checkout, start: Snapshot): Promise<TurnCommits> {
  const tips = new Set([start.head, ...start.tips])
  const moved = [...refs].filter(([name, sha]) => name.startsWith('refs/heads/') && !tips.has(sha))
  if (head === start.head && !moved.length) return { changes: [], bases: [head], leftBranches: [] }

  const reflog = await git.read(['log', '--walk-reflogs', MOST_COMMITS, '--format=%H %gs', 'HEAD', '--'], labelledIds)
  const madeHere = new Set(reflog.filter(([, entry]) => MAKES_A_COMMIT.test(entry)).map(([sha]) => sha))
  // Some tools write no reflog entry, and another worktree has its own. With no reflog at all, pushed looks like fetched.
  const [arrived, unfetched] = await Promise.all([
    newSince(git, head, start),
    newSince(git, head, start, ['FETCH_HEAD', ...(reflog.length ? ['--remotes'] : [])])
  ])
  const recent = new Set(
    unfetched.filter(({ committedAt }) => committedAt > start.takenAt - 1000).map(({ sha }) => sha)
  )
  const own = arrived.filter(({ sha }) => madeHere.has(sha) || recent.has(sha))
  const [held, made] = [new Set(arrived.map(({ sha }) => sha)), new Set(own.map(({ sha }) => sha))]
  return {
    changes: await changesOf(git, own),
    bases: [...new Set([head, ...own.flatMap(({ parents }) => parents)])].filter((sha) => !made.has(sha)),
    leftBranches: moved
      .filter(([, sha]) => madeHere.has(sha) && !held.has(sha))
      .map(([name]) => name.slice('refs/heads/'.length))
  }
}
