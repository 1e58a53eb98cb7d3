import { describe, expect, test } from '@jest/globals'
import { NODE_TEST } from '../../../src/verify/runners/javascript.js'
import { sidesOf } from '../../../src/verify/plan/sides.js'
import { Unprovable } from '../../../src/verify/unprovable.js'
import { WHOLE_COMMAND } from '../../../src/verify/verdict/outcome.js'
import { TestPlaces } from '../../../src/verify/verdict/places.js'
import { runProof } from '../../../src/verify/verdict/sequence.js'
import { versionsOf } from '../../support/versions.js'

const FILE = 'test/cart.test.js'
const fileWith = (tests) =>
  Object.entries(tests)
    .map(([name, value]) => `test('${name}', () => {\n  expect(${name}()).toBe(${value})\n})\n`)
    .join('\n')
const OLD = fileWith({ adds: 1, taxes: 1 })
const EDITS = { [FILE]: [OLD, fileWith({ adds: 2, taxes: 1, ships: 1 })] }
const GAINS = { [FILE]: [OLD, fileWith({ adds: 1, taxes: 1, ships: 1 })] }
const block = (id, more = {}) => ({
  id,
  path: 'cart.js',
  language: 'JavaScript',
  isControl: false,
  line: id * 10,
  endLine: id * 10,
  opens: id * 10 - 1,
  nextLine: id * 10 + 2,
  ...more
})

const ENDINGS = {
  passes: { kind: 'passed', exitedWell: true },
  'misses a floor': { kind: 'passed', exitedWell: false },
  'runs no test': { kind: 'passed', exitedWell: true, ranNoTest: true },
  'stops short': { kind: 'stopped_short' },
  hangs: { kind: 'no_answer', hasTimedOut: true, words: 'did not end' },
  'is killed': { kind: 'no_answer', hasTimedOut: false, words: 'ended with SIGKILL' },
  'does not load': { kind: 'failed', failed: [], unloaded: [FILE], unreached: [] },
  'exits with 1': { kind: 'failed', failed: [WHOLE_COMMAND], unloaded: [], unreached: [] }
}

/**
 * `script` says how each run ends, by "code/tests" and perhaps " narrow" or " whole": as one of the endings above, or
 * with the names of the tests that fail. A list goes by turns, and a run that is not named passes.
 */
async function prove(files, script, facts = {}) {
  const { testFiles } = await sidesOf(versionsOf(files))
  const change = {
    code: ['cart.js'],
    hasSameSyntax: false,
    changesDependencies: false,
    narrows: 'none',
    blocks: [],
    testFiles,
    editsTests: testFiles.some(({ isEdited }) => isEdited),
    ...facts
  }
  const runs = []
  const { proof, findings } = await runProof(change, async ({ code, tests, isNarrow }) => {
    const name = `${code}/${tests} ${isNarrow ? 'narrow' : 'whole'}`
    const turns = [script[name] ?? script[`${code}/${tests}`] ?? 'passes'].flat()
    const said = turns[runs.filter((one) => one === name).length] ?? turns.at(-1)
    runs.push(name)
    if (said instanceof Error) throw said
    if (typeof said !== 'string') return { ...ENDINGS.passes, ...said }
    const places = new TestPlaces(testFiles, tests === 'old' ? 'before' : 'after')
    const failed = (name) =>
      places.place({ title: name, name, where: name === 'elsewhere' ? 'test/other.test.js' : FILE }, NODE_TEST)
    const [names, rest] = said.split(' and gives up')
    return (
      ENDINGS[said] ?? {
        kind: 'failed',
        failed: names.split(' ').map(failed),
        unloaded: [],
        unreached: rest === '' ? [FILE] : []
      }
    )
  })
  const found = findings.map(({ blocks, code, test }) => `${blocks ? 'blocks' : 'warns'} ${code} ${test}`)
  return { proof, findings, found, runs, value: [proof.result, proof.obstacle].filter(Boolean).join(' ') }
}

