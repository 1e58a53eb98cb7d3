import { describe, expect, test } from '@jest/globals'
import { pathToFileURL } from 'node:url'
import { DECLARED, gate, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const OPEN = 'FOLLOWUP_CREATED pr_open'
const HOLLOW = 'HOLLOW_SUCCESS nothing_changed'
const now = () => new Date().toISOString()

describe('on an existing pull request', () => {
  test('only commits after the comment count, and only once they reach it', async () => {
    const pull = world.greenPull()
    world.onComment(12)
    world.clone('feature')
    expect(await verdictOf()).toBe(HOLLOW)
    expect(await verdictOf({ ...STEPS_PASSED, no_diff_reason: 'a question' })).toBe('NO_DIFF_SUCCESS no_diff')
    const head = world.commit({ 'fix.js': 'x' })
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
    world.push()
    pull.head = head
    expect(await gate(STEPS_PASSED)).toMatchObject({
      verdict: OPEN,
      evidence: { subject: { changed_files: { first: ['fix.js'] } } }
    })
  })

  test('work on a stray branch is not delivered, but a local name of its own is fine', async () => {
    const pull = world.greenPull()
    world.onComment(12)
    world.clone('feature')
    world.git('checkout', '-b', 'pr-12')
    const head = world.commit({ 'fix.js': 'x' })
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_WRONG_BRANCH wrong_branch')
    world.push('feature')
    pull.head = head
    expect(await verdictOf(STEPS_PASSED)).toBe(OPEN)
  })

  test('a commit on the detached test merge never reached it', async () => {
    world.onPull(world.greenPull())
    world.clone('pull/12/merge')
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    world.commit({ 'fix.js': 'x' })
    // Only the commit's own record of its parents then joins it to the pull request.
    world.github.fault = ({ path }) =>
      path.includes('/compare/') ? { status: 404, body: { message: 'No common ancestor' } } : undefined
    expect(await gate(STEPS_PASSED)).toMatchObject({
      verdict: 'FAILED_MEANINGFUL_DIFF commits_not_pushed',
      next: expect.stringContaining("made on GitHub's test merge")
    })
  })

  test('commits made through the API count, with no checkout', async () => {
    const pull = world.onPull(world.greenPull())
    pull.head = world.publish('feature', {}, now())
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    pull.head = world.publish('feature', { 'fix.js': 'x' }, now())
    expect(await verdictOf(STEPS_PASSED)).toBe(OPEN)
    world.onComment(12)
    expect(await verdictOf(STEPS_PASSED)).toBe(OPEN)
  })

  test('updating it from its base counts', async () => {
    const pull = world.greenPull()
    world.publish('main', { 'other.js': 'x' })
    world.onComment(12)
    world.clone('feature', { deep: true })
    world.git('merge', '--no-edit', 'origin/main')
    world.push()
    pull.head = world.git('rev-parse', 'HEAD')
    expect(await verdictOf(STEPS_PASSED)).toBe(OPEN)
  })

  test('that was merged long ago, an idle agent earns nothing', async () => {
    world.openPull({ state: 'merged' })
    world.publish('main', { 'feature.js': 'feature\n' })
    world.onComment(12)
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test('a workflow_run earns nothing for a push from before it began, nor by naming its own trigger', async () => {
    const pull = world.greenPull()
    const workflow_run = { head_sha: pull.head, head_branch: 'feature', head_repository: { full_name: pull.from } }
    world.trigger('workflow_run', { workflow_run })
    pull.head = world.publish('feature', { 'theirs.js': 'x' })
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    pull.head = world.publish('feature', { 'fix.js': 'x' }, now())
    expect(await verdictOf(STEPS_PASSED)).toBe(OPEN)
    expect(await verdictOf({ ...STEPS_PASSED, followup: '12' })).toBe('FAILED_INVALID_EVIDENCE claim_not_permitted')
  })

  test('a hollow run does not wait for CI', async () => {
    const pull = world.onPull(world.openPull())
    world.github.addSuite(pull.head, { test: 'in_progress' })
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: HOLLOW, waitedMs: 0 })
  })
})

describe('on a branch', () => {
  test('one that was only checked out is no work, unless start_sha says so', async () => {
    world.publish('feature', { 'feature.js': 'x' })
    world.clone('feature')
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    expect(await verdictOf({ ...STEPS_PASSED, start_sha: world.first.slice(0, 10) })).toBe(PASS)
  })

  test('in a job of its own, the branch is read from GitHub or from a shallow clone', async () => {
    world.publish('agent/1', { 'a.js': 'x' }, now())
    world.publish('agent/1', {}, now())
    expect(await verdictOf({ ...STEPS_PASSED, branch_name: 'agent/1' })).toBe(PASS)
    world.clone('agent/1')
    expect(await verdictOf(STEPS_PASSED)).toBe(PASS)
  })

  test("an empty commit on top of others' new work is no work", async () => {
    world.clone()
    world.publish('main', { 'theirs.js': 'x' }, now())
    world.pull()
    world.git('checkout', '-b', 'feature')
    world.commit({})
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test('merging the base into a branch that has nothing of its own is no work', async () => {
    world.work({ deep: true, files: {} })
    world.publish('main', { 'theirs.js': 'x' }, now())
    world.git('fetch', world.remote, 'main:refs/remotes/origin/main')
    world.git('merge', '--no-edit', 'origin/main')
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test('an agent that merges its own pull request names it', async () => {
    const { head } = world.openPull({ head: world.work(), state: 'merged' })
    world.ask('update-ref', 'refs/heads/main', head)
    world.git('checkout', 'main')
    world.pull()
    expect(await verdictOf({ ...STEPS_PASSED, pr_number: '12', require: 'merge' })).toBe('MERGED pr_merged')
  })
})

describe('on the base', () => {
  test('a pull is no work, with or without an empty commit or a merge of its own', async () => {
    world.clone('main', { deep: true })
    world.publish('main', { 'theirs.js': 'x' }, now())
    world.pull()
    expect([await verdictOf(DECLARED), await verdictOf(STEPS_PASSED)]).toEqual([HOLLOW, HOLLOW])
    world.commit({})
    world.publish('main', { 'more.js': 'x' }, now())
    world.git('fetch', pathToFileURL(world.remote).href, 'main:refs/remotes/origin/main')
    world.git('merge', '--no-edit', 'origin/main')
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test("its own commit counts, rebased onto others' and pushed with no record", async () => {
    world.clone()
    world.commit()
    world.publish('main', { 'theirs.js': 'x' }, now())
    world.pull()
    world.push('main', { tracked: false })
    expect(await gate(STEPS_PASSED)).toMatchObject({
      verdict: PASS,
      evidence: { subject: { changed_files: { first: ['feature.js'] } } }
    })
    world.github.addSuite(world.git('rev-parse', 'HEAD'), { test: 'failure' }, { event: 'push' })
    expect(await verdictOf(STEPS_PASSED)).toBe('BLOCKED_CI ci_failed')
  })

  test("a reverted commit is no work, though others' commits change the same file", async () => {
    world.clone()
    world.commit({ 'app.js': 'mine' })
    world.git('revert', '--no-edit', 'HEAD')
    world.push()
    world.publish('main', { 'app.js': 'theirs' }, now())
    world.pull()
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test("a push to another repository than the workflow's counts", async () => {
    const elsewhere = { GITHUB_REPOSITORY: 'octo/automation', GITHUB_SHA: 'a'.repeat(40) }
    world.clone()
    expect(await verdictOf(STEPS_PASSED, elsewhere)).toBe(HOLLOW)
    world.commit()
    world.push()
    expect(await verdictOf(STEPS_PASSED, elsewhere)).toBe(PASS)
  })

  test('"nothing to do" needs an implementation that ran to its end', async () => {
    world.clone()
    const idle = { no_diff_reason: 'all is up to date' }
    expect(await gate({ ...idle, implementation_completed: 'success' })).toMatchObject({
      verdict: 'NO_DIFF_SUCCESS no_diff',
      reason: idle.no_diff_reason
    })
    expect(await verdictOf({ ...idle, implementation_completed: 'skipped' })).toBe(
      'HOLLOW_SUCCESS implementation_did_not_run'
    )
    expect(await verdictOf({ ...idle, implementation_completed: '' })).toBe('HOLLOW_SUCCESS implementation_did_not_run')
    expect(await verdictOf({ ...idle, hollow_success_detected: 'true' })).toBe(HOLLOW)
    expect((await gate({ ...idle, agent_execution_file: '' })).codes).toEqual(['nothing_changed', 'agent_error'])
    expect(await verdictOf({ ...idle, implementation_completed: 'failure' })).toBe(
      'FAILED_IMPLEMENTATION implementation_failed'
    )
  })
})

test("an excused file that matches somebody else's push proves no delivery", async () => {
  world.clone()
  world.publish('main', { 'deps.lock': 'new\n' }, minutesAgo(0))
  world.write({ 'deps.lock': 'new\n', 'app.js': 'never committed\n' })
  const { evidence } = await gate({ ...STEPS_PASSED, ignore_uncommitted: 'deps.lock' })
  expect(evidence.subject).toMatchObject({ changed: 'no', credit: null })
})
