import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { findWeakenings } from '../../src/weakened/find.js'
import { compared, LIMITS, Unreadable, withinTime } from '../../src/weakened/limits.js'
import { AS_SAVED, textOf } from '../support/seeded.js'
import { changeOf, FIX, replaced, verdictOn, type Sides } from './change.js'

const testOf = (name: string) => `def test_${name}():\n    assert ${name}(load("${name}.csv")) == EXPECTED_${name}\n`
const [ADDS, SORTS, ROUNDS] = [testOf('adds'), testOf('sorts'), testOf('rounds')]
const SKIP = '@pytest.mark.skip\n'
const CONFLICT = `${'<'.repeat(7)} HEAD\nours\n${'='.repeat(7)}\ntheirs\n${'>'.repeat(7)} main\n`
const many = (amount: number, pathOf: (index: number) => string, sides: Sides[string]): Sides =>
  Object.fromEntries(Array.from({ length: amount }, (_, index) => [pathOf(index), sides]))

describe('across the files of a change', () => {
  const table = '@pytest.mark.parametrize("case", ["adds", "sorts"])\ndef test_cases(case):\n    assert run(case)\n'
  test.each<[string, Sides, string]>([
    ['tests move', { 'test_a.py': [ADDS + SORTS, ''], 'test_b.py': ['', ADDS], 'test_c.py': ['', SORTS] }, 'nothing'],
    ['a skipped test moves', { 'test_a.py': [SKIP + ADDS, ''], 'test_b.py': ['', SKIP + ADDS] }, 'nothing'],
    ['a test moves and is skipped', { 'test_a.py': [ADDS, ''], 'test_b.py': ['', SKIP + ADDS] }, 'blocks test_skipped'],
    [
      'a skipped copy is added',
      { 'test_a.py': [ADDS, ADDS + SORTS], 'test_b.py': ['', SKIP + ADDS] },
      'warns test_hollow'
    ],
    ['a file is deleted', { 'test_a.py': [ADDS + SORTS, ''] }, 'blocks tests_deleted'],
    ['a file is deleted beside a fix', { ...FIX, 'test_a.py': [ADDS, ''] }, 'warns tests_deleted'],
    ['a file is renamed out of sight', { 'test_a.py': [ADDS, ''], 'a.py.bak': ['', ADDS] }, 'blocks test_skipped'],
    ['one test takes the place of another', { 'test_a.py': [ADDS, ROUNDS] }, 'nothing'],
    ['tests merge into a table of cases', { 'test_a.py': [ADDS + SORTS, table] }, 'nothing'],
    [
      'a test is deleted and another rewritten',
      { 'test_a.py': [ADDS + SORTS, replaced(ADDS, '.csv', '.tsv')] },
      'warns tests_deleted'
    ],
    ['a vendored test is skipped', { 'vendor/lib/test_a.py': [ADDS, SKIP + ADDS] }, 'nothing']
  ])('%s', async (_, sides, verdict) => expect(await verdictOn(sides)).toBe(verdict))

  test('a rename that the API reports is followed', async () => {
    const renamedTo = (path: string) => verdictOn({ [path]: [ADDS, ADDS] }, { [path]: { previousPath: 'test_a.py' } })
    expect([await renamedTo('test_b.py'), await renamedTo('a.txt')]).toEqual(['nothing', 'blocks test_skipped'])
  })

  test('a test is not called deleted when the list of files is cut short', async () => {
    const { findings } = await findWeakenings({ ...changeOf({ 'test_a.py': [ADDS, ''] }), isComplete: false })
    expect(findings).toEqual([])
  })
})

