import * as z from 'zod'
import { CHECK_SCOPES, CLASSIFICATIONS, JOB_STATUSES, REQUIREMENTS, STATES } from './states.js'

// Stored documents must open in every later release: a new field needs a default, and no field may change its meaning.

const amount = z.int().nonnegative()
const optionalText = z.string().nullable()
const absent = z.strictObject({ present: z.literal(false) })
const present = z.literal(true)
const sampleOf = <T extends z.ZodType>(item: T): z.ZodType<{ count: number; first: z.output<T>[] }> =>
  z
    .strictObject({ count: amount, first: z.array(item) })
    .refine(({ count, first }) => first.length <= count, 'lists more items than it counts')
const names = sampleOf(z.string()).meta({ id: 'names' })

const answer = z.enum(['yes', 'no', 'unavailable', 'not_applicable'])
const progress = z.enum(['unset', 'true', 'false', 'did_not_run', 'failed'])

const cause = z
  .strictObject({
    kind: z.enum([
      'git',
      'history',
      'no_token',
      'credentials',
      'permission',
      'not_found',
      'transient',
      'limit',
      'refused'
    ]),
    detail: z.string(),
    permissions: z.array(z.string()),
    retry_after_ms: amount
  })
  .meta({ id: 'cause' })

const problem = z.strictObject({
  code: z.enum([
    'input_invalid',
    'input_misspelt',
    'base_not_found',
    'start_not_found',
    'nothing_to_judge',
    'marker_malformed',
    'report_malformed',
    'evidence_malformed',
    'markers_contradict',
    'gate_crashed'
  ]),
  reason: z.string(),
  next: z.string()
})

const policy = z.strictObject({
  host: z.enum(['action', 'cli']),
  require: z.enum(REQUIREMENTS),
  allow_no_op: z.boolean(),
  no_diff_reason: optionalText,
  checks: z.enum(CHECK_SCOPES),
  allow_no_checks: z.boolean(),
  checks_timeout_ms: amount,
  checks_grace_ms: amount,
  ignore_uncommitted: names,
  planning_paths: names,
  expect_checks: names,
  ignore_checks: names,
  allowed_skips: names
})

const checkout = z.strictObject({
  status: z.literal('read'),
  head_sha: z.string(),
  branch: optionalText,
  remote: z.enum(['github', 'other', 'none']),
  dirty_worktree: z.boolean(),
  uncommitted: names,
  excused: names,
  operation: optionalText
})

const subject = z.strictObject({
  present,
  kind: z.enum(['checkout', 'pull_request', 'branch', 'push', 'merge_group', 'run']),
  sha: z.string(),
  branch: optionalText,
  on_expected_branch: z.boolean(),
  holds_work: z.boolean().describe('The checkout has commits that neither the base nor the event has.'),
  has_commits: z.boolean().describe('The subject has commits that the base lacks.'),
  start_sha: optionalText,
  diff_remains: answer.describe('Merging the subject would change the base, outside planning_paths.'),
  already_in_base: z.boolean().describe('The subject has changes of its own, and the base has them all.'),
  changed: answer.describe('This run changed something.'),
  changed_files: names,
  planning_files: names,
  pushed: answer,
  cause: cause.nullable().describe('Why an answer is unavailable.')
})

const pullRequest = z.strictObject({
  present,
  provider: z.literal('github'),
  named: z.boolean().describe('An input or the event names it; else it was found by its branch.'),
  number: z.int().positive(),
  url: z.string(),
  state: z.enum(['open', 'closed', 'merged']),
  draft: z.boolean(),
  mergeable: z.enum(['yes', 'conflicts', 'unknown', 'not_asked']),
  opened_by_workflow: z.boolean(),
  head_branch: z.string(),
  head_sha: z.string(),
  expected_head_sha: z.string(),
  base_branch: z.string(),
  branch_matches: z.boolean(),
  base_matches: z.boolean(),
  head: z
    .enum(['matches', 'lacks_commits', 'lagging', 'differs'])
    .describe('lacks_commits: the checkout is on top of it. lagging: it has yet to catch up with its branch.')
})

const noPullRequest = absent.extend({
  named: z.boolean(),
  candidates: names.describe('The open pull requests of the branch, when there are several.'),
  cause: cause.nullable()
})

const check = z
  .strictObject({ name: z.string(), workflow: optionalText, result: z.string(), url: optionalText })
  .meta({ id: 'check' })
