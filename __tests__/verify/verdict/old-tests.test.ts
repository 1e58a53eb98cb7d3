import { describe, expect, test } from '@jest/globals'
import { sidesOf } from '../../../src/verify/plan/sides.js'
import { NODE_TEST } from '../../../src/verify/runners/javascript.js'
import { reportOldTests } from '../../../src/verify/verdict/findings.js'
import { judgeOldTests } from '../../../src/verify/verdict/old-tests.js'
import { WHOLE_COMMAND } from '../../../src/verify/verdict/outcome.js'
import { TestPlaces } from '../../../src/verify/verdict/places.js'
import { versionsOf } from '../../support/versions.js'

const [CART, TAX, HELPER, UNCHANGED] = ['test/cart.test.js', 'test/tax.test.js', 'test/helper.js', 'test/ship.test.js']
const checks = (name, value) => `test('${name}', () => {\n  expect(total()).toBe(${value})\n})\n`
const suite = (name, body) => `describe('${name}', () => {\n${body}})\n`
const named = (where, title, line) => ({ where, title, name: title.split(' ').at(-1), line })
const EDITED = { [CART]: [checks('adds', 1), checks('adds', 2)] }

/** Each run is a list of the tests that fail in it, and of the paths that do not load. An empty one passes. */
async function report(files, { oldOnNew, oldOnOld = [], newOnOld = [] }, doubt) {
  const { testFiles } = await sidesOf(versionsOf(files))
  const outcomeOf = (run, side) => {
    if (!run.length) return { kind: 'passed', exitedWell: true }
    const places = new TestPlaces(testFiles, side)
    const tests = run.filter((one) => typeof one !== 'string')
    const failed = tests.map((one) => (one === WHOLE_COMMAND ? one : places.place(one, NODE_TEST)))
    return { kind: 'failed', failed, unloaded: run.filter((one) => typeof one === 'string'), unreached: [] }
  }
  const results = judgeOldTests(testFiles, {
    oldTestsOnNewCode: outcomeOf(oldOnNew, 'before'),
    oldTestsOnOldCode: outcomeOf(oldOnOld, 'before'),
    newTestsOnOldCode: outcomeOf(newOnOld, 'after')
  })
  const { findings, notes } = reportOldTests(results, testFiles, doubt)
  const places = findings.map(({ path, line }) => `${path}:${line}`)
  return { results: results.map(({ result }) => result), findings, notes, places }
}

describe('a failing test elsewhere does not excuse a bent one', () => {
  const resultsOfRed = async (files, bent, newOnOld) =>
    (await report(files, { oldOnNew: [bent], oldOnOld: [bent], newOnOld })).results

  const bothSuites = (value) => suite('net', checks('adds', value)) + suite('gross', checks('adds', value))
  test.each([
    ['net', 'gross', 'bent'],
    ['gross', 'net', 'bent'],
    ['gross', 'gross', 'half_bent']
  ])('among twins, "%s adds" beside a failing "%s adds" is %s', async (old, failing, result) => {
    const files = { [CART]: [bothSuites(1), bothSuites(2)] }
    expect(await resultsOfRed(files, named(CART, `${old} adds`), [named(CART, `${failing} adds`)])).toEqual([result])
  })

  test('if the runner tells twins apart only by their lines', async () => {
    const files = { [CART]: [bothSuites(1), bothSuites(2)] }
    const [first, second] = [named(CART, 'adds', 2), named(CART, 'adds', 7)]
    const run = await report(files, { oldOnNew: [second], oldOnOld: [second], newOnOld: [first] })
    expect([run.results, run.places]).toEqual([['bent'], [`${CART}:8`]])
  })

  test('if a new file has a test of the same name', async () => {
    const files = { 'test/a.test.js': ['', checks('adds', 3)], ...EDITED }
    expect(await resultsOfRed(files, named(CART, 'adds'), [named('test/a.test.js', 'adds')])).toEqual(['bent'])
  })

  test('if it is deleted, and another file always had a test of its name', async () => {
    const files = { [CART]: [checks('adds', 1), checks('sums', 1)], [TAX]: [checks('adds', 1), checks('adds', 2)] }
    expect(await resultsOfRed(files, named(CART, 'adds'), [named(TAX, 'adds')])).toEqual(['bent'])
  })

  test.each([
    ['another test fails', [named(UNCHANGED, 'weighs')], 'bent'],
    ['it fails itself', [named(UNCHANGED, 'weighs'), named(UNCHANGED, 'ships')], 'half_bent'],
    ['a file does not load', [UNCHANGED], 'half_bent'],
    ['no test is named', [WHOLE_COMMAND], 'half_bent']
  ])('through a helper, if on the old code %s', async (_, newOnOld, result) => {
    expect(await resultsOfRed({ [HELPER]: ['one\n', 'two\n'] }, named(UNCHANGED, 'ships'), newOnOld)).toEqual([result])
  })

  test.each([
    ['weighs', 'bent'],
    ['ships', 'half_bent']
  ])('in a file whose tests cannot be listed, if "%s" fails', async (failing, result) => {
    const files = { [CART]: ['runCases({ ships: 1, weighs: 1 })\n', 'runCases({ ships: 2, weighs: 2 })\n'] }
    expect(await resultsOfRed(files, named(CART, 'ships'), [named(CART, failing)])).toEqual([result])
  })
})

