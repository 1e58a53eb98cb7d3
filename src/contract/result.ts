import * as z from 'zod'
import { CHANGE_PROOFS } from './evidence/proof.js'
import { REASON_CODES } from './reasons.js'
import { STATES } from './states.js'

const flag = z.enum(['true', 'false'])

export const resultSchema = z.object({
  terminal_success: flag.describe('Whether success is proven.'),
  terminal_state: z.enum(STATES).describe('One of the 23 terminal states.'),
  terminal_reason: z.string().describe('What decided the state.'),
  reason_code: z.enum(REASON_CODES).describe('A stable, finer cause, such as `ci_awaiting_approval`.'),
  required_next_action: z.string().describe('What to do next.'),
  hollow_success_detected: flag.describe(
    'Whether the run looked successful, and changed nothing or switched checks off.'
  ),
  evidence_used: z.string().describe('The evidence behind the state, as comma-separated `key=value` pairs.'),
  reporting_failure: flag.describe('Whether a reporting step failed.'),
  implementation_completed: flag.describe('Whether implementation is proven.'),
  verification_completed: flag.describe('Whether verification is proven.'),
  change_proof: z
    .enum([...CHANGE_PROOFS, ''])
    .default('')
    .describe('With `prove_change`, once the command has passed: `proved`, `unproved`, `not_needed` or `unknown`.'),
  publish_state_reached: flag.describe(
    'Whether a pull request, merge, follow-up or proven absence of a diff accounts for the work.'
  ),
  terminal_no_op: flag.describe('Whether the run is a success without a change.'),
  terminal_failure: flag.describe('Whether the state is a failing one.'),
  change_request_url: z.string().describe('The URL of the pull request, else of the follow-up or replacement.'),
  change_request_id: z.string().describe('The number that belongs to `change_request_url`.'),
  pr_url: z.string().describe('The same as `change_request_url`.'),
  pr_number: z.string().describe('The same as `change_request_id`, but empty for an issue.'),
  observed_phases: z.string().describe('The phases that earlier steps reported, separated by commas.'),
  missing_evidence: z.string().describe('On failure, the markers that are not proven, separated by commas.'),
  finalizer_schema_version: z.literal('1').describe('The version of the result format: `1`.'),
  finalizer_confidence: z.enum(['high', 'low']).describe('Legacy: `high` on success, else `low`.'),
  finalizer_output_valid: z.literal('true').describe('Legacy: always `true`.')
})

export type WorkflowResult = z.output<typeof resultSchema>

/** The outputs that stand beside the fields of the result. */
export const DOCUMENT_OUTPUTS = {
  workflow_result:
    'The result as JSON. Each of its fields is also an output, and booleans are the strings `true` and `false`.',
  findings:
    'A JSON array of every blocker and warning: `severity`, `state`, `code`, `reason` and `next_action`. A weakened check also has `kind`, `path`, `line` and `test`.',
  review_notes:
    'A JSON array of what the proof noted for a reviewer, such as a rewritten test: `kind`, `path`, `line`, `end_line`, `test` and `reason`.',
  agent_feedback:
    'What is wrong and how to cure it, in plain text for an agent to try again. Empty on success, and when no agent could cure the cause.',
  summary: 'The job summary as Markdown, without the evidence, and short enough for a comment.',
  subject_sha: 'The commit that was judged.',
  commit_status:
    '`success`, `failure`, or `pending` while more waiting could lead to success. With `own_status`, it is empty when the event leads to no pull request or merge queue.',
  finalization_evidence: 'The evidence document as JSON, under 64 KiB. `proof-of-done classify` replays it.',
  workflow_completion:
    'JSON with `summary`, `terminal_state`, `terminal_success`, `reporting_failure` and `workflow_result`.',
  agentic_finalizer_narrative: 'The first 64 KiB of the narrative.',
  doc_review_checkpoint: '`OK: doc-review`, or `NEEDS_ATTENTION: doc-review` with references. Empty without a review.'
} as const

export type Outputs = Partial<Record<keyof WorkflowResult | keyof typeof DOCUMENT_OUTPUTS, string>>
