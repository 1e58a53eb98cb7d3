import type { Evidence, Progress, PullEvidence, SubjectEvidence, Tally } from '../contract/evidence.js'
import { HOSTS } from '../contract/hosts.js'
import { localVerification, type LocalVerification } from './local-verification.js'
import { withoutStepClaims } from './step-claims.js'

/** The evidence, with the terms that the rules are written in. */
export interface Facts extends Evidence, LocalVerification {
  readonly work?: SubjectEvidence
  readonly pull?: PullEvidence
  readonly tally?: Tally
  readonly changed: boolean
  /** Provably, which is more than "not changed". */
  readonly unchanged: boolean
  readonly diffRemains: boolean
  /** The pull request is the expected one, at the subject's commit. */
  readonly pullHoldsWork: boolean
  readonly hasUnpushedCommits: boolean
  /** The work got as far as `require` asks. */
  readonly meetsRequirement: boolean
  readonly agentFailed: boolean
  readonly stepFailed: boolean
  readonly reportingFailed: boolean
  readonly implemented: boolean
  readonly verified: boolean
  readonly realSuccesses: number
  /** A check must have run on it: an open pull request, or a commit that the event delivered. */
  readonly needsACheck: boolean
  /** The policy, or the workflows' own path filters, accept that no check ran. */
  readonly checksExcused: boolean
  /** Claims of earlier steps that an input outweighs. They are left out of `publish`. */
  readonly overruledClaims: readonly string[]
  /** `publish` with those claims still in it. They may explain a failure. */
  readonly claimed: Evidence['publish']
}

export const isTrueOrUnset = (marker: Progress): boolean => marker === 'true' || marker === 'unset'

function hasPassed({ needs, checks }: Evidence['ci']): boolean {
  if (needs.failed.count > 0 || checks.status === 'unavailable') return false
  if (checks.status === 'not_read') return true
  const { failed, not_started, awaiting_approval, pending, missing, not_run } = checks
  return [failed, not_started, awaiting_approval, pending, missing, not_run].every(({ count }) => count === 0)
}

type Delivery = Pick<Facts, 'work' | 'pull' | 'pullHoldsWork' | 'needsACheck' | 'meetsRequirement'>

function deliveryOf({ subject, change_request, policy: { require } }: Evidence): Delivery {
  const work = subject.present ? subject : undefined
  const pull = change_request.present ? change_request : undefined
  const pullHoldsWork = pull?.head === 'matches' && pull.base_matches && pull.branch_matches
  const isEventCommit = work?.kind === 'push' || work?.kind === 'merge_group' || work?.kind === 'run'
  const reached = {
    commit: true,
    push: work?.pushed === 'yes' || work?.pushed === 'not_applicable',
    pull_request: pullHoldsWork && pull.state !== 'closed',
    merge: pullHoldsWork && pull.state === 'merged'
  }
  return {
    work,
    pull,
    pullHoldsWork,
    needsACheck: pull?.state === 'open' || isEventCommit,
    meetsRequirement: reached[require] || (isEventCommit && !pull && work.start_sha === null)
  }
}

/** With `ifCiPasses`, the facts as they would be once the checks that are being read have all succeeded. */
export function factsOf(evidence: Evidence, { ifCiPasses = false } = {}): Facts {
  const { ci, implementation, policy, finalizer_step_status: reporting } = evidence
  const [delivery, local] = [deliveryOf(evidence), localVerification(evidence)]
  const { work } = delivery
  const tally = ci.checks.status === 'read' ? ci.checks : undefined
  const log = evidence.agent_outputs.execution_log

  const changed = work?.changed === 'yes'
  const agentFailed = log.present && log.ending !== 'success'
  const realSuccesses = ci.needs.succeeded.count + (tally?.succeeded.count ?? 0)
  const ciVerifies = (hasPassed(ci) && realSuccesses > 0) || (ifCiPasses && ci.checks.status !== 'not_read')
  const allNeedsExcused = ci.needs.excused.count > 0 && ci.needs.succeeded.count + ci.needs.failed.count === 0
  return {
    ...evidence,
    ...delivery,
    ...local,
    ...withoutStepClaims(evidence, { changed, ...delivery, ...local }),
    claimed: evidence.publish,
    tally,
    changed,
    unchanged: work?.changed === 'no',
    diffRemains: work?.diff_remains === 'yes',
    hasUnpushedCommits: work?.pushed === 'no' && (work.holds_work || changed),
    agentFailed,
    stepFailed:
      implementation.completed === 'failed' ||
      local.verificationFailed ||
      (evidence.job_status === 'failure' && !reporting.in_earlier_step),
    reportingFailed: reporting.status === 'failed',
    implemented: changed && !agentFailed && isTrueOrUnset(implementation.completed),
    verified: local.verifiedHere || (local.isMarkerFree && (ciVerifies || HOSTS[policy.host].judgesTurn === true)),
    realSuccesses,
    checksExcused: policy.allow_no_checks || allNeedsExcused || (tally?.all_filtered_out ?? false)
  }
}
