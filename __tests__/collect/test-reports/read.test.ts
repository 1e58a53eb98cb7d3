import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync, truncateSync } from 'node:fs'
import { readAgentLog } from '../../../src/collect/agent-log/read.js'
import { readTestReports } from '../../../src/collect/test-reports/read.js'
import { DECLARED, gate, useWorld, world } from '../../support/gate.js'
import { AS_SAVED } from '../../support/seeded.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const JUNIT = '__tests__/fixtures/junit'
const suite = (cases, attributes = '') => `<testsuite name="cart" ${attributes}>${cases}</testsuite>`
const read = (path) => readTestReports({ test_reports: [path], baseline_test_reports: [] }, world.root)
const report = (xml) => read(world.scratch('report.xml', xml))

describe('test reports', () => {
  test.each(readdirSync(JUNIT))('%s reads the same however it is saved', async (name) => {
    for (const save of Object.values(AS_SAVED))
      expect(await report(save(readFileSync(`${JUNIT}/${name}`, 'utf8')))).toMatchObject({
        reports: [{ passed: 1, skipped: 1, failed: { count: 1, first: [expect.stringMatching(/café.?total/i)] } }],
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
    expect(await report(xml)).toMatchObject({ reports: [{ failed: { count: failed } }], problems: [] })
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
    expect((await read(path)).problems[0].reason).toContain('1 GiB')
    expect((await readAgentLog(path)).problem.reason).toContain('1 GiB')
  })
})
