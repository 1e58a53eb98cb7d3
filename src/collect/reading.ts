import type { Cause, Evidence, Problem, PullEvidence, SubjectEvidence } from '../contract/evidence.js'
import { sample } from '../contract/sample.js'
import { isEventCommit } from '../subject/choose.js'
import type { CiReader, CiTarget } from './ci/reader.js'
import type { WatchPlan } from './ci/signals.js'
import { ahead, attempt, Unavailable, Unresolved } from '../sources/unavailable.js'
import { assess } from './changes/changes.js'
import type { PullSearch } from '../subject/find-pull.js'
import { identify } from './pull-request.js'
import type { Context } from '../subject/context.js'
import { findTarget, isEventsPull, type Target } from '../subject/resolve.js'

/** One look at the subject, its pull request and its checks. */
export interface Reading {
  readonly baseRef?: string
  readonly subject: Evidence['subject']
  readonly pull: Evidence['change_request']
  readonly checks: Evidence['ci']['checks']
  readonly ignoredClaim?: string
  readonly problem?: Problem
  readonly plan?: WatchPlan
}

function noPull({ namedBy, candidates = [], cause }: PullSearch): Evidence['change_request'] {
  return {
    present: false,
    named: namedBy !== undefined,
    candidates: sample(candidates.map(({ number }) => `#${number}`)),
    cause: cause ?? null
  }
}

export function emptyReading(cause: Cause | null = null): Reading {
  return { subject: { present: false, cause }, pull: noPull({}), checks: { status: 'not_read' } }
}

/** Where checks are read whatever the diff: an open pull request's head, or the commit that the event delivered. */
async function certainCiTarget(
  { context, kind, sha, base, found }: Target,
  pull: PullEvidence | undefined
): Promise<CiTarget | undefined> {
  const { event } = context
  if (pull) {
    const rulesOf = (isEventsPull(event, found.pull) && event.stackBase) || pull.base_branch
    return pull.state === 'open' && pull.head === 'matches' ? { sha, rulesOf, mustReport: true } : undefined
  }
  if (kind === 'merge_group') return { sha, rulesOf: await base.name(), mustReport: true }
  return isEventCommit(kind) ? pushedCommit({ context, sha, base }) : undefined
}

async function pushedCommit(
  { context, sha, base }: Pick<Target, 'context' | 'sha' | 'base'>,
  repository?: string
): Promise<CiTarget> {
  return {
    sha,
    repository,
    rulesOf: context.request.settings.checks === 'required' ? await base.name() : undefined,
    mustReport: false
  }
}

function isPushedWork({ pushed, changed, diff_remains }: SubjectEvidence): boolean {
  return pushed === 'yes' && (changed === 'yes' || diff_remains === 'yes')
}

async function surveyTarget(target: Target, reader: CiReader | undefined, lookBegan: number): Promise<Reading> {
  const { context, found, base } = target
  const pull = found.pull && (await identify(target, found.pull))
  // An expected head that the pull request does not have may not exist at all, so the real one is measured.
  const assessing = ahead(
    assess(pull && target.kind === 'pull_request' ? { ...target, sha: pull.head_sha } : target, pull)
  )
  const readChecks = async (ci: CiReader): Promise<Pick<Reading, 'checks' | 'plan'> | undefined> => {
    const where =
      (await certainCiTarget(target, pull)) ??
      (!pull && isPushedWork(await assessing) ? await pushedCommit(target, context.place.headRepository) : undefined)
    const reading = where && (await ci.read(where, lookBegan))
    return reading && { checks: reading.tally, plan: reading.plan }
  }
  const [subject, checks] = await Promise.all([assessing, reader && attempt(readChecks(reader))])
  const { byStep } = context.named
  return {
    baseRef: base.knownName,
    subject,
    pull: pull ?? noPull(found),
    ignoredClaim: byStep && byStep !== (pull?.number ?? context.event.triggerNumber) ? `#${byStep}` : undefined,
    ...(checks instanceof Unavailable
      ? { checks: { status: 'unavailable', cause: checks.why } }
      : (checks ?? { checks: { status: 'not_read' } }))
  }
}

export async function survey(context: Context, reader: CiReader | undefined, lookBegan: number): Promise<Reading> {
  if (context.named.problem) return { ...emptyReading(), problem: context.named.problem }
  try {
    const target = await findTarget(context)
    return 'sha' in target ? await surveyTarget(target, reader, lookBegan) : { ...emptyReading(), pull: noPull(target) }
  } catch (error) {
    if (error instanceof Unavailable) return emptyReading(error.why)
    if (error instanceof Unresolved) return { ...emptyReading(), problem: error.problem }
    throw error
  }
}
