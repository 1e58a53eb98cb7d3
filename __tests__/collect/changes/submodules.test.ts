import { expect, test } from '@jest/globals'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gate, STEPS_PASSED, useWorld, world } from '../../support/gate.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const UNPUSHED = { verdict: 'FAILED_MEANINGFUL_DIFF submodule_not_pushed', reason: expect.stringContaining('vendor') }
const inside = (...args) => world.gitIn(join(world.workspace, 'vendor'), args)

function withSubmodule(...flags) {
  world.work()
  world.git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    ...flags,
    pathToFileURL(world.remote).href,
    'vendor'
  )
}

function judged() {
  world.commit({})
  world.push()
  return gate(STEPS_PASSED)
}

test('a pointer counts once the commit that was made in the submodule is pushed', async () => {
  withSubmodule()
  expect(await judged()).toMatchObject({ verdict: PASS, codes: [] })
  inside('commit', '--allow-empty', '--message', 'patch')
  expect(await judged()).toMatchObject(UNPUSHED)
  inside('push', 'origin', 'HEAD:refs/heads/patch')
  expect(await judged()).toMatchObject({ verdict: PASS, codes: [] })
})

test('a shallow submodule cannot show that', async () => {
  withSubmodule('--depth', '1')
  inside('commit', '--allow-empty', '--message', 'patch')
  inside('push', 'origin', 'HEAD:refs/heads/patch')
  expect(await judged()).toMatchObject({ verdict: PASS, codes: ['submodule_not_pushed'] })
})

test('a folder with its own .git is only a pointer', async () => {
  world.work()
  world.write({ 'vendor/main.js': 'x' })
  for (const step of [['init'], ['add', '.'], ['commit', '--message', 'scaffold']]) inside(...step)
  expect(await judged()).toMatchObject(UNPUSHED)
})
