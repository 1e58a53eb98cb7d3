import type { Change } from '../../../contract/change.js'
import { pathMatcher } from '../../../inputs/globs.js'
import { diffTrees } from '../../../sources/git/diff-tree.js'
import { Git } from '../../../sources/git/git.js'
import { matchingOnDisk } from '../../../sources/git/on-disk.js'
import type { Call } from '../call.js'
import { readTurnCommits, type TurnCommits } from './commits.js'
import { readPresent, type Present, type Snapshot } from './snapshot.js'
import { isSame, stampsOf } from './stamps.js'

/** What happened in the checkout since the prompt. */
export interface Turn extends Omit<TurnCommits, 'changes'> {
  readonly start: Snapshot
  readonly present: Present
  /** It left the commit at which it began for another branch's. */
  readonly hasSwitched: boolean
  /** The files to which it gave other content, committed or not. */
  readonly changed: readonly string[]
  /** Those of them that are not committed. */
  readonly uncommitted: readonly string[]
  /** What its commits change, which includes edits from before it that it only committed. */
  readonly committed: readonly string[]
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

export async function readTurn({ policy, session }: Call, start: Snapshot): Promise<Turn> {
  const isExcused = pathMatcher(policy.request.settings.ignore_uncommitted)
  const present = await readPresent(new Git(start.root, session), isExcused)
  const { git, head, branch } = present.checkout
  const [{ changes, bases, leftBranches }, sinceStart] = await Promise.all([
    readTurnCommits(present.checkout, start),
    head === start.head ? [] : diffTrees(git, start.head, head)
  ])
  const hasSwitched = branch !== start.branch && !bases.includes(start.head)
  // An amended or rebased commit repeats what the branch already had.
  const differing = new Set(sinceStart.map(({ path }) => path))
  const committed = changes.map(({ path }) => path).filter((path) => hasSwitched || differing.has(path))
  // Edits that were put aside for a switch are no change to the new branch.
  const earlier = hasSwitched ? [] : start.uncommitted.map(([path]) => path).filter((path) => !isExcused(path))
  const same = await untouched(start, present, sinceStart)
  const changed = [...new Set([...present.uncommitted.keys(), ...earlier, ...committed])].filter(
    (path) => !same.has(path)
  )
  const uncommitted = changed.filter((path) => present.uncommitted.has(path))
  return { start, present, bases, leftBranches, hasSwitched, changed, uncommitted, committed }
}

/** What the person must know was not judged. `agentRoot` is the checkout in which the agent ended up. */
export function remarksOn(turn: Turn, agentRoot: string | undefined): string[] {
  const { start, present, bases, hasSwitched, changed, leftBranches } = turn
  const { branch, head } = present.checkout
  const hasMoved = hasSwitched || (!changed.length && head !== start.head && bases.includes(head))
  return [
    hasMoved &&
      `The checkout moved to ${hasSwitched && branch ? `branch ${branch}` : `commit ${head.slice(0, 7)}`}. Commits that this turn did not make were not checked.`,
    leftBranches.length > 0 &&
      `This turn committed on ${leftBranches.slice(0, 3).join(', ')} and then switched away, so that work was not checked.`,
    agentRoot !== undefined &&
      agentRoot !== start.root &&
      `This turn began in ${start.root}, so its work in ${agentRoot} was not checked.`
  ].filter((remark) => remark !== false)
}