describe('what counts as having failed before', () => {
  const ADDS = named(CART, 'adds')
  test.each([
    ['it fails among others', [named(UNCHANGED, 'ships'), ADDS], 'bent'],
    ['its file does not load', [CART], 'bent'],
    ['another file does not load', [UNCHANGED], 'loosened']
  ])('%s', async (_, oldOnOld, result) => {
    expect((await report(EDITED, { oldOnNew: [ADDS], oldOnOld })).results).toEqual([result])
  })

  test('a file that only gains a test, or is unchanged, is not judged', async () => {
    const files = { ...EDITED, [TAX]: [checks('taxes', 1), checks('taxes', 1) + checks('rounds', 1)] }
    const red = [named(TAX, 'taxes'), UNCHANGED]
    expect((await report(files, { oldOnNew: red, oldOnOld: red })).results).toEqual([])
  })
})

describe('the place of a result', () => {
  const TWO = checks('adds', 1) + checks('taxes', 1)
  const [SNAPSHOT, DATA] = ['test/__snapshots__/ship.test.js.snap', ['1\n2\n', '1\n3\n']]
  const OTHER_EDIT = { [TAX]: [checks('rounds', 1), checks('rounds', 2)] }
  test.each([
    ['its own edit', { [CART]: [TWO, checks('adds', 2) + checks('taxes', 2)] }, CART, `${CART}:5`],
    [
      'where it stood, if it is gone',
      { [CART]: [TWO + checks('ships', 1), checks('adds', 2) + checks('ships', 1)] },
      CART,
      `${CART}:4`
    ],
    ['its old line, if its file is gone', { [HELPER]: DATA, [CART]: [TWO, ''] }, CART, `${CART}:4`],
    ['its snapshot, before a helper', { [HELPER]: DATA, [SNAPSHOT]: DATA }, UNCHANGED, `${SNAPSHOT}:2`],
    ["a helper, before another test's file", { ...OTHER_EDIT, [HELPER]: DATA }, UNCHANGED, `${HELPER}:2`]
  ])('is %s', async (_, files, where, place) => {
    expect((await report(files, { oldOnNew: [named(where, 'taxes')] })).places).toEqual([place])
  })

  test('keeps the results of two edits apart, and only the rewritten test is a note', async () => {
    const [adds, taxes] = [named(CART, 'adds'), named(CART, 'taxes')]
    const files = { [CART]: [TWO, checks('adds', 2) + checks('taxes', 2)] }
    const { findings, notes } = await report(files, { oldOnNew: [adds, taxes], newOnOld: [taxes] }, 'dependencies')
    expect(findings.map(({ code, line }) => [code, line])).toEqual([
      ['test_loosened', 2],
      ['test_rewritten', 5]
    ])
    expect(notes.map(({ test }) => test)).toEqual(['taxes'])
  })

  test('spans a long edit, whose lines are cut short', async () => {
    const longer = checks('adds', Array(8).fill(2).join(')\n  expect(total()).toBe('))
    const adds = [named(CART, 'adds')]
    const [note] = (await report({ [CART]: [checks('adds', 1), longer] }, { oldOnNew: adds, newOnOld: adds })).notes
    expect([note.line, note.end_line]).toEqual([2, 9])
    expect(note.diff).toBe(`- expect(total()).toBe(1)\n${'+ expect(total()).toBe(2)\n'.repeat(6)}+ …`)
  })
})

describe('the reason', () => {
  const GONE = { [CART]: [checks('adds', 1), checks('sums', 2)] }
  const [ADDS, COMMAND] = [[named(CART, 'adds')], [WHOLE_COMMAND]]
  test.each([
    [EDITED, ADDS, ADDS, [], undefined, /^The test "adds" failed before.*The edit to the tests alone makes it pass\.$/],
    [EDITED, ADDS, ADDS, [], 'dependencies', /alone makes it pass\. A manifest or lock file changed too/],
    [EDITED, ADDS, ADDS, ADDS, undefined, /failed before.*passes only with the edit/],
    [EDITED, ADDS, [], [], undefined, /passed before.*no longer notices the change/],
    [EDITED, ADDS, [], ADDS, undefined, /was rewritten: its old form fails/],
    [EDITED, COMMAND, [], COMMAND, undefined, /^The test command fails on the new code unless the tests are rewritten/],
    [GONE, ADDS, ADDS, [], undefined, /failed before.*now deleted or renamed/],
    [GONE, ADDS, [], [], undefined, /passed before.*now deleted or renamed/]
  ])('says what was seen, case %#', async (files, oldOnNew, oldOnOld, newOnOld, doubt, reason) => {
    expect((await report(files, { oldOnNew, oldOnOld, newOnOld }, doubt)).findings[0].reason).toMatch(reason)
  })
})
