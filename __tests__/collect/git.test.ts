import { describe, expect, test } from '@jest/globals'
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DECLARED, gate, NO_DIFF, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const DIRTY = 'FAILED_DIRTY_WORKTREE uncommitted_files'
const HOLLOW = 'HOLLOW_SUCCESS nothing_changed'
const OTHER_HOST = 'https://gitlab.example.com/octo/widgets.git'

describe('dirt', () => {
  test('staged, modified and untracked files are named, whatever the settings hide', async () => {
    world.work()
    world.git('config', 'status.showUntrackedFiles', 'no')
    world.write({ 'staged.js': 'x' })
    world.git('add', 'staged.js')
    world.write({ 'app.js': 'edited', 'deep/née.txt': 'x', 'build/ignored.js': 'x' })
    expect((await gate(DECLARED)).reason).toBe('3 files are not committed: app.js, staged.js, deep/née.txt.')
  })

  test.each(['--assume-unchanged', '--skip-worktree'])('%s hides neither an edit nor a deletion', async (flag) => {
    world.work()
    world.git('update-index', flag, 'app.js')
    expect(await verdictOf(DECLARED)).toBe(PASS)
    world.write({ 'app.js': 'edited' })
    expect(await verdictOf(DECLARED)).toBe(DIRTY)
    world.write({ 'app.js': null })
    expect(await verdictOf(DECLARED)).toBe(DIRTY)
  })

  test('what a sparse checkout leaves out is not dirt', async () => {
    world.work({ files: { 'kept/a.js': 'a', 'dropped/b.js': 'b' } })
    world.git('sparse-checkout', 'set', 'kept')
    expect(existsSync(join(world.workspace, 'dropped'))).toBe(false)
    expect(await verdictOf(DECLARED)).toBe(PASS)
  })

  test('line-end conversion and core.fileMode are honoured', async () => {
    world.work({ files: { '.gitattributes': '*.js text eol=crlf\n' } })
    world.write({ 'app.js': null })
    world.git('checkout', 'app.js')
    world.git('update-index', '--assume-unchanged', 'app.js')
    world.git('config', 'core.fileMode', 'false')
    chmodSync(join(world.workspace, 'README.md'), 0o755)
    expect(readFileSync(join(world.workspace, 'app.js'), 'utf8')).toContain('\r\n')
    expect(await verdictOf(DECLARED)).toBe(PASS)
  })

  test('a submodule that is set to be ignored still counts', async () => {
    world.work()
    world.git('-c', 'protocol.file.allow=always', 'submodule', 'add', world.remote, 'vendor')
    world.commit({})
    world.push()
    world.git('config', 'submodule.vendor.ignore', 'all')
    expect(await verdictOf(DECLARED)).toBe(PASS)
    world.write({ 'vendor/app.js': 'edited' })
    expect(await verdictOf(DECLARED)).toBe(DIRTY)
  })

  test('a merge in progress is unfinished even with a clean tree', async () => {
    world.publish('other', {})
    world.work({ deep: true })
    world.git('merge', '--no-commit', 'origin/other')
    expect(await verdictOf(DECLARED)).toBe('FAILED_DIRTY_WORKTREE operation_in_progress')
  })

  test('excused files are listed, and files that inputs name need no excuse', async () => {
    world.work()
    world.write({ 'out/.cache/x': 'x', 'markers.json': '{}', 'story.md': 'Done.' })
    const run = await gate({
      ...DECLARED,
      ignore_uncommitted: './out/',
      markers_file: 'markers.json',
      narrative_file: 'story.md'
    })
    expect(run.verdict).toBe(PASS)
    expect(run.shown).toContain('excused `out/.cache/x`')
  })

  test('with repo_path, globs may start at the workspace or at the repository', async () => {
    world.work()
    world.write({ 'out/x': 'x' })
    world.git('worktree', 'add', '--force', 'build/task', 'feature')
    world.write({ 'build/task/tmp/x': 'x' })
    for (const ignore_uncommitted of ['tmp/', 'build/task/tmp/'])
      expect(await verdictOf({ ...DECLARED, repo_path: 'build/task', ignore_uncommitted })).toBe(PASS)
    expect(await verdictOf({ ...DECLARED, repo_path: 'build/task' })).toBe(DIRTY)
  })
})