describe('change_proof', () => {
  test.each([
    ['a new test fails', GAINS, 'ships', {}, 'proved', ['ships'], 1],
    ['an old test fails twice', GAINS, 'taxes', {}, 'proved', ['taxes'], 2],
    ['an old test fails once', {}, ['elsewhere', 'passes'], {}, 'unknown failed_once', undefined, 2],
    ['two old tests fail once each', GAINS, ['elsewhere', 'taxes'], {}, 'unknown failed_once', undefined, 2],
    ['the tests pass', GAINS, 'passes', {}, 'unproved', undefined, 1],
    ['only a floor is missed', GAINS, 'misses a floor', {}, 'unproved', undefined, 1],
    ['the tests pass, and only comments changed', GAINS, 'passes', { hasSameSyntax: true }, 'not_needed', undefined, 1],
    ['a test of a docstring fails', GAINS, 'ships', { hasSameSyntax: true }, 'proved', ['ships'], 1],
    ['new tests do not load', GAINS, 'does not load', {}, 'proved', [], 1],
    ['new tests do not compile', GAINS, 'stops short', { changesDependencies: true }, 'proved', [], 1],
    ['the old code does not compile, twice', {}, 'stops short', {}, 'proved', [], 2],
    ['it does not compile once', {}, ['stops short', 'passes'], {}, 'unknown failed_once', undefined, 2],
    [
      'it may lack a dependency',
      {},
      'stops short',
      { changesDependencies: true },
      'unknown dependency_changed',
      undefined,
      1
    ],
    ['an unknown runner fails with new tests', GAINS, 'exits with 1', {}, 'proved', undefined, 1],
    ['an unknown runner fails once', {}, ['exits with 1', 'passes'], {}, 'unknown failed_once', undefined, 2],
    ['the run hangs', GAINS, 'hangs', {}, 'unknown timed_out', undefined, 1],
    ['the second run is killed', {}, ['elsewhere', 'is killed'], {}, 'unknown killed', undefined, 2]
  ])('when on the old code %s', async (_, files, onOldCode, facts, value, failing, times) => {
    const run = await prove(files, { 'old/new': onOldCode }, facts)
    expect([run.value, run.proof.failing_without?.first]).toEqual([value, failing])
    expect(run.runs).toEqual([...Array(times).fill('old/new whole'), 'new/new whole'])
  })

  test.each(['misses a floor', 'taxes', 'hangs'])('is unknown if the last run ends as "%s"', async (last) => {
    expect((await prove(GAINS, { 'old/new': 'ships', 'new/new': last })).value).toBe('unknown not_repeatable')
  })

  test('is unknown if files cannot be swapped, and the new code is still built last', async () => {
    const { value, runs } = await prove(GAINS, { 'old/new': new Unprovable('not_swapped', 'full') })
    expect([value, runs.at(-1)]).toEqual(['unknown not_swapped', 'new/new whole'])
  })
})

