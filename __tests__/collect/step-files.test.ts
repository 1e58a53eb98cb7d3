import { beforeEach, describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { readdirSync, readFileSync, truncateSync } from 'node:fs'
import { JsonRecords } from '../../src/collect/reports/json-records.js'
import { readAgentLog } from '../../src/collect/reports/agent-log.js'
import { readTestReports } from '../../src/collect/reports/test-reports.js'
import { DECLARED, gate, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { AS_SAVED, holds } from '../support/seeded.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const JUNIT = '__tests__/fixtures/junit'
const suite = (cases, attributes = '') => `<testsuite name="cart" ${attributes}>${cases}</testsuite>`
const report = (xml) => readTestReports([world.scratch('report.xml', xml)], world.root)

describe('test reports', () => {
  test.each(readdirSync(JUNIT))('%s reads the same however it is saved', async (name) => {
    for (const save of Object.values(AS_SAVED))
      expect(await report(save(readFileSync(`${JUNIT}/${name}`, 'utf8')))).toMatchObject({
        reports: { passed: 1, skipped: 1, failed: { count: 1, first: [expect.stringMatching(/café.?total/i)] } },
        problems: []
      })
  })

  test('every cut of a report is refused', async () => {
    const xml = readFileSync(`${JUNIT}/gradle.xml`, 'utf8').trimEnd()
    for (let length = 0; length < xml.length; length += 13)
      expect((await report(xml.slice(0, length))).problems).toHaveLength(1)
  })

  test.each([
    ['a suite that crashed', suite('<testcase name="a"/>', 'errors="1"'), 1],
    ['an error outside any test', `<testsuites errors="1">${suite('<error/>')}</testsuites>`, 1],
    [
      'a failure that nested suites both count',
      `<testsuites failures="1">${suite('<testcase name="a"><failure/></testcase>', 'failures="1"')}</testsuites>`,
      1
    ],
    ['a failing todo test', suite('<testcase name="a"><skipped type="todo"/><failure/></testcase>', 'failures="1"'), 0],
    [
      'a failure after a megabyte of output',
      suite(`<testcase name="a"><system-out><![CDATA[${'x'.repeat(2 ** 20)}]]></system-out><failure/></testcase>`),
      1
    ]
  ])('%s', async (_, xml, failed) =>
    expect(await report(xml)).toMatchObject({ reports: { failed: { count: failed } }, problems: [] })
  )

  test('refute a true marker and stand in for an unset one, but not for a skipped step', async () => {
    world.work()
    const judged = (xml, inputs = DECLARED) => (
      world.write({ 'out/.hidden/junit.xml': xml }),
      gate({ ...inputs, test_reports: 'out/**/*.xml' })
    )
    expect((await gate({ ...DECLARED, test_reports: 'out/' })).reason).toContain('test_reports matched no file')
    expect((await judged(suite('<testcase name="a"/>'), {})).verdict).toBe(PASS)
    expect(
      (await judged(suite('<testcase name="a"/>'), { ...DECLARED, verification_completed: 'skipped' })).verdict
    ).toBe('FAILED_MISSING_TERMINAL_EVIDENCE verification_missing')
    expect((await judged(suite('', 'tests="9"'))).verdict).toBe('FAILED_MISSING_TERMINAL_EVIDENCE verification_missing')
    expect((await judged(suite('<testcase classname="Cart" name="adds"><error/></testcase>'))).reason).toBe(
      '1 test failed: Cart › adds.'
    )
    expect(await judged('<coverage/>')).toMatchObject({
      verdict: 'FAILED_INVALID_EVIDENCE report_malformed',
      reason: expect.stringContaining('junit.xml')
    })
  })

  test('and agent logs past their limit are refused unread', async () => {
    const path = world.scratch('huge', '')
    truncateSync(path, 2 ** 30 + 1)
    expect((await readTestReports([path], world.root)).problems[0].reason).toContain('1 GiB')
    expect((await readAgentLog(path)).problem.reason).toContain('1 GiB')
  })
})

describe('agent logs', () => {
  const chatter = {
    type: 'assistant',
    message: { content: [{ type: 'result', subtype: 'success' }], text: '{"type":"result"} \\" é' }
  }
  const result = {
    type: 'result',
    subtype: 'error_max_turns',
    is_error: false,
    num_turns: 40,
    result: '}'.repeat(999),
    permission_denials: [{ tool_name: 'Éditer', tool_input: { a: { b: 1 } } }]
  }
  const success = { type: 'result', subtype: 'success', is_error: false }
  const read = async (text) => (await readAgentLog(world.scratch('log.json', text))).log
  const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('')
  const layouts = {
    array: JSON.stringify([success, chatter, result, chatter], null, 2),
    lines: `starting {now\n${lines(success, result, chatter)}`,
    object: JSON.stringify(result, null, 2)
  }

  test.each(Object.keys(layouts))('as %s give their last result, however they are saved', async (layout) => {
    for (const save of Object.values(AS_SAVED))
      expect(await read(save(layouts[layout]))).toEqual({
        present: true,
        ending: 'error',
        subtype: 'error_max_turns',
        turns: 40,
        denied_tools: { count: 1, first: ['Éditer'] }
      })
  })

  test.each([
    ['prose about success', lines(chatter), 'no_result'],
    ['a cut after an earlier success', lines(success, result).slice(0, -30), 'no_result'],
    ['a cut that ends its line', `${lines(success, result).slice(0, -300)}\n`, 'no_result'],
    ['is_error', lines({ ...success, is_error: true }), 'error'],
    ['fields of the wrong type', lines(success, { ...success, is_error: 'no' }), 'error']
  ])('%s is no success', async (_, text, ending) => expect((await read(text)).ending).toBe(ending))

  test('are split into the same records wherever the chunks end', () => {
    const flat = fc.dictionary(
      fc.string(),
      fc.oneof(fc.string({ unit: 'grapheme', maxLength: 9 }), fc.constantFrom('\\', '"', '}', true, 1)),
      { maxKeys: 3 }
    )
    holds(
      fc.property(fc.array(flat, { maxLength: 4 }), fc.integer({ min: 1, max: 9 }), (records, size) => {
        const found = []
        const splitter = new JsonRecords((outline) => found.push(outline.toString()))
        const bytes = Buffer.from(JSON.stringify(records, null, 1))
        for (let start = 0; start < bytes.length; start += size) splitter.write(bytes.subarray(start, start + size))
        expect(found).toEqual(records.map((record) => JSON.stringify(record)))
      })
    )
  })

  test('say why the agent stopped and what it was denied', async () => {
    world.work()
    const { verdict, shown } = await gate({
      ...STEPS_PASSED,
      agent_execution_file: world.scratch('log.json', layouts.array)
    })
    expect(verdict).toBe('FAILED_IMPLEMENTATION agent_error')
    expect(shown).toMatch(/ran out of turns.*It took 40 turns[^]*denied `Éditer`/)
    expect(await verdictOf({ ...STEPS_PASSED, agent_execution_file: 'absent.json' })).toBe(
      'FAILED_IMPLEMENTATION agent_error'
    )
  })
})

describe('marker files', () => {
  beforeEach(() => world.clone())
  const json = JSON.stringify({ terminal_state: 'MANUAL_REQUIRED', terminal_reason: 'déjà vu' }, null, 2)

  test.each(Object.keys(AS_SAVED))('%s', async (how) => {
    expect(await gate({ markers_file: world.scratch('m.json', AS_SAVED[how](json)) })).toMatchObject({
      verdict: 'MANUAL_REQUIRED failure_declared',
      reason: 'déjà vu'
    })
  })

  test('in another encoding or past the limit are refused with the cause', async () => {
    const refusal = async (content) => (await gate({ markers_file: world.scratch('m.json', content) })).reason
    expect(await refusal(Buffer.from(`\ufeff${json}`, 'utf16le'))).toContain('UTF-8')
    expect(await refusal(json.padEnd(2 ** 20 + 1))).toContain('larger than 1 MiB')
  })
})
