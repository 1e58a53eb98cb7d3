import * as z from 'zod'
import { WEAKENING_CODES } from '../weakening.js'
import {
  absent,
  amount,
  cause,
  flagOrFalse,
  names,
  namesOrNone,
  none,
  notRead,
  optionalText,
  present,
  sampleOf,
  textOrNull
} from './common.js'
import { completion } from './declared.js'
import { changeProof } from './proof.js'

export const testReports = z.strictObject({
  present,
  files: names,
  passed: amount,
  skipped: amount,
  failed: names,
  flaky: namesOrNone.describe('Listed as failed and then as passed. They are in neither count.'),
  retried: namesOrNone.describe('Passed on a retry, and counted as passed by the test runner.'),
  leftover: namesOrNone.describe('Reports that git tracks and this run did not write. Their tests are not counted.'),
  edited_later: textOrNull.describe('A changed file that is newer than every report.')
})

export const verifyCommand = z.strictObject({
  present,
  result: z
    .enum(['passed', 'failed', 'not_run', 'other_content'])
    .describe("other_content: it was not run, since the checkout does not hold the subject's content."),
  ending: optionalText.describe('How it failed.'),
  cut_off: flagOrFalse.describe('It was ended before it had an exit code.'),
  lenient_pipe: flagOrFalse.describe('It pipes into grep or head, where a failure would not show.'),
  no_test_ran: flagOrFalse.describe("The runner's output says so."),
  committed: flagOrFalse.describe('It moved HEAD.'),
  ignored_imports: namesOrNone.describe('Ignored files that this run wrote, and that the change imports.'),
  output_end: z.string().describe('The end of its output, if it failed.')
})

export const verification = completion.extend({
  summary: optionalText,
  test_reports: z.discriminatedUnion('present', [testReports, absent]),
  command: z.discriminatedUnion('present', [verifyCommand, absent]).default({ present: false }),
  proof: changeProof.nullable().default(null)
})

export const weakenedCheck = z
  .strictObject({
    code: z.enum(WEAKENING_CODES),
    path: z.string(),
    line: amount.nullable().describe('Null for a test that a baseline report names.'),
    test: optionalText,
    reason: z.string(),
    cure: z.string().optional().describe('What to do. Without it, the cure of its kind holds.')
  })
  .meta({ id: 'weakened_check' })

export const weakened = z
  .discriminatedUnion('status', [
    z.strictObject({
      status: z.literal('read'),
      blocking: sampleOf(weakenedCheck),
      others: sampleOf(weakenedCheck),
      accepted: sampleOf(weakenedCheck)
        .default(none)
        .describe('Those that a label accepts, where it does not accept all.'),
      unread: sampleOf(z.strictObject({ path: z.string(), why: z.string() })),
      cause: cause.nullable().describe('Why the changed files could not all be listed or read.')
    }),
    notRead
  ])
  .default({ status: 'not_read' })

export const labelLimit = z
  .strictObject({
    why: z
      .enum(['bot', 'changed', 'rewritten', 'unreadable', 'not_needed'])
      .describe(
        'changed: files were edited after it was added. rewritten: the head of that time is gone. not_needed: nothing blocks, so its history was not read.'
      ),
    cause: cause.nullable(),
    covers_proof: z.boolean(),
    covers_unread: z.boolean()
  })
  .nullable()
  .default(null)
  .describe('Set where the label does not accept everything.')
