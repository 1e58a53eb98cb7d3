import { describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { Git } from '../../../src/sources/git/git.js'
import { DECLARED, gate, useWorld, verdictOf, world } from '../../support/gate.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'

/** The variables that put a shell script in front of git. */
function before(script) {
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
  const wrapper = world.scratch('bin/git', `#!/bin/bash\n${script}\nexec '${git}' "$@"\n`)
  chmodSync(wrapper, 0o755)
  return { PATH: `${dirname(wrapper)}${delimiter}${world.env.PATH}` }
}

const onStatus = (script) => before(`if [[ " $* " == *" status "* ]]; then ${script}; fi`)

function isRunning(pid) {
  try {
    return !execFileSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).startsWith('Z')
  } catch {
    return false
  }
}

const onPosix = process.platform === 'win32' ? describe.skip : describe

onPosix('git', () => {
  test('reads a checkout with another owner, though it ignores safe.directory as before 2.38', async () => {
    world.work()
    const old = before('set -- "${@/#safe.directory=/unused.setting=}"; export GIT_TEST_ASSUME_DIFFERENT_OWNER=1')
    expect(await verdictOf(DECLARED, old)).toBe(PASS)
  })

  test('that could not open a folder has not shown it to be clean', async () => {
    world.work()
    const env = onStatus(`echo "warning: could not open directory 'data/': Permission denied" >&2`)
    expect(await verdictOf(DECLARED, env)).toBe('FAILED_DIRTY_WORKTREE folder_unreadable')
    expect(await verdictOf({ ...DECLARED, ignore_uncommitted: 'data/' }, env)).toBe(PASS)
  })

  test('is ended when its output passes the limit', async () => {
    world.work()
    const floods = before('if [[ " $* " == *" for-each-ref "* ]]; then exec yes; fi')
    expect((await gate(DECLARED, floods)).reason).toContain('printed more than 128 MiB')
  })

  test('is ended with its children when the gate is cancelled', async () => {
    world.work()
    const note = join(world.root, 'child')
    const cancellation = new AbortController()
    const running = gate(
      DECLARED,
      onStatus(`sleep 60 & echo $! > '${note}.new'; mv '${note}.new' '${note}'; wait`),
      cancellation
    )
    while (!existsSync(note)) await setTimeout(20)
    const pid = readFileSync(note, 'utf8').trim()
    expect(isRunning(pid)).toBe(true)
    cancellation.abort()
    expect((await running).verdict).toBe('INCOMPLETE cancelled')
    for (let tries = 0; tries < 100 && isRunning(pid); tries++) await setTimeout(50)
    expect(isRunning(pid)).toBe(false)
  })

  test('ends each of two equal calls when they are cancelled', async () => {
    world.work()
    const notes = world.scratch('pids', '')
    const cancellation = new AbortController()
    const env = { ...world.env, ...onStatus(`echo $$ >> '${notes}'; exec sleep 60`) }
    const git = new Git(world.workspace, { env, limitMs: 60_000, signal: cancellation.signal })
    const calls = Promise.allSettled([git.bytes(['status']), git.bytes(['status'])])
    const pids = () => readFileSync(notes, 'utf8').match(/\d+/g) ?? []
    while (pids().length < 2) await setTimeout(20)
    cancellation.abort()
    expect((await calls).map(({ status }) => status)).toEqual(['rejected', 'rejected'])
    while (pids().some(isRunning)) await setTimeout(20)
  })

  test('is given a path for hooks at which git-lfs can create nothing', async () => {
    world.work()
    await gate(DECLARED, before(`printf '%s\\n' "$@" >> "$HOME/arguments"`))
    const [, path] = /^core\.hooksPath=(.+)$/m.exec(readFileSync(join(world.root, 'arguments'), 'utf8'))
    expect(() => mkdirSync(path, { recursive: true })).toThrow('ENOTDIR')
  })
})
