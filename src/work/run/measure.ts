import { attempt, Unavailable } from '../../sources/unavailable.js'
import { isAgentRun, isEventCommit } from '../../subject/context.js'
import type { Subject } from '../../subject/subject.js'
import { creditOnBase } from './assumed-start.js'
import { changedPathsInBase, changedPathsOf, NO_CHANGED_PATHS, type ChangedPaths } from './changed-paths.js'
import type { Credit } from './credit.js'
import { filesOf, type RunFiles } from './files.js'
import { findCredit } from './find-credit.js'

/** What counts as this run's. */
export interface OwnChange {
  readonly changes: ChangedPaths
  /** Only an agent run has one. */
  readonly credit?: Credit
  /** A merge or the event delivered it, so it counts as a change whatever the diff. */
  readonly isDelivered?: boolean
}

/** The subject, measured. Its files are listed and read only when a collector asks. */
export interface MeasuredSubject extends Subject, RunFiles {
  /** The last commit that is this run's own. Others may have pushed on top of it. */
  readonly ownTip: string
  /** Undefined where nothing depends on it, and it would have to be asked for. */
  readonly baseName?: string
  readonly isOnBase: boolean
  readonly isPushed: boolean | Unavailable
  /** What merging it would change in the base. */
  readonly remaining: ChangedPaths | Unavailable
  readonly own: OwnChange | Unavailable
}

/** A branch that began on the base and still has nothing of its own has at most merged the base in, which is no work. */
async function onlyFollowsBase(
  { context, base, search }: Subject,
  { start }: Credit,
  remaining: ChangedPaths | Unavailable
): Promise<boolean> {
  const hasEnded = search.pull !== undefined && search.pull.state !== 'open'
  if (hasEnded || context.request.settings.start_sha || !start || remaining instanceof Unavailable) return false
  return !remaining.meaningful.count && !remaining.isAbsorbed && base.holds(start)
}

async function ownChangeOf(
  subject: Subject,
  credit: Credit | undefined,
  remaining: ChangedPaths | Unavailable,
  isOnBase: boolean
): Promise<OwnChange> {
  const { context, kind, search } = subject
  if (!credit && (isEventCommit(kind) || search.pull?.state === 'merged'))
    return { changes: NO_CHANGED_PATHS, isDelivered: true }
  const isIdle = !credit || (!isOnBase && !isEventCommit(kind) && (await onlyFollowsBase(subject, credit, remaining)))
  const changes = isIdle ? remaining : await changedPathsOf(subject, credit.effect)
  if (changes instanceof Unavailable) throw changes
  return { changes, credit: credit && isAgentRun(context.request, context.event) ? credit : undefined }
}

async function isPushed(
  { context, kind, sha, base, search }: Subject,
  isOnBase: boolean
): Promise<boolean | Unavailable> {
  if (kind !== 'checkout' || typeof search.pushedAs === 'string') return true
  if ([search.pull?.headSha, context.event.sha].includes(sha) || (isOnBase && (await base.isRemote()))) return true
  return search.pushedAs ?? false
}

export async function measureSubject(chosen: Subject): Promise<MeasuredSubject> {
  const { context, kind, sha, checkout, search, base } = chosen
  // An expected head that the pull request does not have may not exist at all, so the real one is measured.
  const subject = kind === 'pull_request' && search.pull ? { ...chosen, sha: search.pull.headSha } : chosen
  const mayBeOnBase = kind === 'branch' || (kind === 'checkout' && checkout !== 'holds_work')
  const isOnBase = mayBeOnBase && (await base.holds(sha))
  const creditOf = async (): Promise<Credit | undefined> => {
    if (isAgentRun(context.request, context.event)) return findCredit(subject, isOnBase)
    return isOnBase && search.pull?.state !== 'merged' ? creditOnBase(subject) : undefined
  }
  const [remaining, credit, pushed] = await Promise.all([
    isOnBase || isEventCommit(kind) ? NO_CHANGED_PATHS : attempt(changedPathsInBase(subject)),
    attempt(creditOf()),
    isPushed(subject, isOnBase)
  ])
  const own = credit instanceof Unavailable ? credit : await attempt(ownChangeOf(subject, credit, remaining, isOnBase))
  const isQueueOrRequired = kind === 'merge_group' || context.request.settings.checks === 'required'
  return {
    ...chosen,
    ownTip: subject.ownTip ?? subject.sha,
    baseName: isQueueOrRequired ? await base.name() : base.knownName,
    isOnBase,
    isPushed: pushed,
    remaining,
    own,
    ...filesOf(subject, credit instanceof Unavailable ? undefined : credit)
  }
}
