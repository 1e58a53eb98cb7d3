import type { Settings } from '../inputs/settings.js'
import { readText } from '../sources/files.js'
import type { Review } from './review.js'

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
