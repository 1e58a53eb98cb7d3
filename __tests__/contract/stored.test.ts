import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import * as z from 'zod'
import { generatedFiles } from '../../scripts/generated-files.js'
import { REASON_CODES, stateOf } from '../../src/contract/reasons.js'
import { STATES } from '../../src/contract/states.js'
import { replayText } from '../../src/hosts/cli/replay.js'
import { buildRequest } from '../../src/inputs/request.js'

// These fixtures were written by releases. They are never regenerated: users hold documents like them.
const read = (path) => readFileSync(path, 'utf8')
const RESULTS = JSON.parse(read('__tests__/fixtures/results-v1.json'))
const invocation = { host: 'cli', inputs: {}, env: {}, workspace: '.' }
const published = (name) => z.fromJSONSchema(JSON.parse(read(`schemas/${name}.schema.json`)))

test('there are 23 states, and a stored document for each', () => {
  expect([STATES.length, Object.keys(RESULTS).sort()]).toEqual([23, [...STATES].sort()])
})

test.each(STATES)('version 1 evidence of %s opens whole, and gives the same result', (state) => {
  const stored = read(`__tests__/fixtures/evidence-v1/${state}.json`)
  const { evidence, result } = replayText(stored, invocation)
  expect(evidence).toMatchObject(JSON.parse(stored))
  expect(result).toMatchObject({
    ...RESULTS[state],
    terminal_reason: expect.any(String),
    required_next_action: expect.any(String)
  })
  expect(published('evidence').safeParse(JSON.parse(stored)).error).toBeUndefined()
})

test.each(STATES)('a version 1 result of %s is valid, and can be passed on as markers', (state) => {
  const { problems, markers } = buildRequest({ ...invocation, inputs: { markers_file: 'result.json' } }, () => ({
    text: JSON.stringify(RESULTS[state])
  }))
  expect([problems, markers.prior.terminal_state]).toEqual([[], state])
  for (const schema of ['result', 'markers']) expect(published(schema).safeParse(RESULTS[state]).error).toBeUndefined()
})

test.each(Object.entries(generatedFiles()))('%s is what "npm run generate" writes', (path, text) => {
  expect(read(path)).toBe(text)
})

test.each(['1.1.0', '1.2.0', '1.3.0'])(
  'evidence of release %s, with weakened checks and a verify command, opens whole',
  (release) => {
    const stored = read(`__tests__/fixtures/evidence-${release}.json`)
    const { evidence, result } = replayText(stored, invocation)
    expect(evidence).toMatchObject(JSON.parse(stored))
    expect([evidence.written_by, result.reason_code]).toEqual([release, 'checks_weakened'])
  }
)

test('the manual explains every reason code, under its state', () => {
  const sections = readFileSync('docs/states.md', 'utf8').split(/^#+ /m)
  const heading = { declared: 'MANUAL_REQUIRED', warning: 'Warnings' }
  const isExplained = (code) =>
    sections.some(
      (text) => text.startsWith(`${heading[stateOf(code)] ?? stateOf(code)}\n`) && text.includes(`- \`${code}\`: `)
    )
  expect(REASON_CODES.filter((code) => !isExplained(code))).toEqual([])
})
