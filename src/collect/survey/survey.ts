import type { Cause, Evidence, Problem, PullEvidence, SubjectEvidence } from '../../contract/evidence.js'
import { sample } from '../../contract/sample.js'
import { isEventCommit } from '../../subject/choose.js'
import type { CiReader, CiTarget } from '../ci/reader.js'
import type { WatchPlan } from '../ci/signals.js'
import { ahead, attempt, Unavailable, Unresolved } from '../unavailable.js'
import { assess } from './assess.js'
import type { Found } from './find-pull.js'
import { identify } from './pull-identity.js'
import type { Scene } from './scene.js'
import { findTarget, isEventsPull, type Target } from './target.js'

/** One look at the subject, its pull request and its checks. */
export interface Survey {
  readonly baseRef?: string
  readonly subject: Evidence['subject']
  readonly pull: Evidence['change_request']
  readonly checks: Evidence['ci']['checks']
  readonly ignoredClaim?: string
  readonly problem?: Problem
  readonly plan?: WatchPlan
}

function noPull({ namedBy, candidates = [], cause }: Found): Evidence['change_request'] {
  return {
    present: false,
    named: namedBy !== undefined,
    candidates: sample(candidates.map(({ number }) => `#${number}`)),
    cause: cause ?? null
  }
}

export function emptySurvey(cause: Cause | null = null): Survey {
  return { subject: { present: false, cause }, pull: noPull({}), checks: { status: 'not_read' } }
}

/** Where checks are read whatever the diff: an open pull request's head, or the commit that the event delivered. */
async function certainCiTarget(
  { scene, kind, sha, base, found }: Target,
  pull: PullEvidence | undefined
): Promise<CiTarget | undefined> {
  const { event } = scene
  if (pull) {
    const rulesOf = (isEventsPull(event, found.pull) && event.stackBase) || pull.base_branch
    return pull.state === 'open' && pull.head === 'matches' ? { sha, rulesOf, mustReport: true } : undefined
  }
  if (kind === 'merge_group') return { sha, rulesOf: await base.name(), mustReport: true }
  return isEventCommit(kind) ? pushedCommit({ scene, sha, base }) : undefined
}

async function pushedCommit(
  { scene, sha, base }: Pick<Target, 'scene' | 'sha' | 'base'>,
  repository?: string
): Promise<CiTarget> {
  return {
    sha,
    repository,
    rulesOf: scene.request.settings.checks === 'required' ? await base.name() : undefined,
    mustReport: false
  }
}

function isPushedWork({ pushed, changed, diff_remains }: SubjectEvidence): boolean {
  return pushed === 'yes' && (changed === 'yes' || diff_remains === 'yes')
}

async function surveyTarget(target: Target, reader: CiReader | undefined, lookBegan: number): Promise<Survey> {
  const { scene, found, base } = target
  const pull = found.pull && (await identify(target, found.pull))
  // An expected head that the pull request does not have may not exist at all, so the real one is measured.
  const assessing = ahead(
    assess(pull && target.kind === 'pull_request' ? { ...target, sha: pull.head_sha } : target, pull)
  )
  const readChecks = async (ci: CiReader): Promise<Pick<Survey, 'checks' | 'plan'> | undefined> => {
    const where =
      (await certainCiTarget(target, pull)) ??
      (!pull && isPushedWork(await assessing) ? await pushedCommit(target, scene.place.headRepository) : undefined)
    const reading = where && (await ci.read(where, lookBegan))
    return reading && { checks: reading.tally, plan: reading.plan }
  }
  const [subject, checks] = await Promise.all([assessing, reader && attempt(readChecks(reader))])
  const { byStep } = scene.named
  return {
    baseRef: base.knownName,
    subject,
    pull: pull ?? noPull(found),
    ignoredClaim: byStep && byStep !== (pull?.number ?? scene.event.triggerNumber) ? `#${byStep}` : undefined,
    ...(checks instanceof Unavailable
      ? { checks: { status: 'unavailable', cause: checks.why } }
      : (checks ?? { checks: { status: 'not_read' } }))
  }
}

export async function survey(scene: Scene, reader: CiReader | undefined, lookBegan: number): Promise<Survey> {
  if (scene.named.problem) return { ...emptySurvey(), problem: scene.named.problem }
  try {
    const target = await findTarget(scene)
    return 'sha' in target ? await surveyTarget(target, reader, lookBegan) : { ...emptySurvey(), pull: noPull(target) }
  } catch (error) {
    if (error instanceof Unavailable) return emptySurvey(error.why)
    if (error instanceof Unresolved) return { ...emptySurvey(), problem: error.problem }
    throw error
  }
}
