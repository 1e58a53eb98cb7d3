import type { Evidence, Progress, PullEvidence, SubjectEvidence, Tally } from '../contract/evidence.js'
import type { Finding, Ruling } from '../contract/finding.js'
import { HOSTS } from '../contract/hosts.js'
import { combine, sample, type Sample } from '../contract/lists.js'
import { withoutStepClaims } from './claims.js'

/** What the marker, the test reports and the verify command show together, without CI. */
export interface LocalVerification {
  readonly verifiedHere: boolean
  readonly verificationFailed: boolean
  /** None of the three has a say, so CI may verify the work. */
  readonly isMarkerFree: boolean
  /** In reports that count. */
  readonly passedTests: number
  readonly failedTests: Sample<string>
}

function localVerification({ verification }: Evidence): LocalVerification {
  const { completed, command } = verification
  const reports = verification.test_reports.present ? verification.test_reports : undefined
  const commandResult = command.present ? command.result : undefined
  // Only an exit code shows that the test runner accepted a retry, or that the tests ran on the final content.
  const exitedWell = completed === 'true' || commandResult === 'passed'
  const failedTests = reports ? combine(reports.failed, ...(exitedWell ? [] : [reports.flaky])) : sample<string>([])
  const counts = reports && (exitedWell || reports.edited_later === null)
  const passedTests = counts ? reports.passed + (exitedWell ? reports.flaky.count : 0) : 0
  const verificationFailed = completed === 'failed' || commandResult === 'failed' || failedTests.count > 0
  // When the test step did not run, any reports are left over from before it.
  const markerAgrees = completed === 'true' || completed === 'unset'
  return {
    verifiedHere: !verificationFailed && markerAgrees && (reports ? passedTests > 0 : exitedWell),
    verificationFailed,
    isMarkerFree: completed === 'unset' && !reports && commandResult !== 'passed' && commandResult !== 'failed',
    passedTests,
    failedTests
  }
}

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
  /** The label accepts every finding. */
  readonly isAllAccepted: boolean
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
    implemented: (changed || policy.mode === 'prove') && !agentFailed && isTrueOrUnset(implementation.completed),
    verified: local.verifiedHere || (local.isMarkerFree && (ciVerifies || HOSTS[policy.host].judgesTurn === true)),
    realSuccesses,
    isAllAccepted: evidence.accepted && !evidence.label_limit,
    checksExcused: policy.allow_no_checks || allNeedsExcused || (tally?.all_filtered_out ?? false)
  }
}

/** Says what it saw and what to do about it, or nothing. `earlier` holds what the rules above it found. */
export type Rule = (facts: Facts, earlier: readonly Ruling[]) => Ruling | readonly Ruling[] | undefined

export type StateRule = (facts: Facts) => Ruling | undefined

/** `passes` tells whether the run is a success, since some evidence is weak only as a reason to pass. */
export type Warning = (facts: Facts, passes: boolean) => Finding | readonly Finding[] | undefined
