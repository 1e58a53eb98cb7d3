import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { readCases, type TestCase } from '../../../src/collect/test-reports/cases.js'
import { AS_SAVED } from '../../support/seeded.js'

const REPORTS = '__tests__/fixtures/reports'
const fixture = (name: string) => readFileSync(`${REPORTS}/${name}.xml`, 'utf8')

async function casesOf(xml: string, size = 2 ** 16): Promise<TestCase[]> {
  const found: TestCase[] = []
  async function* chunks() {
    for (let start = 0; start < xml.length; start += size) yield xml.slice(start, start + size)
  }
  await readCases(chunks(), (one) => found.push(one))
  return found
}
const resultsOf = async (xml: string) => (await casesOf(xml)).map(({ result }) => result).sort()
const idsOf = async (xml: string) => (await casesOf(xml)).map(({ id }) => id).sort()

async function verdictOf(xml: string, size?: number): Promise<string> {
  const found = await casesOf(xml, size).catch(() => undefined)
  if (!found) return 'refused'
  const worst = ['failed', 'flaky', 'passed'].find((result) => found.some((one) => one.result === result))
  return worst ?? 'nothing ran'
}

describe('what real runners write', () => {
  const NODE_FAILURES = 'fails namesakes parent-fails times-out unloadable'
  const RUNS: [situation: string, verdict: string, reports: Record<string, string>][] = [
    [
      'a good run',
      'passed',
      {
        ctest: 'passes retried',
        gotestsum: 'passes',
        jest: 'passes retried',
        mocha: 'passes retried',
        nextest: 'passes retried',
        node20: 'passes todo',
        node24: 'passes retried todo',
        phpunit: 'passes',
        playwright: 'passes retried retries-included skips',
        pytest: 'passes retried subtests',
        rspec: 'passes',
        vitest: 'passes retried'
      }
    ],
    [
      'a failed run',
      'failed',
      {
        ctest: 'fails missing-file unloadable',
        gotestsum: 'fails interrupted teardown unloadable',
        jest: 'fails namesakes teardown unloadable-reported',
        mocha: 'fails namesakes teardown xunit-fails',
        nextest: 'interrupted retried-in-vain',
        node20: NODE_FAILURES,
        node24: `${NODE_FAILURES} low-coverage unhandled`,
        phpunit: 'fails',
        playwright: 'fails interrupted one-project-fails times-out',
        pytest: 'exits fails interrupted retried-in-vain subtest-fails teardown unloadable xdist-crashes',
        rspec: 'namesakes',
        vitest: 'fails namesakes teardown unloadable'
      }
    ],
    // gotestsum lists failures first, whichever try they were.
    ['a test with two results', 'flaky', { gotestsum: 'retried second-run-fails' }],
    [
      'a run that died',
      'refused',
      { node20: 'interrupted', node24: 'interrupted', phpunit: 'exits', vitest: 'interrupted' }
    ],
    [
      'a run without a test',
      'nothing ran',
      { jest: 'no-tests', node24: 'no-tests', playwright: 'unloadable', rspec: 'unloadable' }
    ],
    [
      'a failure that leaves no trace',
      'passed',
      {
        jest: 'unloadable',
        node20: 'teardown',
        node24: 'teardown',
        rspec: 'interrupted teardown',
        vitest: 'crashes unhandled'
      }
    ]
  ]
  const rows = RUNS.flatMap(([situation, verdict, reports]) =>
    Object.entries(reports).flatMap(([runner, names]) =>
      names.split(' ').map((name) => [`${runner}/${name}`, situation, verdict])
    )
  )

  test.each(rows)('%s, %s, reads as %s', async (name, _, verdict) => {
    for (const save of Object.values(AS_SAVED)) expect(await verdictOf(save(fixture(name)), 7)).toBe(verdict)
  })

  test('every report is judged', () => {
    const kept = readdirSync(REPORTS).flatMap((runner) =>
      readdirSync(`${REPORTS}/${runner}`).map((file) => `${runner}/${file}`)
    )
    expect(rows.map(([name]) => `${name}.xml`).sort()).toEqual(kept.sort())
  })

  test.each([
    ['pytest/interrupted', /interrupted/],
    ['pytest/unloadable', /test_bad/],
    ['node20/parent-fails', /fail 1/],
    ['node24/times-out', /cancelled 1/],
    ['node24/low-coverage', /line coverage/],
    ['node20/unloadable', /bad\.test\.mjs/],
    ['vitest/unloadable', /bad\.test\.mjs/],
    ['jest/teardown', /afterAll/],
    ['mocha/teardown', /after all/],
    ['gotestsum/teardown', /TestMain/],
    ['gotestsum/unloadable', /the suite itself/]
  ])('%s names a failure that is no test', async (report, name) =>
    expect((await casesOf(fixture(report))).filter(({ result }) => result === 'failed')).toMatchObject([
      { id: expect.any(String), name: expect.stringMatching(name), result: 'failed', notATest: true }
    ])
  )

  test.each(['pytest/retried', 'nextest/retried', 'playwright/retries-included'])(
    '%s has one test that passed on another try',
    async (report) =>
      expect((await casesOf(fixture(report))).filter(({ name }) => name.includes('total'))).toMatchObject([
        { result: 'passed', retried: true }
      ])
  )

  test('the tries that pytest leaves empty are no passes', async () =>
    expect(await resultsOf(fixture('pytest/retried-in-vain'))).toEqual(['failed', 'passed']))

  test.each(['ctest', 'gotestsum', 'jest', 'mocha', 'node24', 'playwright', 'pytest', 'vitest'])(
    'a test of %s keeps its id once it passes',
    async (runner) => expect(await idsOf(fixture(`${runner}/retried`))).toEqual(await idsOf(fixture(`${runner}/fails`)))
  )

  test.each(['node20/unloadable', 'node24/passes', 'phpunit/passes', 'mocha/xunit-fails'])(
    'the ids of %s are the same in another checkout',
    async (report) =>
      expect(
        await idsOf(
          fixture(report)
            .replaceAll('/home/dev/shop', 'D:\\a\\baseline')
            .replace(/baseline\//g, 'baseline\\')
        )
      ).toEqual(await idsOf(fixture(report)))
  )
})

const suite = (cases: string, attributes = 'name="cart"') => `<testsuite ${attributes}>${cases}</testsuite>`
const all = (...suites: string[]) => `<testsuites>${suites.join('')}</testsuites>`
const pass = (attributes = '') => `<testcase classname="Cart" name="adds" ${attributes}/>`
const fail = (attributes = '') => `<testcase classname="Cart" name="adds" ${attributes}><failure/></testcase>`
const other = '<testcase classname="Cart" name="empties"/>'

describe('a case that is repeated', () => {
  test.each([
    ['fails, then passes', suite(fail() + other + fail() + pass()), ['flaky', 'passed']],
    ['passes, then fails', suite(pass() + fail()), ['failed']],
    ['fails again after a pass', suite(fail() + pass() + fail()), ['failed']],
    ['fails, then is skipped', suite(fail() + pass('status="skipped"')), ['failed', 'skipped']],
    ['passes twice', suite(pass() + pass()), ['passed', 'passed']],
    ['is in two suites', all(suite(fail()), suite(pass())), ['failed', 'passed']],
    ['is in two files', suite(fail('file="/a/cart.py"') + pass('file="/b/cart.py"')), ['failed', 'passed']],
    ['is on two lines', suite(fail('line="1"') + pass('line="9"')), ['failed', 'passed']],
    ['is in two classes', suite(fail() + pass().replace('Cart', 'Till')), ['failed', 'passed']],
    [
      'is counted by both suites',
      `<testsuites failures="1">${suite(fail() + pass(), 'failures="1"')}</testsuites>`,
      ['flaky']
    ],
    ['does not explain every failure', suite(fail() + pass(), 'failures="1" errors="1"'), ['failed', 'flaky']]
  ])('and %s', async (_, xml, results) => expect(await resultsOf(xml)).toEqual(results))

  test('loses no failure when there are too many to hold', async () => {
    const cases = Array.from({ length: 3000 }, (_, index) => fail().replace('adds', `${index}`.padEnd(1000, '.')))
    expect(await resultsOf(suite(cases.join('')))).toEqual(cases.map(() => 'failed'))
  })
})

describe('a report', () => {
  test.each([
    ['a failed status', suite(pass('status="FAILED"'), 'failures="1"'), ['failed']],
    ['a suppressed test', suite(pass('status="run" result="suppressed"')), ['skipped']],
    ['a suite that crashed', suite(pass(), 'errors="1"'), ['failed', 'passed']],
    ['an error outside any test', `<testsuites errors="1">${suite('<error/>')}</testsuites>`, ['failed']],
    ['a suite that ran nothing', all(suite(pass(), 'tests="0"'), suite(other, 'tests="1"')), ['passed', 'skipped']],
    ['a suite that skipped all', suite(pass() + other, 'tests="2" skipped="1" disabled="1"'), ['skipped', 'skipped']],
    ['a failure in a suite that ran nothing', suite(fail(), 'tests="0"'), ['failed']],
    [
      'a suite inside one that counts it as skipped',
      suite(suite(pass(), 'tests="1"'), 'tests="1" skipped="1"'),
      ['passed']
    ],
    ['a bare ]]>', suite('<testcase name="a"><failure>got &lt;[[1]]></failure></testcase>'), ['failed']],
    ['a diagnostic that looks like a total', all(pass(), '<!-- fail 3 --><!-- fail 0 -->'), ['passed']],
    ['a test with an empty title', suite('<testcase classname="cart.test.js" name=""/>'), ['passed']],
    [
      'a failure after a megabyte of output',
      suite(`<testcase name="a"><system-out><![CDATA[${'x'.repeat(2 ** 20)}]]></system-out><failure/></testcase>`),
      ['failed']
    ]
  ])('with %s', async (_, xml, results) => expect(await resultsOf(xml)).toEqual(results))

  test("of Node's runner keeps each of many passes", async () =>
    expect(await casesOf(all('<testcase classname="test" name="a"/>'.repeat(450)))).toHaveLength(450))

  test('tells tests apart by their suite, and not by its time', async () => {
    const [cart, later, till] = await Promise.all(
      ['Cart-20260101100000', 'Cart-20260101100500', 'Till'].map((name) => idsOf(suite(pass(), `name="${name}"`)))
    )
    expect(later).toEqual(cart)
    expect(till).not.toEqual(cart)
  })

  test.each([
    ['of another kind', '<coverage/>', /root is coverage/],
    ['that is cut', suite(pass()).slice(0, -3), /unclosed/],
    ['that is nested without end', '<testsuite>'.repeat(2000), /nested/]
  ])('%s is refused', (_, xml, message) => expect(casesOf(xml)).rejects.toThrow(message))
})

test.each([
  ['failures="0"', 'skipped'],
  ['failures="1"', 'failed'],
  ['', 'failed']
])('a case that is skipped and fails, in a suite with %j, is %s', async (count, result) => {
  const report = `<testsuite tests="1" ${count}><testcase name="known bug"><skipped/><failure/></testcase></testsuite>`
  expect(await casesOf(report)).toMatchObject([{ result }])
})
