import * as z from 'zod'
import { ci, type check, type tally } from './evidence/ci.js'
import { absent, flagOrFalse, notRead, optionalText, textOrNull, unavailable, type cause } from './evidence/common.js'
import {
  agentLog,
  completion,
  policy,
  priorState,
  problem,
  publish,
  reporting,
  type progress,
  type reference
} from './evidence/declared.js'
import { changeProof, reviewNote } from './evidence/proof.js'
import {
  labelLimit,
  verification,
  verifyCommand,
  weakened,
  type testReports,
  type weakenedCheck
} from './evidence/verification.js'
import {
  checkout,
  noPullRequest,
  noSubject,
  pullRequest,
  subject,
  type answer,
  type credit,
  type leftBehind
} from './evidence/work.js'
import { CLASSIFICATIONS, JOB_STATUSES } from './states.js'

// Stored documents must open in every later release: a new field needs a default, and no field may change its meaning.
export const evidenceSchema = z.strictObject({
  schema_version: z.literal(1),
  written_by: z.string().default('1.0.0').describe('The release that wrote the document.'),
  recipe_name: z.string(),
  workflow_classification: z.enum(CLASSIFICATIONS),
  repo_path: z.string(),
  branch_name: optionalText,
  base_ref: optionalText,
  event_head_sha: textOrNull.describe('The commit that the event is about.'),
  policy,
  problems: z.array(problem),
  job_status: z.enum(JOB_STATUSES),
  git: z.discriminatedUnion('status', [
    checkout,
    z.strictObject({ status: z.literal('absent') }),
    notRead,
    unavailable
  ]),
  subject: z.discriminatedUnion('present', [subject, noSubject]),
  change_request: z.discriminatedUnion('present', [pullRequest, noPullRequest]),
  ci,
  implementation: completion,
  verification,
  weakened,
  accepted: flagOrFalse.describe('The pull request has accept_label.'),
  label_limit: labelLimit,
  publish,
  tooling: z.strictObject({ missing: z.array(z.string()) }),
  observed_phases: z.array(z.string()),
  agent_outputs: z.strictObject({
    hollow_success_detected: z.boolean(),
    execution_log: z.discriminatedUnion('present', [agentLog, absent])
  }),
  prior_terminal_state: priorState,
  finalizer_step_status: reporting
})

export type Evidence = z.output<typeof evidenceSchema>
export type Answer = z.output<typeof answer>
export type Progress = z.output<typeof progress>
export type Completion = z.output<typeof completion>
export type Cause = z.output<typeof cause>
export type Problem = z.output<typeof problem>
export type CheckoutEvidence = z.output<typeof checkout>
export type SubjectEvidence = z.output<typeof subject>
export type CreditEvidence = z.output<typeof credit>
export type LeftBehind = z.output<typeof leftBehind>
export type PullEvidence = z.output<typeof pullRequest>
export type Check = z.output<typeof check>
export type Tally = z.output<typeof tally>
export type Reference = z.output<typeof reference>
export type TestReports = z.output<typeof testReports>
export type VerifyCommand = z.output<typeof verifyCommand>
export type ChangeProof = z.output<typeof changeProof>
export type ProofObstacle = NonNullable<ChangeProof['obstacle']>
export type ReviewNote = z.output<typeof reviewNote>
export type WeakenedCheck = z.output<typeof weakenedCheck>
export type AgentLog = z.output<typeof agentLog>

export const NOT_RUN: VerifyCommand = verifyCommand.parse({
  present: true,
  result: 'not_run',
  ending: null,
  output_end: ''
})

export const NO_PROOF: ChangeProof = changeProof.parse({})
