import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { classify } from '../../src/classify/classify.js'
import { DECISION } from '../../src/classify/decision.js'
import { evidenceSchema } from '../../src/contract/evidence.js'
import { finding } from '../../src/contract/finding.js'
import { stateOf } from '../../src/contract/reasons.js'
import { resultSchema } from '../../src/contract/result.js'
import { redactAndBound } from '../../src/contract/redact.js'
import { FAILING_STATES, REQUIREMENTS, SUCCESS_STATES } from '../../src/contract/states.js'
import * as is from '../support/evidence.js'
import { holds } from '../support/seeded.js'

const { evidenceOf, judged, checksOf, causeOf } = is
const oneOf = fc.constantFrom
/** Mostly the first value, so that enough documents get as far as a success. */
const usually = (usual, ...others) => fc.oneof({ arbitrary: fc.constant(usual), weight: 5 }, oneOf(...others))
const progress = usually('unset', 'true', 'true', 'false', 'did_not_run', 'failed')
const someChecks = (result) => usually(is.listOf(), checksOf(result, 'x'))
const claimed = (name) =>
  usually({}, ...['open', 'open', 'merged', 'closed', 'not_found'].map((state) => is[name]({ state })))

const evidence = fc
  .tuple(
    fc
      .record({
        kind: oneOf('checkout', 'pull_request', 'branch', 'push'),
        changed: oneOf('yes', 'yes', 'no', 'no', 'unavailable'),
        diff_remains: oneOf('yes', 'no', 'unavailable'),
        pushed: usually('yes', 'no', 'unavailable', 'not_applicable'),
        holds_work: fc.boolean(),
        has_commits: fc.boolean(),
        already_in_base: usually(false, true),
        on_expected_branch: usually(true, true, false)
      })
      .map(is.subject),
    fc.oneof(
      fc.constant({}),
      fc
        .record({
          state: oneOf('open', 'open', 'closed', 'merged'),
          named: fc.boolean(),
          head: usually('matches', 'differs', 'lagging', 'lacks_commits'),
          base_matches: usually(true, false),
          mergeable: usually('yes', 'conflicts', 'unknown')
        })
        .map(is.pull)
    ),
    fc.oneof(
      fc.constant({}),
      fc.constant(is.GREEN),
      fc
        .record({
          succeeded: someChecks('success'),
          pending: someChecks('queued'),
          missing: someChecks('not reported'),
          awaiting_approval: someChecks('action_required')
        })
        .map(is.checks)
    ),
    fc
      .record({
        require: usually('push', ...REQUIREMENTS),
        allow_no_op: fc.boolean(),
        no_diff_reason: oneOf(null, 'idle'),
        allow_no_checks: usually(false, true)
      })
      .map(is.policy),
    oneOf(0, 60_000, 600_000).map(is.waited),
    progress.map(is.implementation),
    progress.map(is.verification),
    usually({}, is.reports(), is.reports({ passed: 0 }), is.reports({ failed: is.listOf('t') })),
    usually({}, is.agent(), is.agent({ ending: 'error' }), is.reporting(), is.PUBLISHED, { job_status: 'failure' }),
    fc.oneof(
      { arbitrary: fc.constant({}), weight: 2 },
      fc
        .record({
          terminal_state: usually('ALLOW_NO_OP', ...SUCCESS_STATES, 'BLOCKED_CI'),
          terminal_no_op: fc.boolean(),
          terminal_reason: fc.string({ unit: 'binary', minLength: 1 })
        })
        .map(is.prior)
    ),
    claimed('followup'),
    claimed('successor')
  )
  .map((patches) => evidenceOf(...patches))

const passes = (document) => judged(document).result.terminal_success === 'true'
const always = (predicate) => holds(fc.property(evidence, predicate), 1000)

test('every document has one well-formed verdict, and always the same', () => {
  always((document) => {
    const verdict = judged(document)
    const { result, blockers, decision } = verdict
    expect(judged(structuredClone(document))).toEqual(verdict)
    expect(
      resultSchema.safeParse(result).success && Boolean(result.terminal_reason && result.required_next_action)
    ).toBe(true)
    expect(FAILING_STATES.includes(decision.state)).toBe(blockers.length > 0)
    expect([decision.state, 'declared']).toContain(stateOf(decision.code))
  })
})

test('evidence survives sealing and JSON, and replays to the same result', () => {
  always((document) => {
    const bounded = redactAndBound(document, [])
    expect(judged(evidenceSchema.parse(JSON.parse(JSON.stringify(bounded)))).result).toEqual(judged(bounded).result)
    expect(judged(bounded).decision.code).toBe(judged(document).decision.code)
  })
})

