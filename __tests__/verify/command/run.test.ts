import { describe, expect, test } from '@jest/globals'
import { existsSync, readFileSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { clock, gate, STEPS_PASSED, useWorld, verdictOf, world } from '../../support/gate.js'
import { minutesAgo } from '../../support/repository.js'
import { TOKEN } from '../../support/stand-in.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const FAILED = 'FAILED_IMPLEMENTATION verification_failed'
const verified = (verify_command, inputs = {}, env = {}) =>
  gate({ implementation_completed: 'success', verify_command, ...inputs }, env)
const onPosix = process.platform === 'win32' ? describe.skip : describe

onPosix('verify_command', () => {
  test('proves verification by exit code 0, once, in the checkout and without the token', async () => {
    world.work()
    const { verdict, log } = await verified(
      'test -f feature.js && env >> "$HOME/seen" && echo "::error::forged"',
      {},
      { COPY: TOKEN }
    )
    expect([verdict, log[0]]).toEqual([PASS, ': :error::forged'])
    expect(readFileSync(join(world.root, 'seen'), 'utf8')).not.toContain(TOKEN)
    expect(readFileSync(join(world.root, 'seen'), 'utf8').match(/^HOME=/gm)).toHaveLength(1)
  })

  test('refutes a true marker at its first failing line, and shows the end of its output', async () => {
    world.work()
    const run = await verified('echo expected 3 to equal 4\nfalse\necho fine', STEPS_PASSED)
    expect(run.verdict).toBe(FAILED)
    for (const text of [run.shown, run.outputs.agent_feedback]) expect(text).toContain('expected 3 to equal 4')
  })

  test('is ended when it hangs', async () => {
    world.work()
    clock.limits.verifyMs = 200
    expect(await verified('sleep 60')).toMatchObject({
      verdict: FAILED,
      reason: expect.stringContaining('did not end')
    })
  })

  test('does not outweigh another proof that fails, and may write the reports', async () => {
    world.work()
    expect((await verified('true', { verification_completed: 'failure' })).verdict).toBe(FAILED)
    const writes = (body) =>
      verified(`echo '<testsuite><testcase name="a">${body}</testcase></testsuite>' > junit.xml`, {
        test_reports: 'junit.xml'
      })
    expect((await writes('<failure/>')).verdict).toBe('FAILED_IMPLEMENTATION tests_failed')
    expect((await writes('')).verdict).toBe(PASS)
  })

  test('is followed by another reading of git', async () => {
    world.work()
    expect((await verified('echo x >> app.js')).verdict).toBe('FAILED_DIRTY_WORKTREE uncommitted_files')
    world.git('checkout', '.')
    const commits = `echo x >> app.js && git commit -qam untested && git push -q ${world.remote} feature`
    expect((await verified(commits)).result.terminal_success).toBe('false')
  })

  test('does not run when nothing changed, or on content that is not the subject’s', async () => {
    world.clone()
    const command = 'touch "$HOME/ran"'
    expect((await verified(command)).verdict).toBe('HOLLOW_SUCCESS nothing_changed')
    const head = world.publish('agent/1', { 'a.js': 'x' }, minutesAgo(0))
    expect((await verified(command, { branch_name: 'agent/1' })).result.terminal_success).toBe('false')
    world.github.addSuite(head, { test: 'success' }, { event: 'push' })
    expect(await verified(command, { branch_name: 'agent/1' })).toMatchObject({
      verdict: PASS,
      codes: ['verify_command_not_run']
    })
    expect(existsSync(join(world.root, 'ran'))).toBe(false)
  })

  test('runs on edits that were delivered through the API, if they are the whole change', async () => {
    world.clone()
    world.write({ 'a.js': 'x' })
    world.publish('agent/1', { 'a.js': 'x' }, minutesAgo(0))
    expect((await verified('test -f a.js', { branch_name: 'agent/1' })).verdict).toBe(PASS)
    world.publish('agent/1', { 'unseen.js': 'x' }, minutesAgo(0))
    expect((await verified('true', { branch_name: 'agent/1' })).result.terminal_success).toBe('false')
  })

  test("runs on a pull request's test merge, unless the checkout leaves its files out", async () => {
    world.onPull(world.openPull())
    world.clone('pull/12/merge')
    expect(await verdictOf({ verify_command: 'test -f feature.js' })).toBe('FOLLOWUP_CREATED pr_open')
    world.git('sparse-checkout', 'set', '--no-cone', 'app.js')
    expect(await verdictOf({ verify_command: 'true' })).toBe('BLOCKED_CI ci_no_checks')
  })
})

onPosix('a command that passes', () => {
  test('has read no start-up file', async () => {
    world.work()
    const BASH_ENV = world.scratch('.bashrc', 'export STARTED=1\n')
    expect((await verified('test -z "$STARTED"', {}, { BASH_ENV, SSH_CLIENT: 'a 1 2' })).verdict).toBe(PASS)
  })

  test('warns of a lenient pipe, and that no test ran', async () => {
    world.work()
    expect((await verified('echo "No tests found" | grep .')).codes).toEqual(['pipe_hides_failure', 'no_test_ran'])
  })

  test('is told that it committed', async () => {
    world.work()
    const run = await verified('echo more > more.js && git add . && git commit -m more')
    expect([run.result.terminal_success, run.shown]).toEqual(['false', expect.stringContaining('made a commit')])
  })

  test.each([
    ['src/a.js', "require('./lib/store.js')", 'src/lib/store.js', true],
    ['src/a.ts', "import { a } from '@/lib/store'", 'src/lib/store/index.ts', true],
    ['shop/a.py', 'from .lib import store', 'shop/lib/store.py', true],
    ['tests/a.py', 'import shop.lib.store', 'src/shop/lib/store.py', true],
    ['src/main.rs', 'mod lib;', 'src/lib/mod.rs', true],
    ['main.go', 'import (\n\t"example.com/shop/lib"\n)', 'lib/store.go', true],
    ['src/a.js', "require('store')", 'src/lib/store.js', false],
    ['src/a.js', "require('../build/store.js')", 'build/store.js', false],
    ['src/a.js', "require('./lib/node_modules/store')", 'src/lib/node_modules/store.js', false]
  ])('%s has %j, and git ignores %s: warns %j', async (importer, line, ignored, warns) => {
    world.work({ files: { '.gitignore': 'build/\nlib/\n', [importer]: `${line}\n`, [ignored]: '\n' } })
    expect((await verified('true')).codes).toEqual(warns ? ['ignored_file_imported'] : [])
  })

  test('says nothing of an ignored file that is older than the run, or that was imported before', async () => {
    world.startFrom({ '.gitignore': 'lib/\n', 'a.js': "require('./lib/a')\n" })
    world.work({ files: { 'a.js': "require('./lib/a')\nrequire('./lib/b')\n", 'lib/a.js': '', 'lib/b.js': '' } })
    utimesSync(join(world.workspace, 'lib/b.js'), 1000, 1000)
    expect((await verified('true')).codes).toEqual([])
  })
})
