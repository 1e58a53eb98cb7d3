import { describe, expect, test } from '@jest/globals'
import { pathToFileURL } from 'node:url'
import { DECLARED, gate, needs, NO_DIFF, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const HOLLOW = 'HOLLOW_SUCCESS nothing_changed'
const OTHER_HOST = 'https://gitlab.example.com/octo/widgets.git'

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

  test('a shallow clone that shows an older fork than the true one leaves the answer to the API', async () => {
    const tree = `${world.first}^{tree}`
    const aside = world.ask('commit-tree', '-m', 'aside', '-p', world.first, tree)
    const fork = world.publish('main', { 'theirs.js': 'one' })
    const edge = world.publish('main', { 'theirs.js': 'two' })
    world.ask(
      'update-ref',
      'refs/heads/main',
      world.ask('commit-tree', '-m', 'merge', '-p', edge, '-p', aside, `${edge}^{tree}`)
    )
    world.clone('main', { deep: true })
    world.git('checkout', '-b', 'feature', fork)
    world.commit({})
    world.push()
    world.write({ '.git/shallow': `${edge}\n` })
    expect(world.git('merge-base', 'HEAD', 'origin/main')).toBe(world.first)
    expect(await verdictOf(DECLARED)).toBe(HOLLOW)
  })

  test('files that inputs name are none, on a branch or in a pull request', async () => {
    const head = world.work({ files: { 'junit.xml': '<testsuite><testcase name="a"/></testsuite>' } })
    expect(await verdictOf({ ...STEPS_PASSED, test_reports: 'junit.xml' })).toBe(HOLLOW)
    world.greenPull({ head })
    expect(await verdictOf({ ...DECLARED, test_reports: 'junit.xml' })).toBe(HOLLOW)
  })

  test('planning_paths can demand a change in one folder, and the summary names the files', async () => {
    const inputs = { ...STEPS_PASSED, planning_paths: '**, !src/**' }
    world.work({ files: { 'NOTES.md': 'It cannot be done.' } })
    expect(await verdictOf(inputs)).toBe('HOLLOW_SUCCESS planning_only')
    world.commit({ 'src/a.js': 'x' })
    world.push()
    expect(await gate(inputs)).toMatchObject({ verdict: PASS, shown: expect.stringContaining('`src/a.js`') })
  })

  test('a payload that counts no files is checked, where that is possible', async () => {
    const inputs = { needs: needs({ test: 'success' }) }
    world.onPull(world.openPull(), 'pull_request', { changed_files: 0, mergeable: false })
    expect(await verdictOf(inputs)).toBe('FOLLOWUP_CREATED pr_open')
    expect(await verdictOf({ ...inputs, token: '' })).toBe(HOLLOW)
  })

  test('a comparison that GitHub cannot make yet is asked for again, and one that it refuses is left to git', async () => {
    world.publish('agent/1', { 'a.js': 'x' })
    let misses = 5
    world.github.fault = ({ path }) => (path.includes('/compare/') && misses-- > 0 ? { status: 404 } : undefined)
    expect(await verdictOf({ ...STEPS_PASSED, branch_name: 'agent/1', start_sha: world.first })).toBe(PASS)
    world.work()
    world.publish('main', { 'later.js': 'x' })
    world.github.fault = ({ path }) => (path.includes('/compare/') ? { status: 422 } : undefined)
    expect(await verdictOf(STEPS_PASSED)).toBe(PASS)
  })

  test.each([
    ['on the base', () => (world.clone(), { start_sha: world.ask('rev-parse', 'main~1') })],
    [
      'in a merged pull request',
      () => (world.openPull({ state: 'merged' }), { pr_number: '12', start_sha: world.first })
    ]
  ])('work %s that cannot be measured is not taken for no work', async (_, prepare) => {
    const inputs = { ...STEPS_PASSED, ...prepare(), no_diff_reason: 'may be idle', checks_timeout: '0' }
    world.github.fault = ({ path }) => (path.includes('/compare/') ? { status: 503 } : undefined)
    expect(await verdictOf(inputs)).toBe('FAILED_PR_METADATA_UNAVAILABLE metadata_unavailable')
  })
})
