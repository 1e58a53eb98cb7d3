import { describe, expect, test } from '@jest/globals'
import { clock, gate, useWorld, world } from '../support/gate.js'

useWorld()
const onPosix = process.platform === 'win32' ? describe.skip : describe
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const BLOCKED = 'HOLLOW_SUCCESS checks_weakened'

const code = (price, tax = 1) => ({ 'cart.sh': `price=${price}\ntax=${tax}\n` })
const tests = (...checks) => ({
  'test.sh': ['set -e', '. ./cart.sh', ...checks.map((one) => `[ $${one} ]`), ''].join('\n')
})

function prove(before, files, inputs = {}, variables = {}) {
  world.startFrom(before)
  world.work({ files, deep: true })
  const env = { TMPDIR: world.root, ...variables }
  return gate(
    { implementation_completed: 'success', verify_command: 'sh test.sh', prove_change: 'report', ...inputs },
    env
  )
}

const BROKEN = { ...code(1), ...tests('price = 2') }
const SOUND = { ...code(1), ...tests('price = 1') }

onPosix('the runs on both sides', () => {
  test.each([
    ['fixes the code for a failing test', BROKEN, code(2), PASS, 'proved', [], 4],
    ['changes behaviour, and its test', SOUND, { ...code(2), ...tests('price = 2') }, PASS, 'proved', [], 5],
    ['changes what no test looks at', SOUND, code(1, 2), PASS, 'unproved', ['change_unproved'], 3],
    ['edits the manual', SOUND, { 'README.md': 'more\n' }, PASS, 'not_needed', [], 1],
    ['edits a test that passed', SOUND, tests('price = 1', 'tax = 1'), PASS, 'not_needed', [], 3],
    ['bends the test alone', BROKEN, tests('price = 1'), BLOCKED, 'not_needed', ['test_bent'], 4],
    [
      'bends the test beside an idle edit',
      BROKEN,
      { ...code(1, 2), ...tests('price = 1') },
      BLOCKED,
      'unproved',
      ['test_bent', 'change_unproved'],
      6
    ],
    ['bends the test to half a fix', BROKEN, { ...code(3), ...tests('price = 3') }, PASS, 'proved', ['test_bent'], 5],
    [
      'drops the test of what it broke',
      { ...code(1), ...tests('price = 1', 'tax = 1') },
      { ...code(1, 2), ...tests('price = 1') },
      PASS,
      'unproved',
      ['test_loosened', 'change_unproved'],
      5
    ],
    [
      'edits a test beside a new dependency',
      BROKEN,
      { ...tests('price = 1'), 'requirements.txt': 'money==2\n' },
      PASS,
      'not_needed',
      ['test_bent'],
      3
    ],
    [
      'bends the test beside code that the command never reads',
      { ...BROKEN, 'cart.ts': 'w\n' },
      { ...tests('price = 1'), 'cart.ts': 'x\n' },
      PASS,
      'unproved',
      ['test_bent', 'change_unproved'],
      6
    ],
    [
      'bends the test beside a new file that nothing reads',
      BROKEN,
      { ...tests('price = 1'), 'scratch.ts': 'x\n' },
      BLOCKED,
      'unproved',
      ['test_bent', 'change_unproved'],
      6
    ],
    ['brings the first tests', code(1), { ...code(2), ...tests('price = 2') }, PASS, 'proved', [], 3]
  ])('a change that %s', async (_, before, files, verdict, proof, kinds, runs) => {
    const run = await prove(before, files)
    const found = JSON.parse(run.outputs.findings).map((one) => one.kind ?? one.code)
    expect([run.verdict, run.outputs.change_proof, found.toSorted()]).toEqual([verdict, proof, kinds.toSorted()])
    expect(run.log.filter((line) => line.includes('── Run')).length).toBe(runs)
    expect(world.git('status', '--porcelain')).toBe('')
  })

  test('strict also blocks a test that was bent to half a fix', async () => {
    const run = await prove(BROKEN, { ...code(3), ...tests('price = 3') }, { prove_change: 'strict' })
    expect([run.verdict, JSON.parse(run.outputs.findings)[0].kind]).toEqual([BLOCKED, 'test_bent'])
  })

  test('take a failing test that is only renamed for a bent one', async () => {
    const files = { 'a_test.sh': null, 'a.sh': 'false\n' }
    const run = await prove({ 'a_test.sh': 'false\n' }, files, { verify_command: '[ ! -e a_test.sh ] || sh a_test.sh' })
    expect([run.verdict, run.outputs.change_proof]).toEqual([BLOCKED, 'not_needed'])
  })

  test('make no run after a first that fails', async () => {
    const run = await prove(SOUND, code(2))
    expect([run.result.terminal_state, run.outputs.change_proof]).toEqual(['FAILED_IMPLEMENTATION', ''])
  })

  test('take an old test that fails only once for chance', async () => {
    const flaky = { 'test.sh': '[ -e "$HOME/ran" ] || { touch "$HOME/ran"; exit 1; }\n' }
    expect(await prove({ ...code(1), ...flaky }, tests('price = 1'))).toMatchObject({ verdict: PASS, codes: [] })
  })

  test.each([
    ['a crossed run hangs', '. ./cart.sh; [ $price = 2 ] || sleep 30', { verify_timeout: '1s' }],
    ['the last run fails', 'echo >> "$HOME/runs"; [ $(wc -l < "$HOME/runs") = 1 ]', {}]
  ])('prove nothing if %s', async (_, verify_command, inputs) => {
    const run = await prove(BROKEN, code(2), { verify_command, prove_change: 'require', ...inputs })
    expect([run.verdict, run.outputs.change_proof]).toEqual([
      'FAILED_MISSING_TERMINAL_EVIDENCE change_unproved',
      'unknown'
    ])
  })

  test('each wait for a later second', async () => {
    const began = clock.now()
    await prove(BROKEN, code(2))
    expect(clock.now() - began).toBeGreaterThanOrEqual(40)
  })

  test.each([
    ['<failure/>', '"adds" fails without the change'],
    ['', 'the tests cannot be loaded']
  ])('name the tests from the report of the crossed run alone', async (failure, row) => {
    const report = (body) => `echo '<testsuite><testcase name="adds">${body}</testcase></testsuite>' > junit.xml`
    const verify_command = `if sh test.sh; then ${report('')}; else ${failure ? report(failure) : ':'}; exit 1; fi`
    const run = await prove(BROKEN, code(2), { verify_command, test_reports: 'junit.xml' })
    expect([run.verdict, run.shown]).toEqual([PASS, expect.stringContaining(row)])
  })

  test('are kept when a narrator edits the checkout', async () => {
    const run = await prove(BROKEN, tests('price = 1'), { finalizer_command: 'touch stray; echo Done.' })
    expect([run.outputs.change_proof, run.outputs.findings]).toEqual([
      'not_needed',
      expect.stringContaining('test_bent')
    ])
  })

  test('leave out what proof_ignore names', async () => {
    expect((await prove(SOUND, code(1, 2), { proof_ignore: 'cart.*' })).outputs.change_proof).toBe('not_needed')
  })

  test("give Go and pytest their flags, after the user's own", async () => {
    const files = { 'a.go': 'package a // 1\nvar A = 1\n', 'other_test.go': 'package a\n' }
    const test = 'package a\n\nfunc TestA(t *testing.T) {\n\tcheck(t, A)\n}\n'
    const verify_command = 'echo "$GOFLAGS|$PYTEST_ADDOPTS"; grep -q 2 a.go'
    const { log } = await prove(
      files,
      { 'a.go': 'package a\nvar A = 2\n', 'a_test.go': test },
      { verify_command },
      { GOFLAGS: '-race' }
    )
    expect(log.filter((line) => line.includes('|'))).toEqual([
      '-race -count=1|',
      '-race -count=1 -run=^(TestA)$|--continue-on-collection-errors',
      '-race -count=1 -run=^(TestA)$|'
    ])
  })

  test('tell an agent to stop and say why, if it believes the test wrong', async () => {
    expect((await prove(BROKEN, tests('price = 1'))).outputs.agent_feedback).toMatch(/stop and say why/i)
  })

  test.each([
    [[], 'failure'],
    [['Reviewed'], 'success']
  ])('on a pull request with the labels %j end in %s', async (labels, status) => {
    world.startFrom(BROKEN)
    world.onPull(world.openPull({ files: { ...code(1, 2), ...tests('price = 1') }, labels }))
    world.clone('pull/12/merge')
    const inputs = { prove_change: 'require', weakened_checks: 'block', accept_label: 'reviewed' }
    const run = await gate({ verify_command: 'sh test.sh', ...inputs }, { TMPDIR: world.root })
    expect([run.outputs.commit_status, run.outputs.change_proof]).toEqual([status, 'unproved'])
    expect(run.shown).toContain(labels.length ? 'accepted' : '`reviewed`')
  })
})

