import type * as z from 'zod'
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
