import { expect, test } from '@jest/globals'
import { plain } from '../../src/contract/message.js'
import { judgeReview } from '../../src/narrate/checkpoint.js'

test.each([
  [{ feedback: 'Approved.' }, undefined],
  [{ feedback: 'A remark on tone.', outcome: 'skipped' }, undefined],
  [{ outcome: 'success' }, undefined],
  [{}, 'feedback unavailable'],
  [{ outcome: 'skipped' }, 'feedback unavailable (its step was skipped)'],
  [{ outcome: 'success', feedback: ' \r\n' }, 'feedback unavailable'],
  [{ feedback: 'LGTM', fileFailure: 'is gone' }, 'feedback unavailable (doc_review_feedback_file is gone)'],
  ...['It FAILS', 'two errors', 'Rejected', 'a blocker', 'LGTM, but you must\r\nfix this'].map((feedback) => [
    { feedback },
    'review reported failure'
  ]),
  ...['failure', 'cancelled'].map((outcome) => [
    { outcome, feedback: 'LGTM' },
    `review reported failure (its step ended as ${outcome})`
  ]),
  [{ outcome: 'unknown', feedback: 'LGTM' }, 'doc_review_outcome is not success, failure, cancelled or skipped']
])('%j', (review, trouble) => {
  const warning = judgeReview(review)
  expect(warning && [warning.code, warning.state, plain(warning.reason)]).toEqual(
    trouble && ['doc_review_needs_attention', null, `WARNING: doc-review: ${trouble}.`]
  )
})