onPosix('with a real runner', () => {
  const fee = (...lines) => ({ 'fee.js': ['exports.fee = (zone) => {', ...lines, '}', ''].join('\n') })
  const charges = (cents) => ({
    'fee.test.js': `const { test } = require('node:test')\n\ntest('charges', () => {\n  require('node:assert').equal(require('./fee').fee(1), ${cents})\n})\n`
  })
  const change = (inputs) =>
    prove(
      { ...fee('return 300'), ...charges(300), 'other.test.js': "console.log('in a whole run')\n" },
      { ...fee('if (zone === 9) {', '  return 900', '}', 'return 350'), ...charges(350) },
      { verify_command: 'node --test', ...inputs }
    )

  test('a reviewer is shown the rewritten test and the line that nothing runs', async () => {
    const run = await change()
    expect([run.verdict, run.codes]).toEqual([PASS, []])
    expect(JSON.parse(run.outputs.review_notes)).toEqual([
      {
        kind: 'test_rewritten',
        path: 'fee.test.js',
        line: 4,
        end_line: 4,
        test: 'charges',
        reason: expect.any(String)
      },
      { kind: 'lines_not_run', path: 'fee.js', line: 3, end_line: 3, test: null, reason: 'No test runs this line.' }
    ])
    expect(run.shown).toMatch(
      /- .*300\)\n {2}\+ .*350\)[^]*"charges" fails without the change; the tests run 1 of 2 changed blocks/
    )
    expect(run.log.join('\n').match(/in a whole run/g)).toHaveLength(2)
  })

  test('strict blocks a rewritten test, though weakened_checks is not set', async () => {
    const run = await change({ prove_change: 'strict', implementation_completed: undefined })
    expect([run.verdict, JSON.parse(run.outputs.findings)[0].kind]).toEqual([BLOCKED, 'test_rewritten'])
  })
})