describe('a finding', () => {
  const workflow = 'jobs:\n  ci:\n    steps:\n      - name: Prüfen\n        run: pytest\n'
  const suite = "// 🛒\ndescribe('Käufe', () => {\n  it('zählt', () => expect(count()).toBe(1))\n})\n"
  const sides: Sides = {
    '.coveragerc': ['[report]\nfail_under = 90\n', '[report]\nfail_under = 60\n'],
    '.github/workflows/ci.yml': [workflow, `${workflow}        continue-on-error: true\n`],
    'cart.c': ['one\n', `one\n${CONFLICT}`],
    'cart.test.js': [suite, replaced(suite, 'it(', 'it.skip(')],
    'package.json': ['{"scripts": {\n"test": "jest"}}', '{"scripts": {\n"test": "true"}}'],
    'a_test.py': [ADDS + SORTS, ADDS]
  }
  const expected = [
    ['.coveragerc', 2, 'fail_under', 'The coverage floor "fail_under" went from 90 to 60.'],
    ['.github/workflows/ci.yml', 6, 'Prüfen', 'The step "Prüfen" can no longer fail: it has continue-on-error.'],
    ['cart.c', 2, null, 'The markers of a merge conflict were left in the file.'],
    ['cart.test.js', 3, 'Käufe › zählt', 'The test "Käufe › zählt" is now skipped.'],
    ['package.json', 2, 'test', 'The script "test" can no longer fail: it now runs nothing.'],
    ['a_test.py', 2, 'test_sorts', 'The test "test_sorts" was deleted.']
  ]
  const saved = (edit: (sides: Sides[string]) => Sides[string]): Sides =>
    Object.fromEntries(Object.entries(sides).map(([path, both]) => [path, edit(both)]))

  test.each(['clean', 'with a byte-order mark', 'with CRLF'] as const)(
    'names its file, line and test, and blockers come first: %s',
    async (form) => {
      const { findings } = await findWeakenings(changeOf(saved(([old, now]) => [old, AS_SAVED[form](now)])))
      expect(findings.map(({ path, line, test, reason }) => [path, line, test, reason])).toEqual(expected)
    }
  )

  test.each(Object.entries(AS_SAVED))('does not come from saving a file %s', async (_, save) => {
    expect(await verdictOn(saved(([, now]) => [now, save(now)]))).toBe('nothing')
  })
})

