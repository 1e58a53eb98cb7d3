import { contentOf, onBalance, pathsOf, type Change, type Commit } from '../../contract/change.js'
import { OBJECT_ID } from '../../inputs/references.js'
import { Unavailable } from '../unavailable.js'
import type { Git, GitOptions } from './git.js'

const DIFF_TREE = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none']

/** Two commits. Without `from`, the commit is compared with its only parent, or with nothing if it has none. */
export interface CommitSpan {
  readonly from?: string
  readonly to: string
}

/** A record of the form `:mode mode id id letter`. It is cut up only on demand, since most of a large diff is merely counted. */
class RawChange implements Change {
  readonly path: string
  readonly #entry: string

  constructor(path: string, entry: string) {
    this.path = path
    this.#entry = entry
  }

  get status(): Change['status'] {
    return this.#entry.endsWith('A') ? 'added' : this.#entry.endsWith('D') ? 'deleted' : 'modified'
  }

  get formerContent(): string | null {
    return contentOf(this.#entry.slice(1, 7), this.#entry.slice(15, 6 + this.#entry.length / 2))
  }

  get content(): string | null {
    return contentOf(this.#entry.slice(8, 14), this.#entry.slice(7 + this.#entry.length / 2, -2))
  }
}

/** Each such record is followed by one with its path. */
async function readRaw(git: Git, args: readonly string[], options?: GitOptions): Promise<Change[][]> {
  const groups: Change[][] = [[]]
  let entry: string | undefined
  const take = (record: string): boolean => {
    if (entry !== undefined) {
      groups.at(-1)?.push(new RawChange(record, entry))
      entry = undefined
    } else if (record.startsWith(':') && (record.length === 98 || record.length === 146)) entry = record
    else if (OBJECT_ID.test(record)) groups.push([])
    else return false
    return true
  }
  await git.eachRecord(args, take, options)
  if (entry !== undefined) throw new Unavailable('git', 'git diff-tree was cut short')
  return groups
}

export async function diffTrees(git: Git, from: string, to: string, options?: GitOptions): Promise<Change[]> {
  const [changes = []] = await readRaw(git, [...DIFF_TREE, from, to], options)
  return changes
}

/** The changes of each span, in order, from one process. */
export async function diffSpans(git: Git, spans: readonly CommitSpan[]): Promise<Change[][]> {
  if (!spans.length) return []
  const input = spans.map(({ from, to }) => `${to}${from ? ` ${from}` : ''}\n`).join('')
  const [, ...groups] = await readRaw(git, [...DIFF_TREE, '--stdin', '--always', '--root'], { input })
  if (groups.length !== spans.length) throw new Unavailable('git', 'git diff-tree was cut short')
  return groups
}

/**
 * What these commits, newest first, changed on balance. Neither what lies between them nor a revert counts.
 * A merge counts for all that it brought or, with `isMergeApart`, only where it differs from every parent.
 */
export async function changesOfCommits(git: Git, commits: readonly Commit[], isMergeApart = false): Promise<Change[]> {
  const rows: { to: string; parents: readonly (string | undefined)[] }[] = []
  for (const commit of commits.toReversed()) {
    const [parent] = commit.parents
    const parents = isMergeApart && parent ? commit.parents : [parent]
    const last = rows.at(-1)
    if (last?.parents[0] && last.to === parent && last.parents.length + parents.length === 2) last.to = commit.sha
    else rows.push({ to: commit.sha, parents })
  }
  const diffs = await diffSpans(
    git,
    rows.flatMap(({ to, parents }) => parents.map((from) => ({ from, to })))
  )
  return onBalance(
    rows.flatMap(({ parents }) => {
      const [first = [], ...others] = diffs.splice(0, parents.length)
      const otherPaths = others.map((changes) => new Set(pathsOf(changes)))
      return first.filter(({ path }) => otherPaths.every((paths) => paths.has(path)))
    })
  )
}
