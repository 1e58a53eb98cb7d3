import type { Evidence, Progress, PullEvidence, SubjectEvidence, Tally } from '../contract/evidence.js'

/** The evidence, with the terms that the rules are written in. */
export interface Facts extends Evidence {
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
  readonly agentFailed: boolean
  readonly stepFailed: boolean
  readonly reportingFailed: boolean
  readonly implemented: boolean
  /** By a marker or by test reports, so without CI. */
  readonly verifiedHere: boolean
  readonly verified: boolean
  readonly realSuccesses: number
  /** A check must have run on it: an open pull request, or a commit that the event delivered. */
  readonly needsACheck: boolean
  /** The policy accepts that no check ran. */
  readonly checksExcused: boolean
  readonly isMarkerFree: boolean
}

export const isTrueOrUnset = (marker: Progress): boolean => marker === 'true' || marker === 'unset'

function hasPassed({ needs, checks }: Evidence['ci']): boolean {
  if (needs.failed.count > 0 || checks.status === 'unavailable') return false
  if (checks.status === 'not_read') return true
  return [checks.failed, checks.not_started, checks.awaiting_approval, checks.pending, checks.missing].every(
    ({ count }) => count === 0
  )
}

/** With `ifCiPasses`, the facts as they would be once the checks that are being read have all succeeded. */
export function factsOf(evidence: Evidence, { ifCiPasses = false } = {}): Facts {
  const {
    subject,
    change_request,
    ci,
    implementation,
    verification,
    policy,
    finalizer_step_status: reporting
  } = evidence
  const work = subject.present ? subject : undefined
  const pull = change_request.present ? change_request : undefined
  const tally = ci.checks.status === 'read' ? ci.checks : undefined
  const reports = verification.test_reports.present ? verification.test_reports : undefined
  const log = evidence.agent_outputs.execution_log

  const changed = work?.changed === 'yes'
  const agentFailed = log.present && log.ending !== 'success'
  const verificationFailed = verification.completed === 'failed' || (reports?.failed.count ?? 0) > 0
  // When the test step did not run, any reports are left over from before it.
  const verifiedHere =
    !verificationFailed &&
    isTrueOrUnset(verification.completed) &&
    (reports ? reports.passed > 0 : verification.completed === 'true')
  const isMarkerFree = verification.completed === 'unset' && !reports
  const realSuccesses = ci.needs.succeeded.count + (tally?.succeeded.count ?? 0)
  const ciVerifies = (hasPassed(ci) && realSuccesses > 0) || (ifCiPasses && ci.checks.status !== 'not_read')
  return {
    ...evidence,
    work,
    pull,
    tally,
    changed,
    unchanged: work?.changed === 'no',
    diffRemains: work?.diff_remains === 'yes',
    pullHoldsWork: pull?.head === 'matches' && pull.base_matches && pull.branch_matches,
    hasUnpushedCommits: work?.pushed === 'no' && (work.holds_work || changed),
    agentFailed,
    stepFailed:
      implementation.completed === 'failed' ||
      verificationFailed ||
      (evidence.job_status === 'failure' && !reporting.in_earlier_step),
    reportingFailed: reporting.status === 'failed',
    implemented: changed && !agentFailed && isTrueOrUnset(implementation.completed),
    verifiedHere,
    verified: verifiedHere || (isMarkerFree && ciVerifies),
    realSuccesses,
    needsACheck:
      pull?.state === 'open' || work?.kind === 'push' || work?.kind === 'merge_group' || work?.kind === 'run',
    checksExcused:
      policy.allow_no_checks || (ci.needs.excused.count > 0 && ci.needs.succeeded.count + ci.needs.failed.count === 0),
    isMarkerFree
  }
}
