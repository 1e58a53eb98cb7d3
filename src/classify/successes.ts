import type { Reference } from '../contract/evidence.js'
import { finding } from '../contract/finding.js'
import { combine } from '../contract/lists.js'
import { code, count, few, numbered, say, type Message } from '../contract/message.js'
import { isProtected } from '../contract/states.js'
import { allowsNoOp, claimsNoOp, standingReason } from './claims.js'
import { isTrueOrUnset, type Facts, type StateRule } from './facts.js'
import { baseName, checkName, setting, subjectName } from './wording.js'

const NOTHING_MORE = say`No further action is required.`

function verifiedBy(facts: Facts): Message {
  const { verifiedHere, verification, ci, tally, realSuccesses, policy, passedTests } = facts
  if (verifiedHere && passedTests) return say`verified by ${count(passedTests, 'passing test')}`
  if (verifiedHere)
    return say`verified by ${verification.completed === 'true' ? code('verification_completed') : setting(facts, 'verify_command')}`
  if (realSuccesses)
    return say`verified by ${few(combine(ci.needs.succeeded, ...(tally ? [tally.succeeded] : [])), checkName)}`
  if (tally?.all_filtered_out) return say`with no check run, since the path filters of every workflow leave it out`
  return policy.allow_no_checks
    ? say`with no check run, as ${code('allow_no_checks')} permits`
    : say`with every needed job excused by name`
}

export const unprotected: StateRule = ({ workflow_classification }) =>
  isProtected(workflow_classification)
    ? undefined
    : finding(
        'unprotected',
        say`A run classified as ${code(workflow_classification)} is not expected to change code.`,
        NOTHING_MORE
      )

export const merged: StateRule = ({ pull, pullHoldsWork }) => {
  if (pull?.state !== 'merged' || !pullHoldsWork) return undefined
  return finding(
    'pr_merged',
    say`Pull request ${numbered(pull)} is merged into ${code(pull.base_branch)}.`,
    NOTHING_MORE
  )
}

export const superseded: StateRule = ({
  publish: { superseded_by: successor },
  prior_terminal_state: { terminal_reason },
  pull
}) => {
  if (!successor || !terminal_reason || successor.number === pull?.number) return undefined
  if (successor.state !== 'open' && successor.state !== 'merged') return undefined
  return finding('superseded', say`Superseded by ${numbered(successor)}: ${terminal_reason}`, NOTHING_MORE)
}

export const obsolete: StateRule = (facts) => {
  const { work, pull } = facts
  if (work?.diff_remains !== 'no' || pull?.state === 'merged') return undefined
  if (pull?.state !== 'closed' && !work.already_in_base && !(claimsNoOp(facts) && work.has_commits)) return undefined
  const reason = facts.prior_terminal_state.terminal_reason
  return finding(
    'obsolete',
    say`Merging ${subjectName(facts)} would not change ${baseName(facts)}${reason ? `: ${reason}` : '.'}`,
    NOTHING_MORE
  )
}

export function provenFollowup({ publish: { followup }, hasUnpushedCommits, work }: Facts): Reference | undefined {
  const mayBeUnpushed = hasUnpushedCommits || (work?.holds_work && work.pushed === 'unavailable')
  return followup?.state === 'open' && work && !mayBeUnpushed ? followup : undefined
}

function nothingSaysUnfinished({ implementation, verification, verifiedHere, publish }: Facts): boolean {
  if (publish.followup || publish.state_reached) return true
  const markers = [implementation.completed, verification.completed]
  return markers.every(isTrueOrUnset) && (verifiedHere || !verification.test_reports.present)
}

const followupCreated: StateRule = (facts) => {
  const { pull, pullHoldsWork, changed, realSuccesses } = facts
  if (changed && pull?.state === 'open' && pullHoldsWork && nothingSaysUnfinished(facts)) {
    const checks = realSuccesses ? ` and its ${count(realSuccesses, 'check')} passed` : ''
    const title = [`pull request #${pull.number} is open${checks}`]
    return {
      ...finding('pr_open', say`Pull request ${numbered(pull)} holds the work, ${verifiedBy(facts)}.`, NOTHING_MORE),
      title
    }
  }
  const followup = provenFollowup(facts)
  return (
    followup &&
    finding('followup_open', say`The remaining work is tracked in ${numbered(followup)}, which is open.`, NOTHING_MORE)
  )
}

export const allowedNoOp: StateRule = (facts) => {
  const { terminal_no_op, terminal_state, terminal_reason } = facts.prior_terminal_state
  if (!facts.unchanged || !allowsNoOp(facts) || !terminal_no_op || terminal_state !== 'ALLOW_NO_OP' || !terminal_reason)
    return undefined
  return finding('no_op_allowed', [terminal_reason], NOTHING_MORE)
}

export const noDiff: StateRule = (facts) => {
  const prior = facts.prior_terminal_state
  const claimed = claimsNoOp(facts) && prior.terminal_state === 'NO_DIFF_SUCCESS' ? prior.terminal_reason : null
  const reason = claimed ?? standingReason(facts)
  return facts.unchanged && reason ? finding('no_diff', [reason], NOTHING_MORE) : undefined
}

const implementedVerified: StateRule = (facts) => {
  const { implemented, verified, needsACheck, checksExcused, isMarkerFree } = facts
  if (!implemented || !(verified || (needsACheck && checksExcused && isMarkerFree)) || !facts.meetsRequirement)
    return undefined
  return finding(
    'implemented_verified',
    say`The work on ${subjectName(facts)} is implemented, ${verifiedBy(facts)}.`,
    NOTHING_MORE
  )
}

/** The first that holds gives the state. */
export const SUCCESSES: readonly StateRule[] = [
  merged,
  superseded,
  obsolete,
  followupCreated,
  allowedNoOp,
  noDiff,
  implementedVerified
]
