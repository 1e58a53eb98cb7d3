import type { Commit } from '../../contract/change.js'
import type { Git } from '../../sources/git/git.js'
import { COMMIT_FORMAT, commits } from '../../sources/git/output.js'
import { readActivity, unfetchedCommits, type Activity } from '../../sources/git/reflog.js'
import { addedWorktrees, type Present, type Snapshot } from './snapshot.js'

const MOST_COMMITS = '--max-count=10000'

/** What a turn committed, in its checkout or in a worktree that it added. */
export interface TurnCommits {
  /** Those that HEAD holds, newest first. */
  readonly own: readonly Commit[]
  /** The commits from elsewhere on which those stand, newest first. HEAD itself, if the turn made none. */
  readonly bases: readonly string[]
  /** Branches on which the turn committed, and whose commits HEAD lacks. */
  readonly leftBranches: readonly string[]
  /** Undefined if no ref moved. */
  readonly activity?: Activity
}

/** The commits of `tip` that no ref held as the turn began, newest first. */
export function newSince(git: Git, tip: string, start: Snapshot): Promise<Commit[]> {
  const input = [start.head, ...start.tips].map((sha) => `^${sha}\n`).join('')
  const args = ['log', COMMIT_FORMAT, MOST_COMMITS, '--topo-order', '--ignore-missing', '--stdin', tip, '--']
  return git.read(args, commits, { input })
}

/** Tells the turn's commits from those that a switch of branch, a pull or a merge brought. */
export async function readTurnCommits(start: Snapshot, present: Present): Promise<TurnCommits> {
  const { git, head, refs } = present.checkout
  const known = new Set([start.head, ...start.tips])
  const added = addedWorktrees(start, present)
  const older = present.worktrees.filter((worktree) => !added.includes(worktree))
  const isTheirs = (ref: string): boolean => older.some(({ branch }) => ref === `refs/heads/${branch}`)
  const moved = [...refs].filter(([ref, sha]) => !known.has(sha) && !isTheirs(ref))
  if (head === start.head && !moved.length) return { own: [], bases: [head], leftBranches: [] }

  const branches = moved.filter(([ref]) => ref.startsWith('refs/heads/'))
  const began = Math.floor(start.takenAt / 1000) * 1000
  const [activity, arrived] = await Promise.all([
    readActivity(git, ['HEAD', ...branches.map(([ref]) => ref)], added, began, known),
    newSince(git, head, start)
  ])
  const isExplained = arrived.every(({ sha }) => activity.made.has(sha))
  const unlogged = isExplained
    ? []
    : await unfetchedCommits(git, [head], [...known, ...older.map((one) => one.head)], began)
  const made = new Set([...activity.made.keys(), ...unlogged])
  const own = arrived.filter(({ sha }) => made.has(sha))
  const held = new Set(arrived.map(({ sha }) => sha))
  return {
    own,
    bases: [...new Set([head, ...own.flatMap(({ parents }) => parents)])].filter(
      (sha) => !held.has(sha) || !made.has(sha)
    ),
    leftBranches: branches.flatMap(([ref, sha]) =>
      made.has(sha) && !held.has(sha) ? ref.slice('refs/heads/'.length) : []
    ),
    activity
  }
}
