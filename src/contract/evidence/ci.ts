import * as z from 'zod'
import {
  amount,
  cause,
  flagOrFalse,
  names,
  namesOrNone,
  none,
  notRead,
  optionalText,
  sampleOf,
  unavailable
} from './common.js'

export const check = z
  .strictObject({ name: z.string(), workflow: optionalText, result: z.string(), url: optionalText })
  .meta({ id: 'check' })
const checks = sampleOf(check).meta({ id: 'checks' })

export const tally = z.strictObject({
  status: z.literal('read'),
  failed: checks,
  failed_optional: amount.default(0).describe('How many of the failed checks are neither required nor expected.'),
  not_started: checks,
  awaiting_approval: checks,
  missing: checks,
  pending: checks,
  succeeded: checks,
  neutral: checks,
  bookkeeping_passed: flagOrFalse.describe('A labeler or the like succeeded, and is among the neutral checks.'),
  ignored: checks,
  required: names.describe("Required and expected checks that are neither the gate's nor ignored."),
  required_all_skipped: flagOrFalse,
  hidden_required: namesOrNone.describe('Required checks that never reported, and that a wildcard ignores.'),
  not_needed: namesOrNone.describe('Expected checks whose workflows the path filters leave out.'),
  not_run: namesOrNone.describe('Workflows that this change should have started, and that have no run.'),
  made_invalid: namesOrNone.describe('Those of them whose file the change makes invalid.'),
  workflows_unread: cause.nullable().default(null).describe('Why it is not known which workflows should run.'),
  runless_failure: flagOrFalse.describe('A workflow failed without a run, and the change edits none.'),
  target_not_started: flagOrFalse.describe('A pull_request_target workflow is among those that did not start.'),
  agent_failed: checks.default(none).describe("Agents' jobs that a review started, and that failed."),
  awaits_trigger: flagOrFalse.describe('The API shows the run whose end started the gate as unfinished.'),
  switched_off: namesOrNone.describe("Workflows that the base's version would run, and the head's would not."),
  all_filtered_out: flagOrFalse.describe('Path filters leave out every workflow that pull requests start.'),
  running: z.boolean().describe('Something is unfinished that may yet report a check.'),
  quiet_ms: amount.nullable().describe('The age of the newest suite or commit status when the reading began.')
})

export const ci = z.strictObject({
  waited_ms: amount,
  reading_ms: amount.default(0).describe('The last part of waited_ms, which the last reading took.'),
  needs: z.strictObject({ succeeded: checks, failed: checks, excused: checks }),
  checks: z.discriminatedUnion('status', [tally, notRead, unavailable])
})