const checks = sampleOf(check).meta({ id: 'checks' })

const tally = z.strictObject({
  status: z.literal('read'),
  failed: checks,
  not_started: checks,
  awaiting_approval: checks,
  missing: checks,
  pending: checks,
  succeeded: checks,
  neutral: checks,
  ignored: checks,
  required: names.describe("Required and expected checks that are neither the gate's nor ignored."),
  running: z.boolean().describe('Something is unfinished that may yet report a check.'),
  quiet_ms: amount.nullable().describe('The age of the newest suite or commit status.')
})

const unread = z.strictObject({ status: z.literal('not_read') })
const unavailable = z.strictObject({ status: z.literal('unavailable'), cause })

const reference = z
  .strictObject({
    number: z.int().positive(),
    from_step: z.boolean().describe('Claimed through JSON or a variable in the Action.'),
    is_trigger: z.boolean(),
    state: z.enum(['open', 'closed', 'merged', 'not_found', 'not_read', 'unavailable']),
    is_pull_request: z.boolean(),
    url: optionalText,
    cause: cause.nullable()
  })
  .meta({ id: 'reference' })

const testReports = z.strictObject({ present, files: names, passed: amount, skipped: amount, failed: names })

const agentLog = z.strictObject({
  present,
  ending: z.enum(['success', 'error', 'no_result', 'no_file']),
  subtype: optionalText,
  turns: amount.nullable(),
  denied_tools: names
})

export const evidenceSchema = z.strictObject({
  schema_version: z.literal(1),
  recipe_name: z.string(),
  workflow_classification: z.enum(CLASSIFICATIONS),
  repo_path: z.string(),
  branch_name: optionalText,
  base_ref: optionalText,
  policy,
  problems: z.array(problem),
  job_status: z.enum(JOB_STATUSES),
  git: z.discriminatedUnion('status', [checkout, z.strictObject({ status: z.literal('absent') }), unread, unavailable]),
  subject: z.discriminatedUnion('present', [subject, absent.extend({ cause: cause.nullable() })]),
  change_request: z.discriminatedUnion('present', [pullRequest, noPullRequest]),
  ci: z.strictObject({
    waited_ms: amount,
    needs: z.strictObject({ succeeded: checks, failed: checks, excused: checks }),
    checks: z.discriminatedUnion('status', [tally, unread, unavailable])
  }),
  implementation: z.strictObject({ completed: progress }),
  verification: z.strictObject({
    completed: progress,
    summary: optionalText,
    test_reports: z.discriminatedUnion('present', [testReports, absent])
  }),
  publish: z.strictObject({
    state_reached: z.boolean(),
    followup: reference.nullable(),
    superseded_by: reference.nullable(),
    ignored_claim: optionalText.describe('A pull request that was named and does not count.')
  }),
  tooling: z.strictObject({ missing: z.array(z.string()) }),
  observed_phases: z.array(z.string()),
  agent_outputs: z.strictObject({
    hollow_success_detected: z.boolean(),
    execution_log: z.discriminatedUnion('present', [agentLog, absent])
  }),
  prior_terminal_state: z.strictObject({
    terminal_state: z.enum(STATES).nullable(),
    terminal_reason: optionalText,
    required_next_action: optionalText,
    terminal_success: z.boolean().nullable(),
    terminal_failure: z.boolean(),
    terminal_no_op: z.boolean(),
    from_step: z.boolean().describe('In the Action, the state or its flag came through JSON or a variable.')
  }),
  finalizer_step_status: z.strictObject({
    status: z.enum(['not_run', 'ok', 'failed']),
    in_earlier_step: z.boolean().describe('An earlier step reported the failure, which then explains a failed job.'),
    detail: optionalText,
    edited_checkout: z.boolean()
  })
})

export type Evidence = z.output<typeof evidenceSchema>
export type Answer = z.output<typeof answer>
export type Progress = z.output<typeof progress>
export type Cause = z.output<typeof cause>
export type Problem = z.output<typeof problem>
export type SubjectEvidence = z.output<typeof subject>
export type PullEvidence = z.output<typeof pullRequest>
export type Check = z.output<typeof check>
export type Tally = z.output<typeof tally>
export type Reference = z.output<typeof reference>
export type TestReports = z.output<typeof testReports>
export type AgentLog = z.output<typeof agentLog>
