import { describe, expect, test } from '@jest/globals'
import { existsSync, readFileSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import { withoutEscapes } from '../../../src/verify/command/run.js'
import { sidesOf } from '../../../src/verify/plan/sides.js'
import { readReports } from '../../../src/verify/runners/reports.js'
import { readOutput, TEST_RUNNERS } from '../../../src/verify/runners/table.js'
import { outcomeOfRun } from '../../../src/verify/verdict/outcome.js'
import { TestPlaces } from '../../../src/verify/verdict/places.js'
import { versionsOf } from '../../support/versions.js'

// Each folder holds what the real runner printed for one small project: all passing, with two tests failing, and
// with the code missing. One of the two tests has parameters.
const FOLDER = '__tests__/fixtures/runners'
const RUNNERS = {
  pytest: 'pytest',
  unittest: 'unittest',
  jest: 'Jest',
  vitest: 'Vitest',
  mocha: 'Mocha',
  node20: 'node:test',
  node24: 'node:test',
  go: 'go test',
  'go-json': 'go test',
  cargo: 'cargo test',
  surefire: 'Surefire',
  gradle: 'Gradle'
}

const printed = (folder, name) => withoutEscapes(readFileSync(`${FOLDER}/${folder}/${name}.txt`, 'utf8'))
const ran = (output, code = 1, reports = []) => ({
  ending: { kind: 'exited', code, words: '' },
  ranNoTest: false,
  fromOutput: readOutput(output),
  fromReports: readReports(reports)
})

async function placesIn(folder, more = {}) {
  const cwd = `${FOLDER}/${folder}/project`
  const files = globSync('**', { cwd }).map((path) => [path.slice(0, -4), ['', readFileSync(`${cwd}/${path}`, 'utf8')]])
  return new TestPlaces((await sidesOf(versionsOf({ ...Object.fromEntries(files), ...more }))).testFiles, 'after')
}

const outcomeIn = async (folder, output, verified = printed(folder, 'pass'), more = {}) =>
  outcomeOfRun(ran(output), ran(verified, 0), await placesIn(folder, more))
const declaredIn = ({ failed }) =>
  failed.map(({ declared }) => declared?.names[0].toLowerCase().replace(/^test|\$.*|[^a-z]/g, '')).sort()

test('every runner has been recorded', () => {
  expect(TEST_RUNNERS.map(({ name }) => name)).toEqual([...new Set(Object.values(RUNNERS))])
})

const RECORDINGS = Object.keys(RUNNERS).flatMap((folder) =>
  ['', '.colour'].flatMap((colour) => (existsSync(`${FOLDER}/${folder}/pass${colour}.txt`) ? [[folder, colour]] : []))
)

describe.each(RECORDINGS)('%s%s', (folder, colour) => {
  test('is the one runner that its output shows, and a later failure is no test', async () => {
    const output = printed(folder, `pass${colour}`)
    expect(readOutput(output).map(({ source }) => source.name)).toEqual([RUNNERS[folder]])
    expect(await outcomeIn(folder, output)).toEqual({ kind: 'passed', exitedWell: false })
  })

  test('names the tests that fail, also with CRLF and behind the prefix of a task', async () => {
    const output = printed(folder, `fail${colour}`)
    for (const form of [output, output.replaceAll('\n', '\r\n'), output.replace(/(^|\n|\r(?!\n))/g, '$1web:test: ')]) {
      const outcome = await outcomeIn(folder, form)
      expect([declaredIn(outcome), outcome.unloaded]).toEqual([['chargeszone', 'roundshalfup'], []])
    }
  })

  test('tells a file that does not load from a test that fails', async () => {
    const outcome = await outcomeIn(folder, printed(folder, `unloadable${colour}`))
    // Java's compiler comes before its runner.
    if (/surefire|gradle/.test(folder)) expect(outcome).toEqual({ kind: 'stopped_short' })
    else expect([outcome.failed, outcome.unloaded[0]]).toEqual([[], expect.stringMatching(/^\w+\/\w*price/)])
  })
})

test.each([
  ['pytest', 'bail', ['tests/test_price.py']],
  ['go', 'bail', ['price/price_test.go']],
  ['cargo', 'fail', ['tests/other.rs']],
  ['cargo', 'quiet', ['tests/other.rs']],
  ['jest', 'fail', []]
])('%s, in the run "%s", does not reach %j', async (folder, name, unreached) => {
  const outcome = await outcomeIn(folder, printed(folder, name))
  expect([declaredIn(outcome), outcome.unreached]).toEqual([expect.arrayContaining(['roundshalfup']), unreached])
})

test("pytest's headings name the tests where its summary does not", async () => {
  expect(declaredIn(await outcomeIn('pytest', printed('pytest', 'no-summary')))).toEqual([
    'chargeszone',
    'roundshalfup'
  ])
})

test('a runner that found nothing to run has stopped short', async () => {
  expect(await outcomeIn('pytest', printed('pytest', 'none'))).toEqual({ kind: 'stopped_short' })
})

test('so has a command whose second package never came to its tests', async () => {
  const once = printed('jest', 'pass')
  expect(await outcomeIn('jest', once, once + once)).toEqual({ kind: 'stopped_short' })
})

test.each([
  ['a reporter that names no test', printed('jest', 'fail').replaceAll('●', ''), printed('jest', 'pass'), {}],
  ['no known runner', 'oops', 'all well', {}],
  ['a test that no runner reads', printed('jest', 'fail'), printed('jest', 'pass'), { 'test/cli_test.sh': ['', 'x'] }]
])('with %s, the whole command is one test', async (_, output, verified, more) => {
  const outcome = await outcomeIn('jest', output, verified, more)
  expect(outcome).toMatchObject({ kind: 'failed', failed: [{ title: '' }] })
})

test('so it is with no known runner and no changed test', () => {
  const outcome = outcomeOfRun(ran('oops'), ran('all well', 0), new TestPlaces([], 'after'))
  expect(outcome).toMatchObject({ kind: 'failed', failed: [{ title: '' }] })
})

test.each(['test/prices.csv', 'test/fixtures/tool.py'])('tests are still named beside the data %s', async (path) => {
  const outcome = await outcomeIn('jest', printed('jest', 'fail'), printed('jest', 'pass'), { [path]: ['', 'x'] })
  expect(declaredIn(outcome)).toEqual(['chargeszone', 'roundshalfup'])
})

test('in a command with two runners, each reads the tests of its language and must come to its end', async () => {
  const verified = printed('pytest', 'pass') + printed('jest', 'pass')
  const failing = await outcomeIn('jest', printed('pytest', 'pass') + printed('jest', 'fail'), verified)
  expect(declaredIn(failing)).toEqual(['chargeszone', 'roundshalfup'])
  expect(await outcomeIn('jest', printed('pytest', 'pass'), verified)).toEqual({ kind: 'stopped_short' })
})

test('a report comes before the output, which still tells of a file that the report leaves out', async () => {
  const reported = (name, hasFailed) => [{ title: name, name, where: '', hasFailed, isStandIn: false }]
  const verified = ran(printed('jest', 'pass'), 0, reported('other', false))
  const outcomeWith = async (name, reports) =>
    outcomeOfRun(ran(printed('jest', name), 1, reports), verified, await placesIn('jest'))
  expect(declaredIn(await outcomeWith('fail', reported('price charges postage', true)))).toEqual(['chargespostage'])
  expect((await outcomeWith('unloadable', reported('other', false))).unloaded).toEqual(['test/price.test.js'])
})

test.each([
  [{ kind: 'timed_out' }, { kind: 'no_answer', hasTimedOut: true }],
  [{ code: 124 }, { kind: 'no_answer', hasTimedOut: true }],
  [
    { code: null, killer: 'SIGKILL' },
    { kind: 'no_answer', hasTimedOut: false }
  ],
  [{ code: 137 }, { kind: 'no_answer', hasTimedOut: false }],
  [{ code: null, killer: 'SIGSEGV' }, { kind: 'stopped_short' }],
  [{ code: 0 }, { kind: 'passed', exitedWell: true }]
])('a run that ends with %j is %j', async (ending, outcome) => {
  const run = { ...ran(''), ending: { kind: 'exited', words: '', ...ending } }
  expect(outcomeOfRun(run, ran(printed('jest', 'pass'), 0), await placesIn('jest'))).toMatchObject(outcome)
})
