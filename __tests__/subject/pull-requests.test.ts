import { describe, expect, test } from '@jest/globals'
import { clock, DECLARED, gate, needs, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { SLUG, WEB } from '../support/github-state.js'

useWorld()
const OPEN = 'FOLLOWUP_CREATED pr_open'
const NO_PULL = 'IMPLEMENTED_VERIFIED implemented_verified'
const STALE = 'FAILED_PR_METADATA_UNAVAILABLE pr_head_mismatch'

describe("the branch's own pull request", () => {
  test("is found behind pages of forks' branches of the same name", async () => {
    const head = world.work()
    world.greenPull({ head })
    for (let number = 100; number < 155; number++)
      world.openPull({ number, head, from: `fork${number}/widgets`, mergeable: 'UNKNOWN' })
    expect(await gate()).toMatchObject({ verdict: OPEN, result: { pr_number: '12' } })
  })

  test('is ambiguous when there are two, until something chooses', async () => {
    world.publish('release', {})
    const head = world.work()
    world.greenPull({ head })
    world.openPull({ head, number: 13, base: 'release' })
    expect(await verdictOf()).toBe('FAILED_PR_METADATA_UNAVAILABLE pr_ambiguous')
    expect((await gate({ base_ref: 'refs/heads/release' })).result.pr_number).toBe('13')
    expect((await gate({}, { PR_NUMBER: '12' })).result.pr_number).toBe('12')
  })

  test('is not an old one whose branch name was used again', async () => {
    const old = world.openPull({ state: 'merged', files: { 'old.js': 'x' } })
    world.ask('update-ref', 'refs/heads/main', old.head)
    world.trigger('workflow_dispatch', {}, { sha: world.publish('main', { 'later.js': 'x' }) })
    world.work()
    expect(await gate(DECLARED)).toMatchObject({ verdict: NO_PULL, result: { pr_number: '' } })
  })

  test('is not an old one at whose very head the base still stands', async () => {
    const old = world.openPull({ state: 'merged', files: { 'old.js': 'x' } })
    world.ask('update-ref', 'refs/heads/main', old.head)
    world.trigger('workflow_dispatch', {}, { sha: old.head })
    world.work()
    expect(await gate(DECLARED)).toMatchObject({ verdict: NO_PULL, result: { pr_number: '' } })
  })

  test('is its own when the base was fast-forwarded to it', async () => {
    const { head } = world.openPull({ head: world.work(), state: 'merged' })
    world.push('main')
    expect(await gate({ ...STEPS_PASSED, require: 'merge' })).toMatchObject({
      verdict: 'MERGED pr_merged',
      outputs: { subject_sha: head }
    })
  })

  test("is not a fork's that a step names for a detached HEAD", async () => {
    const pull = world.greenPull({ from: 'fork/widgets' })
    world.ask('update-ref', 'refs/pull/12/head', pull.head)
    world.clone('pull/12/head')
    expect((await gate(DECLARED, { PR_NUMBER: '12' })).codes).toEqual(['commits_not_pushed', 'claim_ignored'])
    pull.from = SLUG
    expect((await gate(DECLARED, { PR_NUMBER: '12' })).verdict).toBe(OPEN)
  })

  test('is found under a name from before a rename, in the remote or in a URL', async () => {
    world.github.formerName = 'octo/gadgets'
    world.greenPull({ head: world.work({ origin: 'https://github.com/octo/gadgets' }) })
    expect(await verdictOf({}, { GITHUB_REPOSITORY: '' })).toBe(OPEN)
    expect(await verdictOf({ pr_url: 'https://github.com/octo/gadgets/pull/12' })).toBe(OPEN)
    world.onComment(12)
    world.git('checkout', '-b', 'stray')
    world.commit({ 'more.js': 'x' })
    expect(await verdictOf()).toBe('FAILED_WRONG_BRANCH wrong_branch')
  })

  test('is merged, whatever its checks said, until more commits follow', async () => {
    const { head } = world.openPull({ head: world.work(), state: 'merged' })
    world.github.addSuite(head, { test: 'failure' })
    world.publish('main', { 'feature.js': 'feature\n' })
    expect(await verdictOf({ require: 'merge' })).toBe('MERGED pr_merged')
    world.commit({ 'late.js': 'x' })
    world.push()
    expect(await verdictOf(DECLARED)).toBe('FAILED_MEANINGFUL_DIFF commits_after_close')
  })

  test('was closed, and needs a successor that exists and is open', async () => {
    world.openPull({ head: world.work(), state: 'closed' })
    world.openPull({ number: 20, branch: 'second-try' })
    Object.assign(world.github.issues, { 30: 'open', 31: 'closed' })
    const terminal_reason = 'redone'
    expect(await verdictOf(DECLARED)).toBe('FAILED_CLOSED_UNMERGED pr_closed_unmerged')
    expect(await verdictOf({ superseded_by: `${WEB}/pull/20`, terminal_reason })).toBe('SUPERSEDED superseded')
    expect(await verdictOf({ followup: '#30' })).toBe('FOLLOWUP_CREATED followup_open')
    for (const superseded_by of ['12', '31', '99', 'https://github.com/octo/other/pull/20'])
      expect((await gate({ superseded_by, terminal_reason })).codes).toEqual(['pr_closed_unmerged', 'claim_not_proven'])
  })

  test('a follow-up neither replaces a push nor may be the trigger', async () => {
    world.work({ push: false })
    world.github.issues[30] = 'open'
    expect(await verdictOf({ followup: '30' })).toBe('FAILED_MEANINGFUL_DIFF commits_not_pushed')
    world.push()
    expect((await gate({ followup: '30' })).result).toMatchObject({
      pr_url: `${WEB}/issues/30`,
      change_request_id: '30',
      pr_number: ''
    })
    world.onComment(30, { isPull: false })
    expect(await verdictOf({ followup: '30' })).toBe('FAILED_INVALID_EVIDENCE claim_not_permitted')
  })

  test.each(['pull_request', 'merge'])('a step cannot meet require: %s by naming an issue', async (require) => {
    world.work()
    world.github.issues[30] = 'open'
    expect(await verdictOf({ markers: '{"followup": 30}', require })).toBe('FAILED_MEANINGFUL_DIFF pr_required')
  })
})

describe('a named pull request', () => {
  test('must exist, and have the expected base and head', async () => {
    const pull = world.greenPull()
    world.publish('release', {})
    expect(await verdictOf({ pr_url: `${WEB}/pull/12/files#diff`, head_sha: pull.head.slice(0, 9) })).toBe(OPEN)
    expect(await verdictOf({ pr_number: '99' })).toBe('FAILED_PR_METADATA_UNAVAILABLE metadata_unavailable')
    expect(await verdictOf({ pr_number: '12', base_ref: 'release' })).toBe(
      'FAILED_PR_METADATA_UNAVAILABLE pr_base_mismatch'
    )
    expect(await verdictOf({ pr_number: '12', head_sha: world.first })).toBe(STALE)
    world.clone()
    expect((await gate({ pr_number: '12', head_sha: 'f'.repeat(40) })).codes).toEqual(['pr_head_mismatch'])
    expect(await verdictOf({ pr_number: '12', branch_name: 'other' })).toBe('FAILED_WRONG_BRANCH wrong_branch')
    expect(await verdictOf({ pr_number: '12', require: 'merge' })).toBe('INCOMPLETE pr_not_merged')
  })

  test('that has moved past the event fails at once', async () => {
    const pull = world.onPull(world.greenPull())
    pull.head = world.publish('feature', { 'newer.js': 'x' })
    expect(await gate()).toMatchObject({ verdict: STALE, waitedMs: 0 })
  })

  test('gets the grace period to catch up with its branch', async () => {
    const pull = world.openPull({ head: world.work() })
    const head = world.commit({ 'more.js': 'x' })
    world.push()
    world.github.addSuite(head, { test: 'success' })
    expect(await gate()).toMatchObject({ verdict: STALE, waitedMs: 30_000 })
    clock.after(5000, () => (pull.head = head))
    expect(await verdictOf()).toBe(OPEN)
  })

  test('with conflicts that GitHub is still working out', async () => {
    const pull = world.onPull(world.greenPull({ mergeable: 'UNKNOWN' }))
    expect(await gate()).toMatchObject({ verdict: OPEN, codes: ['mergeability_unknown'], waitedMs: 6000 })
    clock.after(1000, () => (pull.mergeable = 'CONFLICTING'))
    expect(await verdictOf()).toBe('INCOMPLETE pr_conflicts')
  })

  test('gets the grace period to drop a conflict that this run has resolved', async () => {
    const pull = world.greenPull({ head: world.work(), mergeable: 'CONFLICTING' })
    clock.after(5000, () => (pull.mergeable = 'MERGEABLE'))
    expect(await verdictOf(STEPS_PASSED)).toBe(OPEN)
  })

  test('whose change reached the base another way is obsolete, open or closed', async () => {
    const pull = world.greenPull()
    world.publish('main', { 'feature.js': 'feature\n' })
    expect(await verdictOf({ pr_number: '12' })).toBe('CLOSED_OBSOLETE obsolete')
    pull.state = 'closed'
    expect(await verdictOf({ pr_number: '12' })).toBe('CLOSED_OBSOLETE obsolete')
  })

  test('has its one real change found behind more planning files than a comparison lists', async () => {
    const plans = Object.fromEntries(Array.from({ length: 310 }, (_, index) => [`docs/${index}.md`, 'plan']))
    const pull = world.onPull(world.greenPull({ files: plans }))
    expect(await verdictOf({ planning_paths: 'docs/**' })).toBe('HOLLOW_SUCCESS planning_only')
    pull.head = world.publish('feature', { 'zebra.js': 'x' })
    world.github.addSuite(world.onPull(pull).head, { test: 'success' })
    expect(await verdictOf({ planning_paths: 'docs/**' })).toBe(OPEN)
  })
})

describe('events', () => {
  test.each(['pull_request', 'pull_request_target', 'pull_request_review'])(
    '%s from a fork, on the checkout of the test merge',
    async (name) => {
      world.onPull(world.greenPull({ from: 'fork/widgets' }), name)
      expect(await verdictOf()).toBe(OPEN)
      world.clone('pull/12/merge')
      expect(await verdictOf()).toBe(OPEN)
    }
  )

  test('workflow_run finds the pull request of a fork by its source and commit', async () => {
    const { head } = world.greenPull({ from: 'fork/widgets' })
    world.openPull({ number: 13, from: 'second/widgets', files: { 'x.js': 'x' } })
    const run = {
      head_sha: head,
      head_branch: 'feature',
      head_repository: { full_name: 'fork/widgets' },
      pull_requests: []
    }
    world.trigger('workflow_run', { workflow_run: run })
    expect(await gate()).toMatchObject({ verdict: OPEN, result: { pr_number: '12' } })
    world.trigger('workflow_run', { workflow_run: { ...run, head_repository: { full_name: SLUG } } })
    expect(await verdictOf()).toBe('FAILED_INVALID_INPUT nothing_to_judge')
  })

  test('a merge queue needs its required checks, and a push does not', async () => {
    const sha = world.publish('queue', { 'feature.js': 'x' })
    world.github.ruleset = [{ context: 'review-bot' }]
    world.github.addSuite(sha, { test: 'success' }, { event: 'merge_group' })
    world.trigger(
      'merge_group',
      { merge_group: { head_sha: sha, head_ref: 'refs/heads/queue', base_ref: 'refs/heads/main' } },
      { sha }
    )
    expect(await verdictOf()).toBe('BLOCKED_CI ci_required_missing')
    world.trigger('push', {}, { sha, ref: 'refs/heads/queue' })
    expect(await verdictOf({ require: 'merge' })).toBe(NO_PULL)
  })

  test('a tag is judged at its commit, and needs a check', async () => {
    world.trigger('push', { after: 'f'.repeat(40) }, { ref: 'refs/tags/v1' })
    expect(await verdictOf()).toBe('BLOCKED_CI ci_no_checks')
    expect(await verdictOf({ allow_no_checks: 'true' })).toBe(NO_PULL)
  })

  test('a stacked pull request follows the rules of the base of its stack', async () => {
    world.publish('below', { 'below.js': 'x' })
    world.github.ruleset = [{ context: 'audit' }]
    const pull = world.onPull(world.greenPull({ base: 'below' }))
    expect(await verdictOf()).toBe(OPEN)
    world.onPull(pull, 'pull_request', { stack: { base: { ref: 'main' } } })
    expect(await verdictOf()).toBe('BLOCKED_CI ci_required_missing')
  })

  test('work that follows a merged pull request stands on its own', async () => {
    world.onPull(world.openPull({ state: 'merged', branch: 'old' }))
    world.work({ files: { 'backport.js': 'x' } })
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: NO_PULL, result: { pr_number: '' } })
  })

  test('needs are judged from the event alone, with no token', async () => {
    const inputs = { needs: needs({ test: 'success', docs: 'skipped' }), allowed_skips: 'doc*', token: '' }
    world.trigger('deployment_status', { workflow: null, workflow_run: null })
    expect(await verdictOf(inputs)).toBe(NO_PULL)
    world.trigger('push')
    expect(await verdictOf(inputs)).toBe(NO_PULL)
    world.onPull(world.openPull())
    world.clone('pull/12/merge')
    expect(await verdictOf(inputs)).toBe(OPEN)
    expect(await verdictOf({ ...inputs, allowed_skips: '' })).toBe('BLOCKED_CI ci_needs_failed')
    expect(await verdictOf({ ...inputs, ignore_checks: 'test' })).toBe(OPEN)
    expect(await verdictOf({ ...inputs, needs: needs({ docs: 'cancelled' }) })).toBe('BLOCKED_CI ci_needs_failed')
    expect(world.github.requests).toEqual([])
  })

  test('GitHub Enterprise Server has its own host and paths', async () => {
    world.greenPull({ head: world.work({ origin: 'git@git.example.com:octo/widgets.git' }) })
    const server = {
      GITHUB_SERVER_URL: 'https://git.example.com',
      GITHUB_API_URL: `${await world.github.url()}/api/v3`
    }
    expect(await verdictOf({}, server)).toBe(OPEN)
    expect(new Set(world.github.requests.map(({ path }) => path.split('/repos')[0]))).toEqual(
      new Set(['/api/graphql', '/api/v3'])
    )
  })
})
