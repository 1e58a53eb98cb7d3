import { expect, test } from '@jest/globals'
import { clock, gate, useWorld, world } from '../../support/gate.js'
import { SLUG } from '../../support/github-state.js'

useWorld()
const look = async () => {
  const { outputs, waitedMs } = await gate({ own_status: 'Done', checks_timeout: '0' })
  return [outputs.commit_status, Math.round(waitedMs / 10_000) * 10]
}
function ended({ id, sha }, head_branch = 'feature') {
  const workflow_run = { id, head_sha: sha, head_branch, head_repository: { full_name: SLUG } }
  world.trigger('workflow_run', { action: 'completed', workflow_run })
}

test('late checks get their grace', async () => {
  const { head } = world.openPull()
  ended(world.github.addSuite(head, { lint: 'success' }, { createdAt: clock.now() }))
  clock.after(8000, () => world.github.setStatus(head, 'outside', 'pending'))
  expect(await look()).toEqual(['pending', 10])
})

test('the run that has ended is awaited for two minutes, and no other', async () => {
  const { head } = world.openPull()
  const [unit, lint] = ['Unit', 'Lint'].map((workflow) =>
    world.github.addSuite(head, { job: 'in_progress' }, { workflow })
  )
  ended(lint)
  expect(await look()).toEqual(['pending', 120])
  clock.after(20_000, () => (lint.jobs[0].result = 'success'))
  expect(await look()).toEqual(['pending', 20])
  ended(unit)
  clock.after(60_000, () => (unit.jobs[0].result = 'success'))
  expect(await look()).toEqual(['success', 60])
})

test("CI on the default branch costs no search through forks' pull requests", async () => {
  ended(world.github.addSuite(world.first, { test: 'success' }, { event: 'push' }), 'main')
  const head = world.publish('elsewhere', { 'a.js': 'a' })
  for (let number = 1; number < 120; number++)
    world.github.pulls.push({
      number,
      branch: 'main',
      head,
      base: 'main',
      state: 'open',
      from: `guest${number}/widgets`,
      mergeable: 'UNKNOWN',
      author: 'guest'
    })
  expect(await look()).toEqual(['', 0])
  expect(world.github.requests.length).toBeLessThan(3)
})
