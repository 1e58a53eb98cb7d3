import { expect, test } from '@jest/globals'
import { agentFeedback } from '../../src/report/feedback.js'
import * as is from '../support/evidence.js'

const DONE = [is.WORK, is.DECLARED]
const LOOSENING = /no_diff_reason|ignore_|allow_no_|allowed_skips|weakened_checks|planning_paths|checks_timeout/

function feedbackOn(patches) {
  const evidence = is.evidenceOf(...patches)
  return agentFeedback(evidence, is.judged(evidence).blockers)
}

test.each([
  ['an uncommitted file', [...DONE, is.UNCOMMITTED], 'x.js'],
  ['no change', [is.DECLARED], 'Make the change'],
  ['an unpushed commit', [...DONE, is.subject({ pushed: 'no' })], 'git push origin'],
  ['a failed check', [...DONE, is.checks({ failed: is.checksOf('failure', 'unit'), failed_optional: 1 })], 'unit'],
  ['a failed test', [...DONE, is.reports({ failed: is.listOf('adds') })], 'adds'],
  ['a skipped test', [...DONE, is.SKIPPED_TEST, is.policy({ weakened_checks: 'block' })], 'cart.test.js:6']
])('says how to cure %s, and not how to loosen the gate', (_, patches, named) => {
  expect(feedbackOn(patches)).toContain(named)
  expect(feedbackOn(patches)).not.toMatch(LOOSENING)
})

test.each([
  ['success', DONE],
  ['bad input', [{ problems: [{ code: 'input_invalid', reason: 'It is wrong.', next: 'Right it.' }] }]],
  ['a missing permission', [...DONE, is.unreadableChecks(is.causeOf('permission'))]],
  ['an outage', [...DONE, is.noPull({ named: true, cause: is.causeOf('transient') })]],
  [
    'a run that awaits approval',
    [is.WORK, is.pull(), is.checks({ awaiting_approval: is.checksOf('action_required', 'CI') })]
  ]
])('is empty on %s', (_, patches) => expect(feedbackOn(patches)).toBe(''))
