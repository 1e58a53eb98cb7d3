import type { Review } from './review.js'
import { STEP_OUTCOMES } from '../contract/states.js'
import { given } from '../inputs/settings.js'
import type { Invocation } from '../inputs/table.js'
import { keyword } from '../inputs/values.js'
import { readText } from '../sources/files.js'
import { pathOf } from '../collect/step-files.js'

const FEEDBACK_LIMIT_BYTES = 16 * 2 ** 20

/** Undefined when no `doc_review_*` input is set. */
export function readReview(invocation: Invocation): Review | undefined {
  const [outcome, typed] = [given(invocation, 'doc_review_outcome'), given(invocation, 'doc_review_feedback')]
  const path = pathOf(invocation, 'doc_review_feedback_file')
  if (outcome === undefined && typed === undefined && !path) return undefined
  // The keywords are ASCII, so a stray byte is no reason to refuse the file.
  const file = path ? readText(path, FEEDBACK_LIMIT_BYTES, { fatal: false }) : undefined
  const texts = [typed, file && 'text' in file ? file.text : undefined].filter((text) => text !== undefined)
  return {
    outcome: outcome === undefined ? undefined : (keyword(STEP_OUTCOMES).safeParse(outcome).data ?? 'unknown'),
    feedback: texts.length ? texts.join('\n') : undefined,
    fileFailure:
      file && 'detail' in file
        ? file.detail
        : texts.some((text) => text.includes('\0'))
          ? 'is not UTF-8 text'
          : undefined
  }
}