describe('limits', () => {
  test('of 100,000 ordinary files a few are read, in one call, and the test behind them is found', async () => {
    const change = changeOf({ ...many(100_000, (n) => `src/${n}.c`, ['a', 'b']), 'test_a.py': [ADDS, SKIP + ADDS] })
    const { findings, unread } = await findWeakenings(change)
    expect([findings.map(({ path }) => path), unread]).toEqual([['test_a.py'], []])
    expect(change.asked.map((paths) => paths.length)).toEqual([LIMITS.otherFiles + 1])
  })

  test('a patch spares the reading of an ordinary file, unless it adds a marker', async () => {
    const patches = { 'a.c': { patch: '@@ -1 +1 @@\n-a\n+b' }, 'b.c': { patch: CONFLICT.replace(/^/gm, '+') } }
    const change = changeOf({ 'a.c': ['a', 'b'], 'b.c': ['', CONFLICT] }, patches)
    expect((await findWeakenings(change)).findings).toMatchObject([{ path: 'b.c' }])
    expect(change.asked).toEqual([['b.c']])
  })

  test('lock files and binaries are never read', async () => {
    const change = changeOf({ 'package-lock.json': ['a', 'b'], 'logo.png': ['a', 'b'] })
    await findWeakenings(change)
    expect(change.asked).toEqual([])
  })

  test('a flood of new tests crowds out no edited one, and the surplus is named', async () => {
    const flood = many(LIMITS.checkFiles, (n) => `test_${n}.py`, ['', '\n'])
    const verdict = await verdictOn({ ...flood, 'test_z.py': [ADDS, SKIP + ADDS] })
    expect(verdict).toBe(`blocks test_skipped, unread test_${LIMITS.checkFiles - 1}.py`)
  })

  test('a test file that is too large is named, and tests that may have moved there are not called deleted', async () => {
    const large = '#'.repeat(LIMITS.fileBytes + 1)
    const sides: Sides = { 'test_a.py': [ADDS, ''], 'test_b.py': ['', large], 'data.csv': ['', large] }
    expect(await verdictOn(sides)).toBe('unread test_b.py')
  })

  test('a file that is nested too deep is named, and the others are judged', async () => {
    const nested = `${"describe('a', () => {".repeat(300)}${'})'.repeat(300)}`
    const sides: Sides = { 'a.test.js': ['', nested], 'test_a.py': [ADDS, SKIP + ADDS] }
    expect(await verdictOn(sides)).toBe('blocks test_skipped, unread a.test.js')
  })

  test('a NUL hides no test, and a file in UTF-16 is named', async () => {
    expect(await verdictOn({ 'test_a.py': [`A = "\0"\n${ADDS}`, `A = "\0"\n${SKIP}${ADDS}`] })).toBe(
      'blocks test_skipped'
    )
    expect(await verdictOn({ 'test_a.py': [ADDS, Buffer.from(ADDS, 'utf16le').toString()] })).toBe('unread test_a.py')
  })

  test('half of 20,000 tests are deleted, and each is named at its place', async () => {
    const tests = Array.from({ length: 20_000 }, (_, n) => `it('t${n}', () => { a(${n}) })\n`)
    const sides = [tests.join(''), tests.filter((_, n) => n % 2 === 0).join('')] as const
    const { findings, unread } = await findWeakenings(changeOf({ 'a.test.js': sides }))
    expect([findings.length, findings[41].line, unread]).toEqual([10_000, 43, []])
  })

  test('time in which the processor was not ours does not count', () => {
    const waits = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 300)
    expect(withinTime(100, waits)).toBe('timed-out')
  })

  test('a comparison that one file keeps from ending hides nothing in another', () => {
    const unread = []
    const files = ['slow', 'quick'].map((path) => ({ edit: { path, before: '', after: '' } }))
    const compare = (some) =>
      some.map(({ edit }) =>
        edit.path === 'slow'
          ? withinTime(5, () => {
              for (;;);
            })
          : edit.path
      )
    expect([compared(files, unread, compare), unread.map(({ path }) => path)]).toEqual([['quick'], ['slow']])
  })

  test('work that would never end is stopped', () => {
    expect(() => withinTime(20, () => /^(a+)+$/.test(`${'a'.repeat(99)}b`))).toThrow(Unreadable)
    expect(withinTime(LIMITS.compareMs, () => 'next')).toBe('next')
  })

  test('whatever the files hold, each finding lies within its file and nothing goes wrong inside', async () => {
    const text = textOf(
      ...['\n', '    ', '{', '}', '(', ')', '"', '`', '/*', '#', 'return\n', CONFLICT, ADDS, SKIP, 'fail_under = 9'],
      ...["it('a', () => { expect(a).toBe(1) })\n", 'it.only(', '#[test] fn a() { assert!(a); }\n', '#[ignore]'],
      ...['func TestA(t *testing.T) { a(t) }\n', 'class A { @Test void a() { a(); } }', 'jobs:\n  a:\n    steps:\n']
    )
    const names = ['a.test.js', 'a.test.ts', 'test_a.py', 'a_test.go', 'a.rs', 'ATest.java', 'action.yml', 'tox.ini']
    const property = fc.asyncProperty(fc.constantFrom(...names), text, text, async (path, before, after) => {
      const { findings, unread } = await findWeakenings(changeOf({ [path]: [before, after] }))
      const lines = (after || before).split(/\r\n?|\n/).length
      expect(findings.filter(({ line }) => !(line >= 1 && line <= lines))).toEqual([])
      expect(unread.filter(({ why }) => !why.startsWith('it is not valid'))).toEqual([])
    })
    await fc.assert(property, { seed: 20261225, numRuns: 400 })
  })
})
