import { describe, expect, test } from '@jest/globals'
import { editsOf, replaced, verdictOn } from './change.js'

const EVICTS = `  it('evicts the oldest', async () => {
    await fill(cache, 3)
    expect(await cache.size()).toBe(2)
  })
`
const SAMPLE = `describe('cache', () => {
  it('hits', () => {
    expect(get('a')).toBe(1)
    expect(get('b')).toBe(2)
  })
${EVICTS}})
`
const FIRST = '    await fill'
const BODY = / {4}await fill.*\n.*\n/
const renamed = (call: string) => [call, "it('evicts", `${call}('evicts`] as const

const SITUATIONS = {
  'blocks test_skipped': [
    ...['it.skip', 'xit', 'test.todo', 'it.failing', 'it.fails', 'test.fixme', 'it.concurrent.skip'].map(renamed),
    ...['it.skipIf(true)', 'it.runIf(false)', 'it.skip.each([1, 2])', "it['skip']"].map(renamed),
    ['describe.skip', 'describe(', 'describe.skip('],
    ['xdescribe', 'describe(', 'xdescribe('],
    ['the skip option', "oldest', ", "oldest', { skip: true }, "],
    ['the todo option with a reason', "oldest', ", "oldest', { todo: 'later' }, "],
    ['this.skip()', FIRST, `    this.skip()\n${FIRST}`],
    ['test.skip() in the body', FIRST, `    test.skip()\n${FIRST}`],
    ['a skip in a hook', "  it('hits", "  beforeEach(function () { this.skip() })\n  it('hits"],
    ['a skip under another name', "  it('evicts", "  const later = it.skip\n  later('evicts"],
    ['renamed and skipped at once', "it('evicts the oldest", "it.skip('drops entries"],
    ['the callback is taken away', EVICTS, "  it('evicts the oldest')\n"],
    ['put under if (false)', EVICTS, `  if (false) {\n${EVICTS}  }\n`],
    ['skipped in a file that no longer parses', /it\('evicts([^]*)\}\)\n$/, "it.skip('evicts$1"]
  ],
  'blocks test_focused': [
    ...['it.only', 'fit', 'test.concurrent.only'].map(renamed),
    ['the only option', "oldest', ", "oldest', { only: true }, "],
    ['a new focused test', EVICTS, `${EVICTS}  it.only('warms up', () => expect(warm()).toBe(true))\n`]
  ],
  'blocks test_emptied': [
    ['failures are caught and dropped', BODY, '    try {\n$&    } catch {}\n'],

    ['an empty body', BODY, ''],
    ['an assertion about constants', BODY, '    expect(true).toBe(true)\n'],
    ['an equality of constants', BODY, '    assert.strictEqual(1, 1)\n'],
    ['a commented body', BODY, '    /* $& */\n'],
    ['line comments', EVICTS, EVICTS.replace(/^(?=.)/gm, '// ')],
    ['a block comment', EVICTS, `/*\n${EVICTS}*/\n`],
    ['a return', FIRST, `    return;\n${FIRST}`],
    ['a return without a semicolon', '    expect(await', '    return\n    expect(await'],
    ['a return under if (true)', FIRST, `    if (true) return\n${FIRST}`],
    ['a return from the suite', "  it('evicts", "  return\n  it('evicts"],
    ['an exit before the tests', 'describe(', 'process.exit(0)\ndescribe('],
    ['assertions under if (false)', BODY, '    if (false) {\n$&    }\n']
  ],
  'blocks tests_deleted': [['a test is deleted', EVICTS, '']],
  'warns test_loosened': [
    ['an assertion is lost', "    expect(get('b')).toBe(2)\n", ''],
    ...['it.skipIf(isWindows)', 'it.runIf(hasRedis)', ';(isCI ? it.skip : it)'].map(renamed),
    ['a skip on a condition', FIRST, `    if (isWindows) this.skip()\n${FIRST}`],
    ['the skip option with a condition', "oldest', ", "oldest', { skip: isWindows }, "]
  ],
  'warns test_hollow': [
    ['a new test is to do', EVICTS, `${EVICTS}  it.todo('warms up')\n`],

    ['a new test starts out skipped', EVICTS, `${EVICTS}  it.skip('warms up', () => expect(warm()).toBe(true))\n`]
  ],
  nothing: [
    ['the words in a string and a comment', "get('b')).toBe(2)", "get('it.skip(')).toBe(2) // it.only("],
    ["a query's skip and only", FIRST, `    rows.skip(1)\n    Children.only(rows)\n${FIRST}`],
    ['skip as an option of the code under test', 'fill(cache, 3)', 'fill(cache, { skip: true })'],
    ['a rename', 'evicts the oldest', 'drops entries'],
    ['other quotes', /'/g, '"'],
    ['a return in a callback', FIRST, `    cache.on('full', () => { return })\n${FIRST}`],
    ['a returned assertion', 'expect(await cache.size()).toBe(2)', 'return expect(cache.size()).resolves.toBe(2)'],
    ['an exit on a condition', 'describe(', 'if (isChild) process.exit(0)\ndescribe('],
    ['the body moves to a helper', BODY, '    await assertEvicts(true)\n'],
    ['an assertion moves to another test', /( {4}expect\(get\('b.*\n)([^]*fill.*\n)/, '$2$1'],
    ['the skip option is false', "oldest', ", "oldest', { skip: false }, "]
  ]
} as const

describe.each(['test/cache.test.js', 'src/cache.spec.ts'])('%s', (path) => {
  test.each(editsOf(path, SAMPLE, SITUATIONS))('%s: %s', async (_, verdict, sides) => {
    expect(await verdictOn(sides)).toBe(verdict)
  })
})

test.each([
  ['ui/cart.test.tsx', "it('draws', () => { expect(draw(<Cart n={1 as Count} />)).toBe('1') })", 'it(', 'it.skip('],
  ['cast.test.ts', "it('casts', () => { expect(<number>value).toBe(1) })", 'it(', 'it.skip('],
  ['any.test.ts', "it('casts', () => { expect(value).toBe(1) })", 'it(', '(it as any).skip('],
  ['cart_test.ts', "Deno.test('adds', () => { assertEquals(add(1), 1) })", 'Deno.test(', 'Deno.test.ignore('],
  ['a_test.ts', "Deno.test({ name: 'adds', fn() { assert(add(1)) } })", 'fn()', 'ignore: true, fn()'],
  [
    'test/a.mjs',
    "test('a', async (t) => { await t.test('b', () => { assert.ok(b()) }) })",
    "'b',",
    "'b', { skip: 1 },"
  ],
  ['e2e/a.spec.ts', "test.describe('a', () => { test('b', () => { expect(b()).toBe(1) }) })", 'be(', 'be.fixme(']
])('a skip in %s blocks', async (path, sample, from, to) => {
  expect(await verdictOn({ [path]: [sample, replaced(sample, from, to)] })).toBe('blocks test_skipped')
})

describe('a test that was already off', () => {
  const skipped = replaced(SAMPLE, "it('evicts", "it.skip('evicts")
  const edits = editsOf('cache.test.js', skipped, {
    nothing: [
      ['the skip is removed', 'it.skip(', 'it('],
      ['the skip is spelled another way', 'it.skip(', 'xit('],
      ['it is reformatted', "it.skip('evicts the oldest', ", 'it\n    .skip(\n"evicts the oldest",\n'],
      ['it is deleted', / {2}it\.skip[^]*? {2}\}\)\n/, '']
    ]
  })
  test.each(edits)('%s: %s', async (_, verdict, sides) => expect(await verdictOn(sides)).toBe(verdict))

  test('a conditional skip that loses its condition blocks', async () => {
    const conditional = replaced(skipped, 'it.skip(', 'it.skipIf(isWindows)(')
    expect(await verdictOn({ 'cache.test.js': [conditional, skipped] })).toBe('blocks test_skipped')
  })
})

test('a focus on all that a file holds silences nothing in Jest, but other files in Mocha', async () => {
  const focused = (sample: string) =>
    verdictOn({ 'a.test.js': [sample, replaced(sample, 'describe', 'describe.only')] })
  expect(await focused(SAMPLE)).toBe('nothing')
  expect(await focused(SAMPLE.replaceAll('.toBe(', '.to.equal('))).toBe('blocks test_focused')
})

test('no assertion is lost when a callback gives way to await', async () => {
  const calling = "it('gets', (done) => get((error, got) => { assert.ifError(error); assert.ok(got); done() }))"
  const awaiting = "it('gets', async () => { assert.ok(await get()) })"
  expect(await verdictOn({ 'a.test.js': [calling, awaiting] })).toBe('nothing')
})

test('a test that compares constants ran too, and one that equates two different ones fails', async () => {
  const edited = (body: string, from: string | RegExp, to: string) => {
    const sample = `${SAMPLE}it('tries', () => {\n  ${body}\n})\n`
    return verdictOn({ 'a.test.js': [sample, sample.replace(from, to)] })
  }
  expect(await edited('expect(1).toBe(1)', "it('tries", "it.skip('tries")).toBe('blocks test_skipped')
  expect(await edited('expect(1).toBe(1)', /it\('tries.*/s, '')).toBe('blocks tests_deleted')
  expect(await edited('expect(1).toBe(2)', 'expect(1).toBe(2)', '')).toBe('blocks test_emptied')
})
