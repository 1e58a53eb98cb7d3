import { expect, test } from '@jest/globals'
import { execFile } from 'node:child_process'
import { cpSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { useWorld, world } from '../support/gate.js'
import { TOKEN } from '../support/stand-in.js'

// act dials a public address to learn its own, so it may run only where there is no network.
if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('Run these tests with "npm run test:runner".')

useWorld()

async function act(event, workflow, variables) {
  const action = join(world.root, 'action')
  for (const name of ['action.yml', 'dist']) cpSync(name, join(action, name), { recursive: true })
  world.clone()
  const env = {
    ...variables,
    REMOTE: pathToFileURL(world.remote).href,
    GITHUB_API_URL: await world.github.url(),
    GITHUB_RUN_ID: world.ownRun.id
  }
  const args = [
    event,
    ...['--workflows', resolve('__tests__/runner', workflow), '--platform', 'ubuntu-latest=-self-hosted'],
    ...['--local-repository', `OWNER/proof-of-done@v1=${action}`, '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ...['--no-cache-server', '--artifact-server-addr', '127.0.0.1'],
    ...Object.entries(env).flatMap(([name, value]) => ['--env', `${name}=${value}`])
  ]
  return new Promise((done, fail) =>
    execFile(
      'act',
      args,
      { cwd: world.workspace, env: { ...world.env, ACT_DISABLE_VERSION_CHECK: '1' } },
      (error, stdout, stderr) =>
        error?.code === 'ENOENT' ? fail(error) : done({ passed: !error, log: stdout + stderr })
    )
  )
}

test('an agent job that delivers passes, and a later step and a later job read the outputs', async () => {
  const { passed, log } = await act('workflow_dispatch', 'agent.yml', { AGENT: 'works' })
  expect(log).toContain('a later step saw IMPLEMENTED_VERIFIED and success')
  expect(log).toContain('a later job saw implemented_verified')
  expect([passed, world.github.requests.length > 0]).toEqual([true, true])
})

test('a hollow agent job fails, and its outputs are still there', async () => {
  const { passed, log } = await act('workflow_dispatch', 'agent.yml', { AGENT: 'idles' })
  expect(log).toContain('a later step saw HOLLOW_SUCCESS and failure')
  expect(log).toContain('a later job saw nothing_changed')
  expect(passed).toBe(false)
})

test.each([
  ['pass', 'IMPLEMENTED_VERIFIED', 'succeeded'],
  ['fail', 'BLOCKED_CI', 'failed']
])('a needs gate behind tests that %s ends as %s', async (TESTS, state, ending) => {
  const { log } = await act('push', 'needs.yml', { TESTS })
  expect(log).toContain(`${state} · `)
  expect(log).toMatch(new RegExp(`\\[Needs/done *\\].*Job ${ending}`))
  expect(world.github.requests).toEqual([])
})