test('every success has its proof', () => {
  const SUCCESSES = {
    MERGED: ({ change_request: pull }) => pull.state === 'merged' && pull.head === 'matches' && pull.base_matches,
    SUPERSEDED: ({ publish, prior_terminal_state }) =>
      ['open', 'merged'].includes(publish.superseded_by.state) && prior_terminal_state.terminal_reason !== null,
    CLOSED_OBSOLETE: ({ subject }) => subject.diff_remains === 'no',
    FOLLOWUP_CREATED: ({ subject, change_request: pull, publish }) =>
      (subject.changed === 'yes' && pull.state === 'open' && pull.head === 'matches') ||
      publish.followup.state === 'open',
    ALLOW_NO_OP: ({ subject, policy, prior_terminal_state }) =>
      subject.changed === 'no' && policy.allow_no_op && prior_terminal_state.terminal_no_op,
    NO_DIFF_SUCCESS: ({ subject, policy, prior_terminal_state }) =>
      subject.changed === 'no' && Boolean(policy.no_diff_reason ?? prior_terminal_state.terminal_reason),
    IMPLEMENTED_VERIFIED: ({ subject, implementation, verification, ci, policy }) =>
      subject.changed === 'yes' &&
      ['true', 'unset'].includes(implementation.completed) &&
      (verification.test_reports.present
        ? verification.test_reports.passed > 0 && ['true', 'unset'].includes(verification.completed)
        : verification.completed === 'true' ||
          (verification.completed === 'unset' && (ci.checks.succeeded?.count > 0 || policy.allow_no_checks)))
  }
  const reached = new Set()
  always((document) => {
    const state = judged(document).result.terminal_state
    if (state in SUCCESSES) reached.add(state)
    return SUCCESSES[state]?.(document) ?? true
  })
  expect([...reached].sort()).toEqual([...SUCCESS_STATES].sort())
})

const spoiled = (document, patch) =>
  evidenceSchema.parse({ ...document, ...patch, ci: { ...document.ci, ...patch.ci } })
const cause = causeOf('transient')

test.each([
  ['an uncommitted file', { git: evidenceOf(is.UNCOMMITTED).git }],
  ['a git that cannot answer', { git: { status: 'unavailable', cause: causeOf('git') } }],
  ['a failed check', is.checks({ failed: checksOf('failure', 'x'), succeeded: checksOf('success', 'y') })],
  ['a failed needs job', { ci: { needs: evidenceOf(is.neededJobs({ failed: checksOf('failure', 'x') })).ci.needs } }],
  [
    'a named pull request that cannot be read',
    { change_request: { present: false, named: true, candidates: is.listOf(), cause } }
  ],
  ['a subject that cannot be read', { subject: { present: false, cause } }],
  ['a cancelled job', { job_status: 'cancelled' }]
])('no pass survives %s', (_, patch) => always((document) => !passes(spoiled(document, patch))))

test.each([
  ['cannot be read', is.unreadableChecks(cause)],
  ['is pending', is.checks({ pending: checksOf('queued', 'x'), succeeded: checksOf('success', 'y') })],
  ['lacks a required check', is.checks({ missing: checksOf('not reported', 'x'), succeeded: checksOf('success', 'y') })]
])('no change passes while its CI %s', (_, patch) =>
  always((document) => document.subject.changed !== 'yes' || !passes(spoiled(document, patch)))
)

test('no change passes while its CI is unproven, whatever rules are added and wherever', () => {
  const unproven = oneOf(
    is.unreadableChecks(cause),
    is.checks({ pending: checksOf('queued', 'x') }),
    is.checks({ pending: checksOf('queued', 'x'), succeeded: checksOf('success', 'y') })
  )
  const row = fc
    .record({
      part: oneOf('blockers', 'lastWord', 'explanations', 'unprovenCi', 'successes'),
      fact: oneOf('verified', 'implemented', 'changed', 'meetsRequirement', 'needsACheck'),
      holds: fc.boolean()
    })
    .map(({ part, fact, holds }) => {
      const code = part === 'successes' ? 'implemented_verified' : 'checks_weakened'
      return { [part]: [(facts) => (facts[fact] === holds ? finding(code, ['why'], ['how']) : undefined)] }
    })
  holds(
    fc.property(
      evidence,
      unproven,
      fc.array(fc.tuple(row, fc.nat(DECISION.length)), { minLength: 1, maxLength: 3 }),
      (document, patch, added) => {
        const rows = added.reduce((all, [one, at]) => all.toSpliced(at, 0, one), DECISION)
        return document.subject.changed !== 'yes' || classify(spoiled(document, patch), rows).blockers.length > 0
      }
    ),
    2000
  )
})

test('the wait never outlasts its deadline', () => {
  always((document) => {
    const { recheckInMs } = judged(document)
    return (
      recheckInMs === undefined ||
      (recheckInMs > 0 && document.ci.waited_ms + recheckInMs <= document.policy.checks_timeout_ms)
    )
  })
})
