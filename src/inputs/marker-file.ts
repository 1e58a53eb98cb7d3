import * as z from 'zod'
import type { WorkflowResult } from '../contract/result.js'

/** The shape of `markers` and `markers_file`. It takes a whole earlier result, and null means unset. */
export function markerFileSchema(): z.ZodObject {
  const words = z.string().nullish()
  const scalar = z.union([z.string(), z.boolean(), z.number()]).nullish()
  const numberOrUrl = z.union([z.string(), z.int()]).nullish()
  const listed = z.union([z.string(), z.array(z.string())]).nullish()
  const outcomes = z.union([z.string(), z.boolean(), z.number(), z.array(z.string())]).nullish()

  const flatFields: Record<keyof WorkflowResult | 'verification_summary' | 'followup' | 'superseded_by', z.ZodType> = {
    terminal_success: scalar,
    terminal_failure: scalar,
    terminal_no_op: scalar,
    publish_state_reached: scalar,
    hollow_success_detected: scalar,
    reporting_failure: scalar,
    reason_code: words,
    change_proof: words,
    change_request_url: words,
    change_request_id: numberOrUrl,
    pr_url: words,
    pr_number: numberOrUrl,
    finalizer_schema_version: scalar,
    finalizer_confidence: words,
    finalizer_output_valid: scalar,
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

  return z.strictObject({
    ...flatFields,
    finalizer_step_status: z
      .union([z.string(), z.strictObject({ status: words, reporting_failure: scalar })])
      .nullish(),
    prior_terminal_state: z.union([z.string(), z.strictObject({ ...flatFields, present: scalar })]).nullish()
  })
}
