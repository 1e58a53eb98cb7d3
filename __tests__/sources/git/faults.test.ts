import { describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { chmodSync, readFileSync } from 'node:fs'
import { delimiter, dirname } from 'node:path'
import { clock, DECLARED, gate, STEPS_PASSED, useWorld, world } from '../../support/gate.js'

useWorld()

const FAULTS = {
  error: 'echo "fatal: broken" >&2; exit 128',
  kill: 'kill -9 $$',
  hang: 'exec sleep 3',
  'truncated output':
    'size=$("$git" "$@" | wc -c); "$git" "$@" | head -c $((size > 3 ? size - 3 : 0)) 2>/dev/null; exit 0',
  'output of the wrong shape': 'echo "Welcome to this machine"; exit 0'
}

/** Puts a git first on PATH that logs each call, and breaks the one named in BROKEN_CALL. */
function wrapGit(fault) {
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim()
  const calls = world.scratch('calls', '')
  const script = `#!/bin/sh\ngit='${git}'\nprintf '%s\\n' "$*" >> '${calls}'\nif [ "$*" = "$BROKEN_CALL" ]; then ${fault}; fi\nexec "$git" "$@"\n`
  const wrapper = world.scratch('bin/git', script)
  chmodSync(wrapper, 0o755)
  world.env.PATH = `${dirname(wrapper)}${delimiter}${world.env.PATH}`
  return () => new Set(readFileSync(calls, 'utf8').trimEnd().split('\n'))
}

const RUNS = {
  'a branch beside a base that moved': () => {
    world.work({ deep: true, files: { 'app.js': 'ONE\ntwo\nthree\nfour\nfive\nsix\nseven\n' } })
    world.publish('main', { 'app.js': 'one\ntwo\nthree\nfour\nfive\nsix\nSEVEN\n' })
    world.git('fetch', world.remote, 'main:refs/remotes/origin/main')
    world.git('update-index', '--assume-unchanged', 'README.md')
    return STEPS_PASSED
  },
  'a push to the base': () => {
    world.clone()
    world.commit()
    world.push()
    return DECLARED
  }
}

// The wrapper is a shell script.
const onPosix = process.platform === 'win32' ? describe.skip : describe

onPosix.each(Object.keys(RUNS))('%s', (name) => {
  test.each(Object.keys(FAULTS))('with each git call failing in turn: %s', async (how) => {
    const inputs = { ...RUNS[name](), checks_timeout: '0' }
    const loggedCalls = wrapGit(FAULTS[how])
    const healthy = await gate(inputs)
    expect(healthy.result.terminal_state).toBe('IMPLEMENTED_VERIFIED')
    if (how === 'hang') clock.limits.gitMs = 500

    let failures = 0
    for (const BROKEN_CALL of loggedCalls()) {
      const { result, verdict } = await gate(inputs, { BROKEN_CALL })
      if (result.terminal_success === 'true') expect([BROKEN_CALL, result]).toEqual([BROKEN_CALL, healthy.result])
      else
        expect([BROKEN_CALL, verdict, ++failures]).toEqual([
          BROKEN_CALL,
          'FAILED_MISSING_TOOLING git_unavailable',
          failures
        ])
    }
    expect(failures).toBeGreaterThan(6)
  })
})
