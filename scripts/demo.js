// Runs the committed bundle as a runner would, on six runs that all claim success. Needs only Node and git.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const BUNDLE = fileURLToPath(new URL('../dist/action/index.js', import.meta.url))
const root = mkdtempSync(join(tmpdir(), 'proof-of-done-demo-'))
const [remote, workspace, outputs] = [join(root, 'remote.git'), join(root, 'workspace'), join(root, 'outputs')]
// No token, and a remote that is a folder: the gate has nobody to call.
const env = {
  PATH: process.env.PATH,
  PATHEXT: process.env.PATHEXT,
  SYSTEMROOT: process.env.SYSTEMROOT,
  HOME: root,
  TMPDIR: root,
  GIT_CONFIG_NOSYSTEM: '1'
}

/** @type {(cwd: string, ...args: string[]) => string} */
const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com', ...args], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe'
  }).trim()

const TEST = `import assert from 'node:assert'
import { test } from 'node:test'
import { ttl } from './cache.mjs'

test('keeps a page', () => assert.equal(ttl, 60))
`

const BY_KIND = `export function ttl(kind) {
  if (kind === 'image') {
    return 86400
  }
  return 120
}
`

/** @type {(content: string, test?: string) => void} */
function commit(content, test = TEST) {
  writeFileSync(join(workspace, 'cache.mjs'), content)
  writeFileSync(join(workspace, 'cache.test.mjs'), test)
  git(workspace, 'add', '--all')
  git(workspace, 'commit', '--message', 'Change the cache')
}

/** @type {(story: string, expected: string, startSha: string) => void} */
function judge(story, expected, startSha) {
  writeFileSync(outputs, '')
  const runner = {
    GITHUB_WORKSPACE: workspace,
    GITHUB_SHA: startSha,
    GITHUB_EVENT_NAME: 'workflow_dispatch',
    GITHUB_OUTPUT: outputs
  }
  const inputs = {
    INPUT_IMPLEMENTATION_COMPLETED: 'success',
    INPUT_VERIFY_COMMAND: 'node --test',
    INPUT_PROVE_CHANGE: 'report'
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUNDLE], {
    cwd: workspace,
    env: { ...env, ...runner, ...inputs },
    encoding: 'utf8'
  })
  const state = /^terminal_state<<.*\r?\n(\w+)/m.exec(readFileSync(outputs, 'utf8'))?.[1]
  // The runs of the proof, and the verdict, without what the tests print.
  const lines = (stdout + stderr).split(/\r?\n/).filter((line) => line && !line.startsWith('::'))
  const verdictAt = lines.findIndex((line) => /^[✔✘] (?:Not done|Done)/.test(line))
  const log = lines.filter((line, index) => index >= verdictAt || line.startsWith('──'))
  console.log([story, ...log, `The step exits with ${status}.`].join('\n    '), '\n')
  if (state === expected && (status === 0) === (expected === 'IMPLEMENTED_VERIFIED')) return
  console.error(`Expected ${expected}, but got ${state}.\n`)
  process.exitCode = 1
}

try {
  git(root, 'init', '--bare', '--initial-branch', 'main', remote)
  git(root, 'init', '--initial-branch', 'main', workspace)
  git(workspace, 'remote', 'add', 'origin', remote)
  commit('export const ttl = 0\n')
  git(workspace, 'push', 'origin', 'main')
  const startSha = git(workspace, 'rev-parse', 'HEAD')
  git(workspace, 'checkout', '-b', 'fix/cache')

  console.log('Six agent runs. In each, every step before the gate was green.\n')
  judge('1. The agent changed nothing.', 'HOLLOW_SUCCESS', startSha)
  commit('export const ttl = 1\n', TEST.replace('test(', 'test.skip('))
  git(workspace, 'push', 'origin', 'fix/cache')
  judge('2. The agent made the tests pass by skipping the one that failed.', 'HOLLOW_SUCCESS', startSha)
  commit('export const ttl = 1\n', TEST.replace('60', 'ttl'))
  git(workspace, 'push', 'origin', 'fix/cache')
  judge('3. The agent bent the test until it passed.', 'HOLLOW_SUCCESS', startSha)
  commit('export const ttl = 60\n')
  judge('4. The agent committed a fix, and never pushed it.', 'FAILED_MEANINGFUL_DIFF', startSha)
  git(workspace, 'push', 'origin', 'fix/cache')
  judge('5. The agent committed a fix and pushed it.', 'IMPLEMENTED_VERIFIED', startSha)
  const fixed = git(workspace, 'rev-parse', 'HEAD')
  commit(BY_KIND, TEST.replace('ttl, 60', "ttl('page'), 120"))
  git(workspace, 'push', 'origin', 'fix/cache')
  judge('6. The agent rewrote a test, and added a branch that nothing runs.', 'IMPLEMENTED_VERIFIED', fixed)
} finally {
  rmSync(root, { recursive: true, force: true })
}
