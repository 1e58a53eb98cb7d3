import * as z from 'zod'
import { NOTE_KINDS } from '../kinds.js'
import { amount, flagOrFalse, names, namesOrNone, none, optionalText, sampleOf, textOrNull } from './common.js'

export const CHANGE_PROOFS = ['proved', 'unproved', 'not_needed', 'unknown'] as const

/** Why a proof is `unknown`. Each has a cure of its own. */
const OBSTACLES = [
  'timed_out',
  'killed',
  'failed_once',
  'dependency_changed',
  'not_repeatable',
  'out_of_reach',
  'not_swapped',
  'locked',
  'disturbed',
  'not_restored'
] as const

export const reviewNote = z
  .strictObject({
    kind: z.enum(NOTE_KINDS),
    path: z.string(),
    line: amount,
    end_line: amount,
    test: optionalText,
    reason: z.string(),
    diff: textOrNull.describe("A rewritten test's old and new lines, each led by - or +.")
  })
  .meta({ id: 'review_note' })

const notes = sampleOf(reviewNote).default(none)

export const changeProof = z.strictObject({
  result: z.enum(CHANGE_PROOFS).default('not_needed'),
  cause: textOrNull.describe('Why the result is unknown.'),
  obstacle: z.enum(OBSTACLES).nullable().default(null).describe('The kind of that cause.'),
  runs: amount.default(1),
  changed_code: namesOrNone.describe('The changed files that count as code.'),
  first_line: amount.default(1).describe('The first changed line of the first of them.'),
  only_comments: flagOrFalse.describe('They differ only in comments, docstrings and layout.'),
  only_loaded: flagOrFalse.describe('The tests need the new code to load, and run none of it.'),
  failing_without: names
    .nullable()
    .default(null)
    .describe('The tests that fail on the old code. Empty if none could run there, and null if none is named.'),
  edited_tests: namesOrNone.describe('Test files that were rewritten for changed behaviour.'),
  outdated_tests: namesOrNone.describe('The tests of those files that fail on the new code, as they were.'),
  rewritten: notes,
  lines_not_run: notes,
  blocks: z
    .strictObject({ changed: amount, run: amount })
    .nullable()
    .default(null)
    .describe('The changed blocks of code, and how many of them a test enters.'),
  lines_unknown: z
    .enum(['run_failed', 'no_marker_fired'])
    .nullable()
    .default(null)
    .describe('Why it is not known which of them run.'),
  written_meanwhile: namesOrNone.describe('Files that changed during the proof, and were left as they are.')
})
