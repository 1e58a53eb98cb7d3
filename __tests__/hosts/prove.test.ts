import { expect, test } from '@jest/globals'
import { join } from 'node:path'
import { useWorld, world } from '../support/gate.js'
import { runCli, withoutWaits } from '../support/processes.js'
import { GREEN, price, RED, wants } from '../support/shop.js'

useWorld()

function laptop(base, uncommitted = {}) {
  world.startFrom(base)
  world.clone('main', { deep: true })
  world.write(uncommitted)
}

async function prove(flags = ['--verify-command', 'node --test'], folder = '') {
  const options = { cwd: join(world.workspace, folder), env: { TMPDIR: world.root }, nodeFlags: withoutWaits(world) }
  const run = await runCli(world, ['prove', ...flags], options)
  expect(world.github.requests).toEqual([])
  return run
}

test('judges uncommitted work on the base branch, from any folder, and leaves it as it was', async () => {
  laptop(GREEN, { ...price(200), ...wants(200), 'node_modules/left/index.js': '' })
  world.git('add', 'src')
  const before = [world.git('status', '--porcelain'), world.git('diff', 'HEAD')]
  const { code, fields, stderr } = await prove([], 'src')
  expect([code, fields.change_proof]).toEqual([0, 'proved'])
  expect(stderr).toMatch(/npm test\n── Run 1: [^]*2 files[^]*"knows the price" fails without[^]*Note: .*rewritten/)
  expect(stderr).not.toContain('duration_ms')
  expect([world.git('status', '--porcelain'), world.git('diff', 'HEAD')]).toEqual(before)
})

test('finds a bent test on a detached HEAD beside a scratch file, and takes no output of an earlier run for a change', async () => {
  laptop(RED)
  world.git('switch', '--detach')
  world.commit(wants(100))
  world.write({ 'coverage.out': 'old', 'debug.js': 'console.log(1)\n' })
  const { code, stdout } = await prove(['--verify-command', 'date > coverage.out; node --test', '--format', 'json'])
  const { findings } = JSON.parse(stdout)
  expect([code, findings]).toMatchObject([
    1,
    [{ kind: 'test_bent' }, { reason: expect.stringMatching(/change to debug.js\.$/) }]
  ])
})

test("shows the output of tests that fail, and takes CI's command", async () => {
  const ci = 'on: pull_request\njobs:\n  test:\n    steps:\n      - run: npm ci && node --test test/price.test.js\n'
  laptop({ ...GREEN, '.github/workflows/ci.yml': ci }, price(31337))
  expect(await prove([])).toMatchObject({ code: 1, stderr: expect.stringMatching(/ci.yml: node --test test[^]*31337/) })
})

test('runs no command of CI that does more than build and test', async () => {
  const ci = 'on: pull_request\njobs:\n  test:\n    steps:\n      - run: git checkout -- . && node --test\n'
  laptop({ ...GREEN, '.github/workflows/ci.yml': ci }, price(31337))
  expect(await prove([])).toMatchObject({ code: 1, stderr: expect.stringContaining("the project's files: npm test") })
})

test('says what to try', async () => {
  const refusal = (advice) => ({ code: 2, stderr: expect.stringContaining(advice) })
  expect(await prove()).toMatchObject(refusal('not in a git checkout'))
  laptop(price(100))
  expect(await prove([])).toMatchObject(refusal('--verify-command'))
  expect(await prove()).toMatchObject(refusal('--start-sha HEAD~1'))
  expect(await prove(['--verify-command', 'true', '--start-sha', 'nowhere'])).toMatchObject(refusal('does not exist'))
  world.git('branch', '--move', 'trunk')
  world.git('remote', 'remove', 'origin')
  expect(await prove()).toMatchObject(refusal('--base-ref'))
})
