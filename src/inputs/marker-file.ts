import * as z from 'zod'
import { resultSchema } from '../contract/result.js'

/** The shape of `markers` and `markers_file`. It takes a whole earlier result, and null means unset. */
export function markerFileSchema(): z.ZodObject {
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

  return z.strictObject({
    ...flatFields,
    finalizer_step_status: z
      .union([z.string(), z.strictObject({ status: words, reporting_failure: scalar })])
      .nullish(),
    prior_terminal_state: z.union([z.string(), z.strictObject({ ...flatFields, present: scalar })]).nullish()
  })
}
