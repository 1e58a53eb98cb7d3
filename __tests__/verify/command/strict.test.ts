import { describe, expect, test } from '@jest/globals'
import { tmpdir } from 'node:os'
import { strictScript } from '../../../src/verify/command/strict.js'
import { runVerifyCommand } from '../../../src/verify/command/run.js'

const session = {
  cwd: tmpdir(),
  env: { PATH: process.env.PATH },
  limitMs: 20_000,
  signal: new AbortController().signal
}
const run = async (script, env = {}) =>
  (await runVerifyCommand(script, { ...session, env: { ...session.env, ...env } })).command
const onPosix = process.platform === 'win32' ? describe.skip : describe

onPosix('the shell', () => {
  test.each([
    'false | tee /dev/null',
    'false 2>&1 | cat\necho done',
    'seq 99999 | head -1\nfalse | cat',
    '! { echo FAIL; exit 1; } | grep FAIL',
    'false && echo tested\necho linted',
    'false && echo tested; echo linted',
    'true && false > /dev/null && echo tested\r\necho linted',
    'cd /nowhere && echo tested # a remark\necho linted',
    'false | cat && echo tested\necho linted',
    'test -d / && false && echo tested\necho linted',
    'false || false && echo tested\necho linted',
    '(false && echo tested)\necho linted',
    'if true; then\n  false && echo tested\n  echo linted\nfi',
    'for name in a b; do test $name = b || false && echo $name; done\necho linted',
    'false <<END && echo tested\nü\nEND\necho linted',
    'echo "🧪" && false && echo tested\necho linted',
    'echo linted\n[ -f /nowhere ] && echo tested'
  ])('fails: %j', async (script) => expect((await run(script)).ending).toMatch(/exit code [12]$/))

  test.each([
    '[ -f /nowhere ] && . /nowhere\necho tested',
    '[[ -n $UNSET ]] && false\ncommand -v nothing && false\ngit nothing && false\necho tested',
    'echo a | grep -q b && false\necho tested',
    '{ test -f /nowhere; } && false\necho tested',
    'false && echo tested || echo handled\necho linted',
    'if false && true; then false; fi\necho linted',
    'for try in 1 2; do sh -c "test $try = 2" && break; done\necho linted',
    'set +e\nfalse && echo tested\necho linted',
    'false && echo tested\ncode=$?\ntest $code = 1',
    'is_ci() { false && true; }\nis_ci || echo local',
    'first=$(yes | sed 1q)\ntest "$first" = y',
    'test `yes | sed 1q` = y',
    'yes | head -1\ntest "${PIPESTATUS[1]}" = 0',
    'cat <<END | grep -q b\nfalse && b\nEND\necho linted',
    'echo "false && b"\necho linted'
  ])('passes: %j', async (script) => expect(await run(script)).toMatchObject({ result: 'passed' }))

  test.each([
    ['false | grep -v x | cat', true],
    ['yes | head -1', true],
    ['echo a | cat', false],
    ['echo "a | grep b"; grep -q root /etc/passwd', false],
    ['set -o pipefail; echo a | grep a', false]
  ])('%j could hide a failure: %j', async (script, lenient_pipe) =>
    expect(await run(script)).toMatchObject({ result: 'passed', lenient_pipe })
  )

  test.each([
    ['No tests found, exiting with code 0', true],
    ['web:test: No test files found, exiting with code 0', true],
    ['Tests:       3 skipped, 3 total', true],
    ['\x1b[32m  0 passing\x1b[0m (1ms)', true],
    ['===== 4 deselected in 0.01s =====', true],
    ['Ran 0 tests in 0.000s', true],
    ['?   \tshop\t[no test files]\nok  \tshop/cart\t0.002s [no tests to run]', true],
    ['[INFO] No tests to run.', true],
    ['?   \tshop\t[no test files]\nok  \tshop/cart\t(cached)', false],
    ['test result: ok. 2 passed; 0 failed\ntest result: ok. 0 passed; 0 failed', false],
    ['  10 passing (1ms)', false],
    ['✓ says No tests found\nTests:       1 passed, 1 total', false],
    ['all good', false]
  ])('%j says that no test ran: %j', async (OUTPUT, no_test_ran) =>
    expect(await run('printf %s "$OUTPUT"', { OUTPUT })).toMatchObject({ no_test_ran })
  )
})

// Bash 3.2 goes on after these, so the script must fail on a simple command of its own.
test.each(['(false)', '[[ a = b ]]', '(( 0 ))', 'true && (cd / && false)'])(
  '%s is followed by one that passes its failure on',
  async (line) => {
    const { script } = await strictScript(`${line}\necho linted`)
    expect(script).toMatch(/[)\]]; pod_pass_on; \}\necho linted$/)
  }
)

onPosix('that command', () => {
  test.each([
    ['(exit 7)\necho linted', 'ended with exit code 7'],
    ['set +e\n(exit 7)\n[ $? = 7 ]', null],
    ['if (false); then false; fi\n[[ -e /nowhere ]] && (false)\necho tested', null]
  ])('changes nothing else: %j', async (script, ending) => expect((await run(script)).ending).toBe(ending))
})