describe('an old test that fails on the new code', () => {
  const GONE = { [FILE]: [OLD, fileWith({ taxes: 1, ships: 1 })] }
  const MOVED = { ...GONE, 'test/adds.test.js': ['', fileWith({ adds: 2 })] }
  const RENAMES = { [FILE]: [OLD, OLD.replace('adds()', 'sums()').replace('taxes()', 'taxes(2)').replaceAll("'", '"')] }
  const HELPER = { 'test/helper.js': ['one\n', 'one\ntwo\n'] }
  test.each([
    // The old tests on the new code, the same on the old code, and the new tests on the old code.
    [EDITS, 'adds', 'adds', 'passes', 'blocks test_bent adds'],
    [EDITS, 'adds', 'adds', 'ships', 'blocks test_bent adds'],
    [EDITS, 'adds', 'adds', 'adds', 'warns test_bent adds'],
    [EDITS, 'adds', 'adds', 'does not load', 'warns test_bent adds'],
    [EDITS, 'adds', 'adds', 'ships and gives up', 'warns test_bent adds'],
    [EDITS, 'adds', 'passes', 'ships', 'warns test_loosened adds'],
    [EDITS, 'adds', 'taxes', 'adds', 'blocks test_rewritten adds'],
    [EDITS, 'adds', 'passes', 'stops short', 'blocks test_rewritten adds'],
    [EDITS, 'adds', 'stops short', 'passes', undefined],
    [EDITS, 'stops short', 'adds', 'passes', undefined],
    [EDITS, 'elsewhere', 'elsewhere', 'ships', undefined],
    [RENAMES, 'does not load', 'passes', 'does not load', undefined],
    [EDITS, 'does not load', 'passes', 'does not load', 'blocks test_rewritten adds'],
    [EDITS, 'does not load', 'adds', 'does not load', 'warns test_bent adds'],
    [EDITS, 'does not load', 'does not load', 'passes', `blocks test_bent ${FILE}`],
    [EDITS, 'exits with 1', 'exits with 1', 'passes', 'blocks test_bent null'],
    [GONE, 'adds', 'adds', 'ships', 'warns test_bent adds'],
    [GONE, 'adds', 'passes', 'passes', 'warns test_loosened adds'],
    [MOVED, 'adds', 'passes', 'ships', 'warns test_loosened adds'],
    [HELPER, 'elsewhere', 'elsewhere', 'passes', 'blocks test_bent elsewhere']
  ])('case %#: %j', async (files, onNew, onOld, newOnOld, expected) => {
    const script = { 'new/old': onNew, 'old/old': onOld, 'old/new': newOnOld, 'garbage/new': 'stops short' }
    expect((await prove(files, script)).found).toEqual(expected ? [expected] : [])
  })

  test('is said to be deleted, if it is', async () => {
    const { findings } = await prove(GONE, { 'new/old': 'adds', 'old/old': 'adds', 'old/new': 'ships' })
    expect(findings[0].reason).toMatch(/failed before.*deleted/)
  })

  const BENT = { 'new/old': 'adds', 'old/old': 'adds' }
  test.each([
    ['garbage passes too', BENT, {}, ['warns test_bent adds']],
    ['garbage only misses a floor', { ...BENT, 'garbage/new': 'misses a floor' }, {}, ['blocks test_bent adds']],
    [
      'dependencies changed',
      { ...BENT, 'garbage/new': 'hangs' },
      { changesDependencies: true },
      ['warns test_bent adds']
    ],
    ['it fails again, with no code changed', BENT, { code: [] }, ['blocks test_bent adds']],
    ['it then passes, with no code changed', { 'new/old': ['adds', 'passes'] }, { code: [] }, []]
  ])('gets a second opinion: %s', async (_, script, facts, found) => {
    expect((await prove(EDITS, script, facts)).found).toEqual(found)
  })

  test('is doubted only by a whole run on garbage, and only if it seems bent', async () => {
    const script = { ...BENT, 'new/old': 'adds taxes', 'garbage/new whole': 'stops short' }
    expect((await prove(EDITS, script, { narrows: 'all' })).found).toContain('blocks test_bent adds')
    expect((await prove(EDITS, { 'new/old': 'adds' })).runs.join()).not.toContain('garbage')
  })

  test.each([
    ['new', { 'new/old': 'hangs' }],
    ['old', { 'new/old': 'adds', 'old/old': 'hangs' }]
  ])('leaves the proof unknown if it hangs on the %s code', async (_, script) => {
    const run = await prove(EDITS, { 'old/new': 'ships', ...script }, { blocks: [block(1)] })
    expect([run.value, run.found]).toEqual(['unknown timed_out', []])
    expect(run.runs.join()).not.toContain('marked')
  })

  test.each(['hangs', 'is killed'])('is not run after the run on the old code %s', async (ending) => {
    expect((await prove(EDITS, { 'old/new': ending })).runs).toEqual(['old/new whole', 'new/new whole'])
  })

  test('is noted with its old and new lines, at the edit', async () => {
    const { proof } = await prove(EDITS, { 'new/old': 'adds', 'old/new': 'adds' })
    const diff = '- expect(adds()).toBe(1)\n+ expect(adds()).toBe(2)'
    expect(proof.rewritten.first).toMatchObject([{ path: FILE, line: 2, end_line: 2, test: 'adds', diff }])
  })

  test("shares a finding with others at the file's first edit, if its own text is unchanged", async () => {
    const files = { [FILE]: [`\nconst rate = 1\n${OLD}`, `\nconst rate = 2\n${OLD}`] }
    const { findings } = await prove(files, { 'new/old': 'adds taxes' })
    expect(findings).toMatchObject([{ line: 2, reason: expect.stringContaining('"adds", like 1 more') }])
  })
})

