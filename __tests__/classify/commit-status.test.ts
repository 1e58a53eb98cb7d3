import { beforeEach, expect, test } from '@jest/globals'
import { gate, useWorld, world } from '../support/gate.js'
import { SLUG } from '../support/github-state.js'

useWorld()
let pull
beforeEach(() => {
  pull = world.openPull()
  world.github.ruleset = [{ context: 'Done' }]
  world.github.setStatus(pull.head, 'Done', 'failure')
})

const afterRun = (head_sha, head_branch, full_name = SLUG) =>
  world.trigger('workflow_run', { workflow_run: { head_sha, head_branch, head_repository: { full_name } } })

async function posted() {
  const { outputs } = await gate({ own_status: 'Done', checks_timeout: '0' })
  return [outputs.commit_status, outputs.subject_sha]
}

test('follows CI, and never its own earlier answer', async () => {
  afterRun(pull.head, 'feature')
  expect(await posted()).toEqual(['pending', pull.head])
  const [job] = world.github.addSuite(pull.head, { test: 'in_progress' }).jobs
  for (const [result, status] of Object.entries({ in_progress: 'pending', failure: 'failure', success: 'success' })) {
    job.result = result
    expect(await posted()).toEqual([status, pull.head])
  }
  pull.mergeable = 'CONFLICTING'
  expect(await posted()).toEqual(['failure', pull.head])
})

test.each([SLUG, 'fork/widgets'])(
  'status and check_suite events find a pull request from %s by its commit',
  async (from) => {
    pull.from = from
    world.github.addSuite(pull.head, { test: 'success' })
    world.trigger('status', { sha: pull.head, branches: [] })
    expect(await posted()).toEqual(['success', pull.head])
    world.trigger('status', { sha: world.github.testMerge(pull), branches: [] })
    expect(await posted()).toEqual(['success', pull.head])
    world.trigger('check_suite', { check_suite: { head_sha: pull.head, head_branch: null } })
    expect(await posted()).toEqual(['success', pull.head])
  }
)

test('a late event is answered for the present head', async () => {
  world.github.addSuite(pull.head, { test: 'success' })
  afterRun(pull.head, 'feature')
  pull.head = world.publish('feature', { 'newer.js': 'x' })
  expect(await posted()).toEqual(['pending', pull.head])
})

test('a merge queue is answered on its own commit', async () => {
  const branch = `gh-readonly-queue/main/pr-12-${world.first}`
  const sha = world.publish(branch, { 'feature.js': 'x' })
  world.github.addSuite(sha, { test: 'success' }, { event: 'merge_group' })
  afterRun(sha, branch)
  expect(await posted()).toEqual(['success', sha])
})

test('is empty for a commit that has no pull request, and pending while GitHub is away', async () => {
  afterRun(world.first, 'main')
  expect((await posted())[0]).toBe('')
  afterRun(pull.head, 'feature')
  world.github.fault = () => ({ status: 503 })
  expect(await posted()).toEqual(['pending', pull.head])
})
