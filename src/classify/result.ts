import type { Evidence } from '../contract/evidence.js'
import type { Verdict } from '../contract/finding.js'
import { plain } from '../contract/message.js'
import type { WorkflowResult } from '../contract/result.js'
import { isSuccess } from '../contract/states.js'
import { claimsNoOp } from './claims.js'
import { factsOf, type Facts } from './facts.js'
import { provenFollowup } from './successes.js'
import { PUBLISHED } from './rules/unproven-claims.js'

const flag = (fact: boolean): 'true' | 'false' => (fact ? 'true' : 'false')

function evidenceUsed(facts: Facts): string {
  const { git, work, pull, ci, tally, implementation, verification, prior_terminal_state: prior } = facts
  const used = {
    'git.dirty_worktree': git.status === 'read' ? git.dirty_worktree : undefined,
    'subject.changed': work?.changed,
    'subject.diff_remains': work?.diff_remains,
    'subject.pushed': work?.pushed,
    'change_request.state': pull?.state,
    'ci.needs.failed': ci.needs.failed.count || undefined,
    'ci.checks.failed': tally?.failed.count,
    'ci.checks.succeeded': tally?.succeeded.count,
    'implementation.completed': implementation.completed,
    'verification.completed': verification.completed,
    'verification.test_reports.passed': verification.test_reports.present
      ? verification.test_reports.passed
      : undefined,
    'verification.command': verification.command.present ? verification.command.result : undefined,
    'prior_terminal_state.terminal_state': prior.terminal_state ?? undefined,
    'finalizer_step_status.reporting_failure': facts.reportingFailed || undefined,
    observed_phases: facts.observed_phases.join(',') || undefined
  }
  return Object.entries(used)
    .flatMap(([key, value]) => (value === undefined ? [] : [`${key}=${value}`]))
    .join(',')
}

export function resultOf(evidence: Evidence, { decision, blockers }: Verdict): WorkflowResult {
  const facts = factsOf(evidence)
  const { pull, publish } = facts
  const { state } = decision
  const success = isSuccess(state)
  const isHeldByPull = facts.changed && facts.pullHoldsWork && pull?.state !== 'closed'
  const markers = {
    implementation_completed: flag(facts.implemented),
    verification_completed: flag(facts.verified),
    publish_state_reached: flag(PUBLISHED.includes(state) || isHeldByPull || provenFollowup(facts) !== undefined),
    terminal_no_op: flag(state === 'NO_DIFF_SUCCESS' || state === 'ALLOW_NO_OP' || (success && claimsNoOp(facts)))
  }
  const successor = [publish.followup, publish.superseded_by].find(
    (item) => item?.state === 'open' || item?.state === 'merged'
  )
  const item = pull ?? successor
  return {
    terminal_success: flag(success),
    terminal_state: state,
    terminal_reason: plain(decision.reason),
    reason_code: decision.code,
    required_next_action: plain(decision.next),
    hollow_success_detected: flag(blockers.some((blocker) => blocker.state === 'HOLLOW_SUCCESS')),
    evidence_used: evidenceUsed(facts),
    reporting_failure: flag(facts.reportingFailed || decision.code === 'narrator_edited_checkout'),
    ...markers,
    change_proof: facts.verification.proof?.result ?? '',
    terminal_failure: flag(!success),
    change_request_url: item?.url ?? '',
    change_request_id: String(item?.number ?? ''),
    pr_url: item?.url ?? '',
    pr_number: String(pull?.number ?? (successor?.is_pull_request ? successor.number : '')),
    observed_phases: facts.observed_phases.join(','),
    missing_evidence: Object.entries(markers)
      .flatMap(([name, value]) => (success || value === 'true' ? [] : [name]))
      .join(','),
    finalizer_schema_version: '1',
    finalizer_confidence: success ? 'high' : 'low',
    finalizer_output_valid: 'true'
  }
}
