import { warning, type Finding } from '../contract/finding.js'
import { say } from '../contract/message.js'
import type { StepOutcome } from '../contract/states.js'
import type { Settings } from '../inputs/settings.js'
import { readText } from '../sources/files.js'

/** What the documentation review left behind. */
export interface Review {
  readonly outcome?: StepOutcome | 'unknown'
  readonly feedback?: string
  readonly fileFailure?: string
}

const FEEDBACK_LIMIT_BYTES = 16 * 2 ** 20

/** Undefined when no `doc_review_*` input is set. */
export function readReview(settings: Settings): Review | undefined {
  const { doc_review_outcome: outcome, doc_review_feedback: typed, doc_review_feedback_file: path } = settings
  if (outcome === undefined && typed === undefined && !path) return undefined
  // The keywords are ASCII, so a stray byte is no reason to refuse the file.
  const file = path ? readText(path.absolute, FEEDBACK_LIMIT_BYTES, { fatal: false }) : undefined
  const texts = [typed, file && 'text' in file ? file.text : undefined].filter((text) => text !== undefined)
  return {
    outcome,
    feedback: texts.length ? texts.join('\n') : undefined,
    fileFailure:
      file && 'detail' in file
        ? file.detail
        : texts.some((text) => text.includes('\0'))
          ? 'is not UTF-8 text'
          : undefined
  }
}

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