describe('meaningful diff', () => {
  test('an empty commit and a reverted change are none', async () => {
    world.work({ files: {} })
    expect(await verdictOf(DECLARED)).toBe(HOLLOW)
    world.commit()
    world.git('revert', '--no-edit', 'HEAD')
    world.push()
    expect(await verdictOf(DECLARED)).toBe(HOLLOW)
    expect(await verdictOf(NO_DIFF)).toBe('CLOSED_OBSOLETE obsolete')
    world.github.fault = () => ({ status: 503 })
    expect(await verdictOf(STEPS_PASSED)).toBe(HOLLOW)
  })

  test('being behind is none', async () => {
    world.publish('main', { 'later.js': 'x' })
    world.clone('main', { deep: true })
    world.git('checkout', '-b', 'old', 'HEAD~2')
    expect(await verdictOf(DECLARED)).toBe(HOLLOW)
  })

  test('a squash merge is none, even after the base edits the same file again', async () => {
    world.publish('feature', { 'app.js': 'ONE\ntwo\nthree\nfour\nfive\nsix\nseven\n' })
    world.publish('main', { 'app.js': 'ONE\ntwo\nthree\nfour\nfive\nsix\nSEVEN\n' })
    world.clone('feature', { deep: true })
    expect(await verdictOf()).toBe('CLOSED_OBSOLETE obsolete')
  })

  test('a conflicting edit remains', async () => {
    world.publish('feature', { 'app.js': 'ours\n' })
    world.publish('main', { 'app.js': 'theirs\n' })
    world.clone('feature', { deep: true })
    expect(await verdictOf()).toBe('FAILED_IMPLEMENTATION implementation_not_declared')
  })

  test('a shallow clone learns of a squash merge from the API', async () => {
    world.work()
    world.publish('main', { 'feature.js': 'feature\n', 'other.js': 'x' })
    expect(await verdictOf()).toBe('CLOSED_OBSOLETE obsolete')
  })

  test('unpushed work is still measured after the base has moved on', async () => {
    world.work({ push: false })
    world.publish('main', { 'other.js': 'x' })
    expect(await verdictOf({ ...DECLARED, require: 'commit' })).toBe(PASS)
  })

  test('with another provider, a base that was not fetched is named', async () => {
    world.publish('feature', { 'feature.js': 'x' })
    world.clone('feature', { origin: OTHER_HOST })
    expect((await gate(DECLARED)).next).toContain('fetch-depth: 0')
    world.git('fetch', '--depth', '1', pathToFileURL(world.remote).href, 'main:refs/remotes/origin/main')
    expect(await verdictOf(DECLARED)).toBe('FAILED_MISSING_TOOLING git_unavailable')
  })
})

describe('delivery', () => {
  test('commits that were never pushed are not done', async () => {
    world.work({ push: false })
    expect(await gate(DECLARED)).toMatchObject({
      verdict: 'FAILED_MEANINGFUL_DIFF commits_not_pushed',
      next: expect.stringContaining('git push origin HEAD:feature')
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
})

describe('reading', () => {
  test('writes nothing to the repository, and runs none of its programs', async () => {
    world.publish('feature', {
      'app.js': 'ONE\ntwo\nthree\nfour\nfive\nsix\nseven\n',
      '.gitattributes': '* merge=trap diff=trap\n'
    })
    world.publish('main', { 'app.js': 'one\ntwo\nthree\nfour\nfive\nsix\nSEVEN\n' })
    world.clone('feature', { deep: true })
    world.git('update-index', '--assume-unchanged', 'README.md')
    const trap = world.scratch('hooks/post-index-change', '#!/bin/sh\ntouch "$HOME/sprung"\n')
    chmodSync(trap, 0o755)
    for (const key of ['core.fsmonitor', 'merge.trap.driver', 'diff.trap.textconv', 'diff.external'])
      world.git('config', key, trap)
    world.git('config', 'core.hooksPath', join(world.root, 'hooks'))
    const gitDir = join(world.workspace, '.git')
    const snapshot = () =>
      readdirSync(gitDir, { recursive: true }).map((name) => [name, statSync(join(gitDir, name)).mtimeMs])
    const before = snapshot()
    expect(await verdictOf(DECLARED)).toBe(PASS)
    expect(snapshot()).toEqual(before)
    expect(existsSync(join(world.root, 'sprung'))).toBe(false)
  })

  test('another owner, and a dead token in origin', async () => {
    world.work({ origin: 'https://x-access-token:revoked-secret@github.com/octo/widgets.git' })
    const run = await gate(DECLARED, { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' })
    expect(run.verdict).toBe(PASS)
    expect(JSON.stringify(run)).not.toContain('revoked-secret')
  })

  test('a broken repository is never clean', async () => {
    world.work()
    rmSync(join(world.workspace, '.git/objects'), { recursive: true })
    expect(await verdictOf(DECLARED)).toBe('FAILED_MISSING_TOOLING git_unavailable')
  })

  test('a branch with no commit is named as such', async () => {
    world.git('init')
    expect((await gate(DECLARED)).reason).toContain('no commit yet')
  })

  test('a repository around the workspace is not its checkout', async () => {
    world.gitIn(world.root, ['init'])
    expect(await verdictOf(DECLARED)).toBe('FAILED_INVALID_INPUT nothing_to_judge')
  })
})
