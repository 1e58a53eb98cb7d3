import { describe, expect, test } from '@jest/globals'
import { gate, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const OPEN = 'FOLLOWUP_CREATED pr_open'
const HOLLOW = 'HOLLOW_SUCCESS nothing_changed'
const MAY_IDLE = { ...STEPS_PASSED, no_diff_reason: 'There was nothing to do.' }

describe('a bot that restores its checkout', () => {
  test('is judged by the branch that it pushed, with its pull request', async () => {
    const head = world.work()
    world.git('checkout', 'main')
    expect(await gate(MAY_IDLE)).toMatchObject({ verdict: PASS, codes: [], outputs: { subject_sha: head } })
    world.github.addSuite(world.openPull({ head }).head, { test: 'failure' })
    expect(await gate(MAY_IDLE)).toMatchObject({ verdict: 'BLOCKED_CI ci_failed', result: { pr_number: '12' } })
  })

  test('may have made its commit a second time through the API', async () => {
    world.work({ push: false })
    world.git('checkout', 'main')
    const { head } = world.greenPull({ head: world.publish('feature', { 'feature.js': 'feature\n' }, minutesAgo(1)) })
    for (const named of [{}, { pr_number: '12', head_sha: head }])
      expect(await gate({ ...MAY_IDLE, ...named })).toMatchObject({
        verdict: OPEN,
        codes: [],
        outputs: { subject_sha: head }
      })
  })

  test('may have merged its pull request, and GitHub deleted the branch', async () => {
    world.openPull({ head: world.work({ push: false }), state: 'merged' })
    world.push('feature', { tracked: false })
    world.ask('update-ref', '-d', 'refs/heads/feature')
    world.publish('main', { 'feature.js': 'feature\n' }, minutesAgo(0))
    world.git('checkout', 'main')
    world.pull()
    expect(await gate({ ...STEPS_PASSED, require: 'merge' })).toMatchObject({ verdict: 'MERGED pr_merged', codes: [] })
  })

  test('earns nothing for a branch that it deleted, or for gh-pages', async () => {
    world.work({ push: false })
    world.git('checkout', '--orphan', 'gh-pages')
    world.git('branch', '--delete', '--force', 'feature')
    world.commit({ 'index.html': 'x' })
    world.push()
    world.git('checkout', 'main')
    expect(await gate(MAY_IDLE)).toMatchObject({ verdict: 'NO_DIFF_SUCCESS no_diff', codes: [] })
  })

  test("on a pull request's event delivers to that one, or to one of its own, but not to a stray branch", async () => {
    const pull = world.greenPull()
    world.onComment(12)
    world.clone('feature')
    world.git('checkout', '-b', 'suggestion')
    const head = world.commit({ 'fix.js': 'x' })
    world.push()
    world.git('checkout', 'feature')
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_WRONG_BRANCH wrong_branch')
    world.greenPull({ number: 13, branch: 'suggestion', base: 'feature', head })
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: OPEN, result: { pr_number: '13' } })
    world.git('merge', 'suggestion')
    world.push()
    pull.head = head
    world.git('checkout', '--detach', 'HEAD~1')
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: OPEN, codes: [], result: { pr_number: '12' } })
  })

  test('is held to what the pull request has, not to what was once pushed', async () => {
    const pull = world.greenPull()
    world.onComment(12)
    world.clone('main', { deep: true })
    world.git('checkout', 'feature')
    world.commit({ 'fix.js': 'x' })
    world.push()
    world.git('checkout', 'main')
    pull.state = 'merged'
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_MEANINGFUL_DIFF commits_after_close')
    pull.state = 'open'
    world.ask('update-ref', 'refs/heads/feature', pull.head)
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
  })

  test('may have worked in a worktree inside the checkout', async () => {
    world.clone()
    world.git('worktree', 'add', '-b', 'fix', 'trees/fix')
    world.write({ 'trees/fix/app.js': 'fixed' })
    world.git('-C', 'trees/fix', 'commit', '--all', '--message', 'fix')
    world.git('push', world.remote, 'fix')
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: PASS, codes: [] })
  })

  test('in a linked worktree has only its own commits', async () => {
    world.work()
    world.git('worktree', 'add', '-b', 'idle', 'build/task', 'main')
    expect(await gate({ ...STEPS_PASSED, repo_path: 'build/task' })).toMatchObject({
      verdict: HOLLOW,
      codes: ['nothing_changed']
    })
  })
})

