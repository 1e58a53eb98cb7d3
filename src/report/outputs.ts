import { commitStatusOf, subjectShaOf } from '../classify/commit-status.js'
import { warningsOf, type Judgement, type Outcome } from '../contract/finding.js'
import { plain } from '../contract/message.js'
import type { Outputs } from '../contract/result.js'
import { agentFeedback } from './feedback.js'
import { notesAsOutput } from './notes.js'
import { commentOf } from './summary.js'
import { headline } from './text.js'

export function findingsOf(judgement: Judgement): Record<string, string | number | null>[] {
  return [...judgement.verdict.blockers, ...warningsOf(judgement)].map(({ state, code, reason, next, at }) => ({
    severity: state ? 'blocker' : 'warning',
    state,
    code,
    reason: plain(reason),
    next_action: plain(next),
    ...(at && { kind: at.code, path: at.path, line: at.line, test: at.test })
  }))
}

/** What a next step or another try acts on. */
export function followOnOutputs({ evidence, verdict }: Judgement): Outputs {
  return {
    subject_sha: subjectShaOf(evidence),
    commit_status: commitStatusOf(evidence, verdict),
    agent_feedback: agentFeedback(evidence, verdict.blockers)
  }
}

/** `docsUrl` is the folder of the manual, at the version that is running. */
export function outputsOf(outcome: Outcome, docsUrl?: string): Outputs {
  if (outcome.mode === 'collect') return { finalization_evidence: JSON.stringify(outcome.evidence) }
  if (outcome.mode === 'doc_review') return { doc_review_checkpoint: outcome.checkpoint.text }
  const { result, verdict, evidence, narrative = '', checkpoint } = outcome
  const { terminal_state, terminal_success, reporting_failure } = result
  const summary = `${plain(headline(verdict.decision))}. ${result.terminal_reason}`
  return {
    ...result,
    ...followOnOutputs(outcome),
    summary: commentOf(outcome, docsUrl),
    workflow_result: JSON.stringify(result),
    findings: JSON.stringify(findingsOf(outcome)),
    review_notes: JSON.stringify(notesAsOutput(evidence)),
    finalization_evidence: JSON.stringify(evidence),
    workflow_completion: JSON.stringify({
      summary,
      terminal_state,
      terminal_success,
      reporting_failure,
      workflow_result: result
    }),
    agentic_finalizer_narrative: narrative,
    doc_review_checkpoint: checkpoint?.text ?? ''
  }
}