describe('narrow runs', () => {
  const NARROW = { narrows: 'all' }
  test.each([
    ['prove a fix with its test', GAINS, { 'old/new': 'ships' }, 'proved', 'old/new narrow, new/new narrow'],
    ['do not say unproved', GAINS, {}, 'unproved', 'old/new narrow, old/new whole, new/new narrow'],
    [
      'leave the last word to a whole run if they miss a floor',
      GAINS,
      { 'old/new': 'ships', 'new/new narrow': 'misses a floor' },
      'proved',
      'old/new narrow, new/new narrow, new/new whole'
    ],
    ...['does not load', 'runs no test'].map((ending) => [
      `do not count if on the new code the same narrowing ${ending}`,
      GAINS,
      { 'old/new narrow': 'does not load', 'new/new narrow': ending },
      'unproved',
      'old/new narrow, new/new narrow, old/new whole, new/new whole'
    ]),
    [
      'do not block',
      EDITS,
      { 'old/new': 'ships', 'new/old narrow': 'adds', 'old/old narrow': 'adds' },
      'proved',
      'old/new narrow, new/old narrow, old/old narrow, new/old whole, new/new narrow'
    ],
    [
      'are not repeated whole after the checkout was disturbed',
      GAINS,
      { 'old/new': new Unprovable('disturbed', 'edited'), 'new/new narrow': 'does not load' },
      'unknown disturbed',
      'old/new narrow, new/new narrow, new/new whole'
    ],
    [
      'are not for the old tests once a helper changed',
      { ...GAINS, 'test/helper.js': ['one', 'two'] },
      { 'old/new': 'ships' },
      'proved',
      'old/new narrow, new/old whole, new/new narrow'
    ]
  ])('%s', async (_, files, script, value, runs) => {
    const run = await prove(files, script, NARROW)
    expect([run.value, run.found, run.runs.join(', ')]).toEqual([value, [], runs])
  })
})

describe('marked runs', () => {
  const fired = (...ids) => ({ fired: new Set(ids) })
  const BLOCKS = [block(1), block(2), block(3, { opens: 22 }), block(4), block(9, { isControl: true })]
  const marked = (script, blocks = BLOCKS) =>
    prove(GAINS, { 'old/new': 'ships', ...script }, { narrows: 'all', blocks })
  const linesOf = ({ proof }) => proof.lines_not_run?.first.map(({ line, end_line }) => `${line}-${end_line}`)

  test('stay narrow while every marker fires', async () => {
    const run = await marked({ 'marked/new': fired(1, 2, 3, 4) })
    expect([run.proof.blocks, linesOf(run)]).toEqual([{ changed: 4, run: 4 }, []])
    expect(run.runs.join()).not.toContain('whole')
  })

  test('name what a whole run leaves silent, with adjacent blocks merged', async () => {
    const script = { 'marked/new narrow': fired(9), 'marked/new whole': fired(1, 9) }
    const run = await marked(script, BLOCKS.toReversed())
    expect([run.value, run.proof.blocks, linesOf(run)]).toEqual(['proved', { changed: 4, run: 1 }, ['20-30', '40-40']])
  })

  test('name no line on the word of a narrow run', async () => {
    const run = await marked({ 'marked/new narrow': fired(1, 2, 3), 'marked/new whole': fired(1, 2, 3, 4) })
    expect(linesOf(run)).toEqual([])
  })

  test('say nothing of a language in which no marker fired', async () => {
    const run = await marked({ 'marked/new': fired(1) }, [block(1), block(2, { language: 'Go' })])
    expect([run.proof.blocks, linesOf(run)]).toEqual([{ changed: 1, run: 1 }, []])
  })

  test.each([
    ['stops short', 'run_failed'],
    ['hangs', 'run_failed'],
    [fired(), 'no_marker_fired']
  ])('let the proof stand if they end as %j', async (ending, why) => {
    const run = await marked({ 'old/new': 'does not load', 'marked/new': ending })
    expect([run.value, run.proof.lines_unknown, linesOf(run)]).toEqual(['proved', why, undefined])
  })

  test.each([
    ['enter no block', fired(9), 'does not load', 'unproved'],
    ['enter one', fired(1, 9), 'does not load', 'proved'],
    ['enter none, while another test fails on the old code', fired(9), 'elsewhere', 'proved']
  ])('judge tests that only fail to load, and %s', async (_, markers, whole, value) => {
    expect(
      (await marked({ 'old/new narrow': 'does not load', 'old/new whole': whole, 'marked/new': markers })).value
    ).toBe(value)
  })

  test('are not made for a change that is unproved', async () => {
    expect((await marked({ 'old/new': 'passes' })).runs.join()).not.toContain('marked')
  })
})
