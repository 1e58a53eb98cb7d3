import * as z from 'zod'
import { resultSchema } from '../contract/result.js'
import { STATES, STEP_OUTCOMES } from '../contract/states.js'
import { itemLink, itemNumber, pullUrl } from './references.js'
import { boolean, keyword, list, stepProgress, text } from './values.js'

const reportingFailed = keyword(['ok', 'failed', ...STEP_OUTCOMES]).transform((status) =>
  ['failed', 'failure', 'cancelled'].includes(status)
)

/** Every marker, read from text. The three forms all pass through these. */
export const MARKER_FIELDS = {
  implementation_completed: stepProgress,
  verification_completed: stepProgress,
  publish_state_reached: boolean,
  terminal_no_op: boolean,
  terminal_failure: boolean,
  terminal_success: boolean,
  hollow_success_detected: boolean,
  terminal_state: keyword(STATES, 'one of the 23 terminal states, such as NO_DIFF_SUCCESS or MANUAL_REQUIRED'),
  terminal_reason: text,
  required_next_action: text,
  verification_summary: text,
  observed_phases: list,
  followup: itemLink,
  superseded_by: itemLink,
  finalizer_step_status: reportingFailed,
  reporting_failure: boolean,
  finalizer_schema_version: keyword(['1'], '1, the only version that this release reads'),
  finalizer_output_valid: boolean,
  pr_number: itemNumber,
  pr_url: pullUrl
} as const

export type MarkerName = keyof typeof MARKER_FIELDS
export type MarkerValue<N extends MarkerName> = z.output<(typeof MARKER_FIELDS)[N]>
export const MARKER_NAMES = Object.keys(MARKER_FIELDS) as MarkerName[]

export function isMarkerName(name: string): name is MarkerName {
  return Object.hasOwn(MARKER_FIELDS, name)
}

const words = z.string().nullish()
const scalar = z.union([z.string(), z.boolean(), z.number()]).nullish()
const numberOrUrl = z.union([z.string(), z.int()]).nullish()
const listed = z.union([z.string(), z.array(z.string())]).nullish()
const outcomes = z.union([z.string(), z.boolean(), z.number(), z.array(z.string())]).nullish()

const flatFields = {
  ...Object.fromEntries(Object.keys(resultSchema.shape).map((name) => [name, scalar])),
  implementation_completed: outcomes,
  verification_completed: outcomes,
  terminal_state: words,
  terminal_reason: words,
  required_next_action: words,
  verification_summary: z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())]).nullish(),
  observed_phases: listed,
  missing_evidence: listed,
  evidence_used: listed,
  followup: numberOrUrl,
  superseded_by: numberOrUrl
}

/** The shape of `markers` and `markers_file`. It takes a whole earlier result, and null means unset. */
export const markerFileSchema = z.strictObject({
  ...flatFields,
  finalizer_step_status: z.union([z.string(), z.strictObject({ status: words, reporting_failure: scalar })]).nullish(),
  prior_terminal_state: z.union([z.string(), z.strictObject({ ...flatFields, present: scalar })]).nullish()
})
