import { describe, expect, test } from '@jest/globals'
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { ORIGIN } from '../support/repository.js'
import { DECLARED, gate, useWorld, verdictOf, world } from '../support/gate.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const DIRTY = 'FAILED_DIRTY_WORKTREE uncommitted_files'

describe('uncommitted files', () => {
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

  test('what a sparse checkout leaves out is not uncommitted', async () => {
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

describe('partial clones', () => {
  const fetchWith = (filter, ...refs) => {
    world.ask('config', 'uploadpack.allowFilter', 'true')
    world.git('init')
    world.git('remote', 'add', 'origin', ORIGIN)
    world.git('config', `url.${pathToFileURL(world.remote).href}.insteadOf`, ORIGIN)
    world.git('fetch', `--filter=${filter}`, 'origin', ...refs)
  }

  test('where a treeless one lacks an object, the API answers, and nothing is fetched', async () => {
    world.publish('feature', { 'a.test.js': "test('adds', () => { expect(add(1, 2)).toBe(3) })\n" })
    fetchWith('tree:0')
    world.git('checkout', 'feature')
    world.commit({ 'a.test.js': "test.skip('adds', () => { expect(add(1, 2)).toBe(3) })\n" })
    world.push()
    const objects = world.git('count-objects', '-v')
    expect(await verdictOf(DECLARED)).toBe(PASS)
    expect(await verdictOf({ implementation_completed: 'success', verification_completed: 'true' })).toBe(
      'HOLLOW_SUCCESS checks_weakened'
    )
    expect(world.git('count-objects', '-v')).toBe(objects)
  })

  test('a sparse one that lacks its .gitignore still tells ignored files from others', async () => {
    world.onPull(world.greenPull())
    fetchWith('blob:none', '--depth=1', '+refs/pull/12/merge:refs/remotes/pull/12/merge')
    world.git('config', 'core.sparseCheckout', 'true')
    world.write({ '.git/info/sparse-checkout': 'README.md\n' })
    world.git('checkout', '--force', 'refs/remotes/pull/12/merge')
    world.write({ 'build/out.js': 'x' })
    expect(await verdictOf()).toBe('FOLLOWUP_CREATED pr_open')
    world.write({ 'stray.js': 'x' })
    expect((await gate()).reason).toBe('1 file is not committed: stray.js.')
  })
})
