import { pathsOf, type Change } from '../../contract/change.js'
import type { Matcher } from '../../inputs/globs.js'
import { changesOfCommits } from '../../sources/git/diff-tree.js'
import type { GitSession } from '../../sources/git/git.js'
import { LocalHistory } from '../../sources/git/local-history.js'
import { matchingOnDisk } from '../../sources/git/on-disk.js'
import { readReflogs, type Move } from '../../sources/git/reflog.js'
import { readTurnCommits, type TurnCommits } from './commits.js'
import { addedWorktrees, readPresent, type Present, type Snapshot } from './snapshot.js'
import { digestOf, identityOf, isSame, stampsOf } from './stamps.js'

/** What happened in one checkout since the prompt. */
export interface Turn extends TurnCommits {
  readonly start: Snapshot
  readonly present: Present
  readonly local: LocalHistory
  /** It left the commit at which it began for another branch's. */
  readonly hasSwitched: boolean
  /** The files whose content differs between the start's commit and HEAD. */
  readonly differing: ReadonlySet<string>
  /** The files to which it gave other content, committed or not. */
  readonly changed: readonly string[]
  /** What its commits change, which includes edits from before it that it only committed. */
  readonly committed: readonly string[]
  /** Those of either kind that are not on disk as they are committed. */
  readonly uncommitted: readonly string[]
}

/** The files that were uncommitted at the start, or are now, and that still hold what they held then. */
async function untouched(start: Snapshot, present: Present, sinceStart: readonly Change[]): Promise<Set<string>> {
  const { git } = present.checkout
  const before = new Map(start.uncommitted)
  const nowClean = [...before.keys()].filter((path) => !present.uncommitted.has(path))
  const now = new Map([...present.uncommitted, ...(await stampsOf(git, nowClean))])
  // A soft reset makes files uncommitted without touching them.
  const uncovered = sinceStart
    .filter(({ path }) => present.uncommitted.has(path) && !before.has(path))
    .map(({ path, formerContent }) => ({ path, content: formerContent ?? null }))
  const kept = [...before].filter(([path, stamp]) => isSame(stamp, now.get(path) ?? stamp)).map(([path]) => path)
  return new Set([...kept, ...(await matchingOnDisk(git, uncovered))])
}

/** What the start's own commits changed, if HEAD no longer holds them and no pull took them away. */
async function rewrittenAway(local: LocalHistory, start: Snapshot, { activity }: TurnCommits): Promise<Change[]> {
  const { head } = local.checkout
  const isRewrite = ({ command, kind }: Move): boolean => kind !== 'merged' && command !== 'pull' && command !== 'merge'
  const fork = activity?.moves.get('HEAD')?.some(isRewrite) ? await local.mergeBase(start.head, head) : null
  return fork ? local.changes(fork, start.head) : []
}

export async function readTurn(start: Snapshot, session: GitSession, isExcused: Matcher): Promise<Turn> {
  const present = await readPresent(start.root, session, isExcused)
  const local = new LocalHistory(present.checkout)
  const { git, head, branch } = present.checkout
  const [commits, sinceStart] = await Promise.all([readTurnCommits(start, present), local.changes(start.head, head)])
  const lastCheckout = commits.activity?.moves.get('HEAD')?.findLast(({ command }) => command === 'checkout')
  const hasSwitched = branch !== start.branch && ![...commits.bases, lastCheckout?.sha].includes(start.head)

  // An amended or rebased commit repeats what the branch already had.
  const differing = new Set(pathsOf(sinceStart))
  const isNew = (path: string): boolean => hasSwitched || differing.has(path)
  const committed = pathsOf(await changesOfCommits(git, commits.own, true)).filter(isNew)
  const dropped = hasSwitched ? [] : pathsOf(await rewrittenAway(local, start, commits)).filter(isNew)
  // Edits that were put aside for a switch are no change to the new branch.
  const earlier = hasSwitched ? [] : start.uncommitted.map(([path]) => path).filter((path) => !isExcused(path))
  const same = await untouched(start, present, sinceStart)
  const changed = [...new Set([...present.uncommitted.keys(), ...earlier, ...committed, ...dropped])].filter(
    (path) => !same.has(path)
  )
  const uncommitted = [...new Set([...changed, ...committed])].filter((path) => present.uncommitted.has(path))
  return { ...commits, start, present, local, hasSwitched, differing, changed, committed, uncommitted }
}

/** The same turn, in each worktree that it added. There it began with the commit that was checked out first. */
export async function turnsInWorktrees(
  { start, present }: Turn,
  session: GitSession,
  isExcused: Matcher
): Promise<Turn[]> {
  const turns: Turn[] = []
  for (const { path: root, head, branch } of addedWorktrees(start, present)) {
    const [first] = (await readReflogs(present.checkout.git.at(root), ['HEAD'])).get('HEAD') ?? []
    const worktrees = [start.root, ...pathsOf(present.worktrees)]
    const begun = { ...start, root, branch, worktrees, head: first?.sha ?? head, operation: undefined, uncommitted: [] }
    turns.push(await readTurn(begun, session, isExcused))
  }
  return turns
}

/** It stays the same when the turn only commits or pushes what it has. */
export async function contentIdOf({ present, changed, bases }: Turn): Promise<string> {
  const stamps = await stampsOf(present.checkout.git, changed.toSorted())
  return digestOf(JSON.stringify([bases, [...stamps].map(([path, stamp]) => [path, identityOf(stamp)])]))
}