describe('on an issue', () => {
  const opened = (number, more) => {
    const branch = `agent/${number}`
    const head = world.publish(branch, { 'fix.js': branch }, minutesAgo(1))
    return world.greenPull({ number, branch, head, closes: 3, openedAt: minutesAgo(1), ...more })
  }

  test.each([true, false])('a new pull request that closes it is the subject (checkout: %s)', async (hasCheckout) => {
    world.trigger('issues', { issue: { number: 3 } })
    if (hasCheckout) world.clone()
    opened(20, { openedAt: minutesAgo(30) })
    opened(21, { closes: 30 })
    opened(22, { from: 'fork/widgets' })
    opened(23, { state: 'closed' })
    expect(await verdictOf(STEPS_PASSED)).toBe(hasCheckout ? HOLLOW : 'FAILED_INVALID_INPUT nothing_to_judge')
    opened(24)
    expect(await gate(STEPS_PASSED)).toMatchObject({
      verdict: OPEN,
      codes: ['credit_by_date'],
      result: { pr_number: '24' }
    })
  })

  test.each([true, false])('a branch that was never created fits a question (checkout: %s)', async (hasCheckout) => {
    world.trigger('issues', { issue: { number: 3 } })
    if (hasCheckout) world.clone()
    expect(await verdictOf({ ...MAY_IDLE, branch_name: 'claude/issue-3' })).toBe('NO_DIFF_SUCCESS no_diff')
    expect((await gate({ ...STEPS_PASSED, branch_name: 'claude/issue-3' })).result.terminal_success).toBe('false')
  })

  test('a branch that was never created does not fit work on another', async () => {
    world.work()
    expect(await verdictOf({ ...MAY_IDLE, branch_name: 'claude/issue-3' })).toBe('FAILED_WRONG_BRANCH wrong_branch')
  })

  test('a fresh local branch that moved on the remote is judged there', async () => {
    world.clone()
    world.git('checkout', '-b', 'agent/1')
    world.publish('agent/1', { 'fix.js': 'x' }, minutesAgo(0))
    expect(await gate({ ...STEPS_PASSED, branch_name: 'agent/1' })).toMatchObject({ verdict: PASS, codes: [] })
  })
})

describe("branch_name frees the work from the event's pull request", () => {
  test('with a pull request of its own, with none, and with no work', async () => {
    const failing = world.openPull()
    world.github.addSuite(failing.head, { test: 'failure' })
    const workflow_run = {
      head_sha: failing.head,
      head_branch: 'feature',
      head_repository: { full_name: failing.from }
    }
    world.trigger('workflow_run', { workflow_run })
    world.clone('feature')
    world.git('checkout', '-b', 'auto-fix')
    const inputs = { ...STEPS_PASSED, branch_name: 'auto-fix' }
    expect((await gate(inputs)).codes).toEqual(['nothing_changed'])
    const head = world.commit({ 'fix.js': 'x' })
    world.push()
    expect(await gate(inputs)).toMatchObject({ verdict: PASS, result: { pr_number: '' } })
    world.greenPull({ number: 13, branch: 'auto-fix', base: 'feature', head })
    expect(await gate(inputs)).toMatchObject({ verdict: OPEN, codes: [], evidence: { base_ref: 'feature' } })
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_WRONG_BRANCH wrong_branch')
  })
})
