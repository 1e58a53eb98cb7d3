import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { markerFileSchema } from '../../src/inputs/marker-file.js'
import { buildRequest } from '../../src/inputs/request.js'
import { INPUT_NAMES } from '../../src/inputs/table.js'
import { holds, textOf } from '../support/seeded.js'

const request = (inputs = {}, env = {}, host = 'action', file = '{}') =>
  buildRequest({ host, inputs, env, workspace: '/work' }, () => ({ text: file }))
const problems = (...args) => request(...args).problems.map(({ code, reason, next }) => `${code}: ${reason} ${next}`)

describe('settings', () => {
  test('an empty input is unset, and the defaults differ by host', () => {
    const empty = Object.fromEntries(INPUT_NAMES.map((name) => [name, ' ']))
    expect(request(empty)).toMatchObject({
      problems: [],
      settings: { require: 'push', checks_timeout: 1_800_000, checks_grace: 30_000, checks: 'all' }
    })
    expect(request({}, {}, 'cli').settings).toMatchObject({ require: 'commit', checks_timeout: 0, checks_grace: 0 })
  })

  test('every bad input is named in one run', () => {
    expect(
      problems({ checks_timeout: 'soon', needs: '{}', expect_checks: 'x' }).map((text) => text.split(' ')[1])
    ).toEqual(['needs', 'checks_timeout', 'expect_checks'])
    expect(problems({ checks: 'needs' })).toEqual([expect.stringContaining('the needs input is empty')])
  })

  test.each([
    ['VERIFICATION-COMPLETED', 'verification_completed'],
    ['REQIURE', 'require'],
    ['EXPECTED_CHECKS', 'expect_checks'],
    ['JOBS', 'needs'],
    ['ALLOWED-SKIPS', 'allowed_skips']
  ])('the unknown input %s is taken for %s', (typed, meant) =>
    expect(problems({}, { [`INPUT_${typed}`]: '' })).toEqual([
      expect.stringMatching(`^input_misspelt.*Rename it to ${meant}`)
    ])
  )

  test("an input that is like none of the gate's is left to the runner's warning", () => {
    expect(problems({}, { INPUT_COLOUR: 'red' })).toEqual([])
  })

  test('an event that cannot be understood is not ignored', () => {
    expect(problems({}, { GITHUB_EVENT_PATH: 'event.json' }, 'action', '{"pull_request": {}}')).toEqual([
      expect.stringContaining('lacks a valid pull_request.number')
    ])
  })

  test.each([
    [{}, 'github.com'],
    [{ GITHUB_API_URL: 'https://git.example.com/api/v3/' }, 'git.example.com'],
    [{ GITHUB_API_URL: 'https://api.octo.ghe.com' }, 'octo.ghe.com']
  ])('the API address %j serves %s', (env, host) => expect(request({}, env).runner.serverHost).toBe(host))
})

describe('markers', () => {
  test('mean the same in every form', () => {
    const marker = fc.record({
      verification_completed: fc.constantFrom('true', 'NO', 'success, skipped', 'failure', ''),
      terminal_failure: fc.constantFrom('1', 'false'),
      observed_phases: fc.constant('a, b')
    })
    const renamed = (values, rename) =>
      Object.fromEntries(Object.entries(values).map(([name, value]) => [rename(name), value]))
    holds(
      fc.property(marker, (values) => {
        const others = [
          request({ markers: JSON.stringify(values) }),
          request({ markers_file: 'markers.json' }, {}, 'action', JSON.stringify(values)),
          request(
            {},
            renamed(values, (name) => name.toUpperCase())
          ),
          request(
            {},
            renamed(values, (name) => `RECIPE_VAR_${name}`)
          ),
          request(
            values,
            renamed(values, (name) => `RECIPE_VAR_step__${name}`)
          )
        ]
        const meaning = ({ markers, problems }) =>
          JSON.stringify([markers, problems], (key, value) => (/from_?step|ByStep/i.test(key) ? undefined : value))
        for (const other of others) expect(meaning(other)).toBe(meaning(request(values)))
      }),
      50
    )
  })

  test('that disagree name both places', () => {
    expect(problems({ implementation_completed: 'success' }, { IMPLEMENTATION_COMPLETED: 'no' })).toEqual([
      expect.stringContaining(
        'implementation_completed is "success", but the variable IMPLEMENTATION_COMPLETED is "no"'
      )
    ])
    expect(problems({ markers: '{"finalizer_step_status": {"status": "ok", "reporting_failure": true}}' })).toEqual([
      expect.stringMatching(/^markers_contradict/)
    ])
  })

  test('keep a failing state, whichever form names it', () => {
    for (const prior of ['"blocked_ci"', '{"terminal_state": "BLOCKED_CI"}'])
      expect(
        request({ terminal_state: 'MERGED', markers: `{"prior_terminal_state": ${prior}}` }).markers.prior
          .terminal_state
      ).toBe('BLOCKED_CI')
  })

  test.each([
    ['{"verification-completed": true}', 'Did you mean verification_completed?'],
    ['{"allow_no_op": true}', 'Context and policy cannot be set'],
    ['{"terminal_reason": ["a"]}', 'terminal_reason in markers cannot be ["a"]'],
    ['{"terminal_no_op": 2}', 'terminal_no_op in markers cannot be "2"'],
    ['{"finalizer_schema_version": 2}', 'the only version'],
    ['{"terminal_no_op": true,}', 'at position 24'],
    ['[]', 'is not a JSON object']
  ])('the JSON %s is refused', (markers, message) =>
    expect(problems({ markers })).toEqual([expect.stringContaining(message)])
  )

  test('in a variable may be a whole output as JSON, which is held to the same shape', () => {
    expect(request({}, { RECIPE_VAR_finalizer_step_status: '{"status": "failed"}' }).markers.reportingFailed).toBe(true)
    expect(problems({}, { RECIPE_VAR_finalizer_step_status: '{"statsu": "failed"}' })).toEqual([
      expect.stringMatching(/^marker_malformed/)
    ])
  })

  test("a workflow's own PR_NUMBER is no concern of the Action, but is of the CLI", () => {
    expect(problems({}, { PR_NUMBER: 'null' })).toEqual([])
    expect(problems({}, { PR_NUMBER: 'null' }, 'cli')).toEqual([expect.stringMatching(/^input_invalid/)])
  })

  test('of any shape give problems, never an exception, and no truth that was not stated', () => {
    const keys = fc.constantFrom(...Object.keys(markerFileSchema().shape), '__proto__', 'constructor', 'status')
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.dictionary(keys, fc.jsonValue({ maxDepth: 1 }), { maxKeys: 2 })
    )
    holds(
      fc.property(fc.dictionary(keys, value, { maxKeys: 4 }), (document) => {
        const markers = JSON.stringify(document)
        return (
          request({ markers }).markers.verification.progress !== 'true' || markers.includes('verification_completed')
        )
      })
    )
  })

  test('any text in any input gives a request', () => {
    const inputs = fc.dictionary(
      fc.constantFrom(...INPUT_NAMES),
      textOf('{', '}', '[', '"', '*', '!', '/', ',', '(', 'true', '\\', '..'),
      { maxKeys: 5 }
    )
    holds(
      fc.property(inputs, (given) => request(given).problems.every(({ reason, next }) => reason && next)),
      1500
    )
  })
})
