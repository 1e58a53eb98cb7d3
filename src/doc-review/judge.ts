import { warning, type Finding } from '../contract/finding.js'
import { say } from '../contract/message.js'
import type { Review } from './review.js'

const OBJECTION = /fail|error|reject|block|must\s+fix/i

function troubleWith({ outcome, feedback, fileFailure }: Review): string | undefined {
  if (outcome === 'unknown') return 'doc_review_outcome is not success, failure, cancelled or skipped'
  if (outcome === 'failure' || outcome === 'cancelled') return `review reported failure (its step ended as ${outcome})`
  if (fileFailure) return `feedback unavailable (doc_review_feedback_file ${fileFailure})`
  if (feedback === undefined && outcome === 'success') return undefined
  if (!feedback?.trim()) return `feedback unavailable${outcome === 'skipped' ? ' (its step was skipped)' : ''}`
  return OBJECTION.test(feedback) ? 'review reported failure' : undefined
}

/** A warning in fixed words, or undefined for a review that is fine. It is no part of the evidence, so it cannot change a state. */
export function judgeReview(review: Review): Finding | undefined {
  const trouble = troubleWith(review)
  return trouble === undefined
    ? undefined
    : warning(
        'doc_review_needs_attention',
        say`WARNING: doc-review: ${trouble}.`,
        say`Run the documentation review again before closing this work.`
      )
}
