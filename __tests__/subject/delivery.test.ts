import { describe, expect, test } from '@jest/globals'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DECLARED, gate, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const HOLLOW = 'HOLLOW_SUCCESS nothing_changed'
const OTHER_HOST = 'https://gitlab.example.com/octo/widgets.git'

describe('delivery', () => {
  test('commits that were never pushed are not done', async () => {
    world.work({ push: false })
    expect(await gate(DECLARED)).toMatchObject({
      verdict: 'FAILED_MEANINGFUL_DIFF commits_not_pushed',
      next: expect.stringContaining('git push origin HEAD:refs/heads/feature')
    })
    expect(await verdictOf({ ...DECLARED, require: 'commit' })).toBe(PASS)
  })

  test('a push that left no tracking ref is found through the API, and a later commit is not', async () => {
    world.work({ push: false })
    world.push('feature', { tracked: false })
    expect(await verdictOf(DECLARED)).toBe(PASS)
    expect(await verdictOf({ ...DECLARED, require: 'pull_request' })).toBe('FAILED_MEANINGFUL_DIFF pr_required')
    world.commit({ 'more.js': 'x' })
    expect(await verdictOf(DECLARED)).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
  })

  test('commits on the local base that went to another branch are on that branch', async () => {
    world.clone()
    const head = world.commit()
    expect(await verdictOf(DECLARED)).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
    world.push('bot/update')
    world.greenPull({ head, branch: 'bot/update' })
    expect(await verdictOf({ ...DECLARED, branch_name: 'bot/update' })).toBe('FOLLOWUP_CREATED pr_open')
  })

  test('a copy on another branch or another remote does not deliver a branch', async () => {
    world.publish('feature', { 'old.js': 'x' })
    world.clone('feature')
    world.commit()
    world.push('scratch')
    world.git('remote', 'add', 'backup', world.elsewhere)
    world.git('update-ref', 'refs/remotes/backup/feature', 'HEAD')
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
  })

  test('a branch with a history of its own, such as gh-pages, is work like any other', async () => {
    world.clone()
    world.git('checkout', '--orphan', 'gh-pages')
    world.commit()
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(PASS)
    world.publish('gh-pages', { 'index.html': 'old' })
    rmSync(join(world.workspace, '.git'), { recursive: true })
    for (const name of readdirSync(world.workspace)) rmSync(join(world.workspace, name))
    world.clone('gh-pages')
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
    world.commit({ 'index.html': 'new' })
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(PASS)
  })

  test('the wrong branch is listed beside other blockers', async () => {
    world.work()
    world.write({ stray: 'x' })
    expect((await gate({ ...DECLARED, branch_name: 'release' })).codes).toEqual(['uncommitted_files', 'wrong_branch'])
  })

  test("another provider's remote causes no request, and its link proves nothing", async () => {
    world.work({ origin: OTHER_HOST })
    const pr_url = 'https://gitlab.example.com/octo/widgets/-/merge_requests/3'
    expect(await gate({ ...STEPS_PASSED, pr_url })).toMatchObject({
      verdict: PASS,
      codes: ['claim_ignored'],
      result: { pr_url: '' }
    })
    expect(await verdictOf({ ...DECLARED, pr_url, publish_state_reached: 'true' })).toBe(
      'FAILED_INVALID_EVIDENCE claim_not_proven'
    )
    expect(world.github.requests).toEqual([])
  })

  test('with no remote, a commit is as far as work can get', async () => {
    world.work({ push: false })
    world.git('remote', 'remove', 'origin')
    expect(await verdictOf(STEPS_PASSED)).toBe(PASS)
  })

  test('a commit on a base that only the checkout has is not pushed', async () => {
    world.clone('main', { origin: OTHER_HOST })
    world.git('update-ref', '-d', 'refs/remotes/origin/main')
    world.commit()
    expect(await verdictOf(STEPS_PASSED)).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
  })

  test('a branch that merely contains HEAD is not where its work went, unless this checkout made HEAD', async () => {
    const older = world.publish('colleague', { 'a.js': 'one' })
    world.greenPull({ branch: 'colleague' })
    world.clone('main', { deep: true })
    world.git('checkout', '-b', 'mine', older)
    expect(await gate(DECLARED)).toMatchObject({
      verdict: 'FAILED_MEANINGFUL_DIFF commits_not_pushed',
      result: { pr_number: '' }
    })
    world.commit({ 'b.js': 'x' })
    world.push('renamed')
    world.publish('renamed', { 'c.js': 'x' }, minutesAgo(0))
    world.git('fetch', world.remote, 'renamed:refs/remotes/origin/renamed')
    expect(await verdictOf(DECLARED)).toBe(PASS)
  })

  test('the git command that is printed for a detached HEAD works', async () => {
    world.clone()
    world.git('checkout', '--detach')
    const head = world.commit()
    const [refspec] = /HEAD:refs\S+(?=\.$)/.exec((await gate(DECLARED)).next)
    world.git('push', world.remote, refspec)
    expect(world.ask('rev-parse', refspec.slice('HEAD:'.length))).toBe(head)
  })
})
