import type { StepOutcome } from '../contract/states.js'

/** What the documentation review left behind. */
export interface Review {
  readonly outcome?: StepOutcome | 'unknown'
  readonly feedback?: string
  readonly fileFailure?: string
}
