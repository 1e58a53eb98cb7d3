import { beforeEach, describe, expect, test } from '@jest/globals'
import { clock, DECLARED, gate, needs, useWorld, verdictOf, world } from '../../support/gate.js'
import { ACTIONS_APP } from '../../support/github-state.js'
import { minutesAgo } from '../../support/repository.js'

useWorld()
const OPEN = 'FOLLOWUP_CREATED pr_open'
const FAILED = 'BLOCKED_CI ci_failed'
const PENDING = 'BLOCKED_CI ci_pending'
const MISSING = 'BLOCKED_CI ci_required_missing'
const NONE = 'BLOCKED_CI ci_no_checks'

let sha
beforeEach(() => void (sha = world.onPull(world.openPull()).head))
const run = (jobs, more = {}) => world.github.addSuite(sha, jobs, more)
const green = () => run({ test: 'success' }, { workflow: 'Green' })
const atOnce = (inputs = {}) => verdictOf({ checks_timeout: '0', ...inputs })
const many = (count, prefix) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix} ${index}`, 'success']))

describe('results', () => {
  test('only success, neutral and skipped pass, and only success verifies', async () => {
    const [job] = run({ maybe: 'success' }).jobs
    const verdicts = {
      success: OPEN,
      neutral: NONE,
      skipped: NONE,
      queued: PENDING,
      waiting: PENDING,
      cancelled: FAILED,
      timed_out: FAILED,
      stale: FAILED,
      action_required: FAILED
    }
    for (const [result, expected] of Object.entries(verdicts)) {
      job.result = result
      expect([result, await atOnce()]).toEqual([result, expected])
    }
  })

  test('commit statuses count beside check runs', async () => {
    green()
    for (const [state, expected] of Object.entries({ error: FAILED, expected: PENDING, success: OPEN })) {
      world.github.setStatus(sha, 'test', state)
      expect([state, await atOnce()]).toEqual([state, expected])
    }
  })

  test('a failure is found on the last page of jobs and of suites', async () => {
    const { jobs } = run(many(230, 'shard'))
    for (let index = 0; index < 60; index++) run({ test: 'success' }, { workflow: `W${index}` })
    expect(await atOnce()).toBe(OPEN)
    jobs.at(-1).result = 'failure'
    world.github.suites.at(-1).jobs[0].result = 'failure'
    expect((await gate()).reason).toBe('CI / shard 229, W59 / test failed on pull request #12.')
  })

  test('checks and statuses on the test merge count', async () => {
    green()
    const merge = world.github.testMerge(world.github.pulls[0])
    world.github.setStatus(merge, 'merge build', 'pending')
    clock.after(40_000, () => world.github.setStatus(merge, 'merge build', 'failure'))
    expect(await gate()).toMatchObject({ verdict: FAILED, reason: expect.stringContaining('merge build') })
    world.github.statuses = []
    world.github.addSuite(merge, { scan: 'failure' }, { app: 5 })
    expect(await atOnce()).toBe(FAILED)
  })

  test('a missing check is noticed when it is the first on the test merge', async () => {
    green()
    world.github.ruleset = [{ context: 'merge build' }]
    clock.after(40_000, () =>
      world.github.setStatus(world.github.testMerge(world.github.pulls[0]), 'merge build', 'success')
    )
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs < 44_000]).toEqual([OPEN, true])
  })

  test.each(['suites', 'jobs'])('a list of %s that loses an item between two pages is read again', async (kind) => {
    const list = kind === 'jobs' ? run(many(150, 'shard')).jobs : world.github.suites
    if (kind === 'suites') for (let index = 0; index < 60; index++) run({ test: 'success' }, { workflow: `W${index}` })
    const [firstOfNextPage] = kind === 'jobs' ? [list[100]] : list[50].jobs
    firstOfNextPage.result = 'failure'
    let queries = 0
    world.github.fault = ({ path }) => void (path === '/graphql' && ++queries === 2 && list.splice(3, 1))
    expect(await atOnce()).toBe(FAILED)
  })

  test('more suites than the limit are refused at the first page', async () => {
    for (let index = 0; index < 2001; index++) run({})
    expect(await gate()).toMatchObject({
      verdict: 'BLOCKED_CI ci_unavailable',
      reason: expect.stringContaining('2000 check suites'),
      waitedMs: 0
    })
    expect(world.github.requests.filter(({ path }) => path === '/graphql')).toHaveLength(1)
  })

  test('runs of other events are ignored, except code scanning and what is expected', async () => {
    green()
    run({ nightly: 'failure' }, { event: 'schedule' })
    run({ update: 'failure' }, { event: 'dynamic', workflow: 'Dependabot', path: 'dependabot/updates' })
    run({}, { app: 5 })
    expect(await atOnce()).toBe(OPEN)
    expect(await atOnce({ expect_checks: 'nightly' })).toBe(FAILED)
    run({ analyze: 'failure' }, { event: 'dynamic', workflow: 'CodeQL', path: 'github-code-scanning/codeql' })
    expect(await atOnce()).toBe(FAILED)
  })

  test('a run counts where its jobs do not tell its story', async () => {
    green()
    const suite = run({ build: 'success' }, { result: 'in_progress' })
    expect(await atOnce()).toBe(PENDING)
    suite.result = 'cancelled'
    expect(await atOnce()).toBe(FAILED)
    Object.assign(suite, { jobs: [], result: 'startup_failure' })
    expect(await gate()).toMatchObject({ verdict: 'BLOCKED_CI ci_startup_failure', waitedMs: 0 })
    suite.result = 'action_required'
    expect(await gate()).toMatchObject({ verdict: 'BLOCKED_CI ci_awaiting_approval', waitedMs: 0 })
    expect(await gate(DECLARED)).toMatchObject({ verdict: OPEN, codes: ['ci_awaiting_approval'] })
    expect(await atOnce({ ...DECLARED, expect_checks: 'test' })).toBe('BLOCKED_CI ci_awaiting_approval')
  })
})

describe('identity', () => {
  test.each([
    ['another workflow', { workflow: 'Other' }],
    ['a workflow file of the same name', { path: 'copy.yml' }],
    ['another event', { event: 'push' }],
    ['another app', { app: 5 }]
  ])('a success in %s does not replace a failure', async (_, difference) => {
    run({ test: 'failure' })
    run({ test: 'success' }, difference)
    expect(await atOnce()).toBe(FAILED)
  })

  test('a failure waits for a newer run of its workflow, and stands unless a check of its name replaces it', async () => {
    run({ test: 'failure', posted: 'failure', slow: 'cancelled' })
    const newer = run({})
    expect(await atOnce()).toBe(PENDING)
    world.github.addJob(newer, 'test', 'success')
    expect((await gate()).reason).toBe('CI / posted failed on pull request #12.')
    world.github.addJob(newer, 'posted', 'success')
    expect(await atOnce()).toBe(OPEN)
  })

  test('a success waits for a newer run too', async () => {
    run({ build: 'success', test: 'success' })
    run({ build: 'in_progress' })
    world.github.ruleset = [{ context: 'test' }]
    expect([await atOnce({ checks: 'required' }), await atOnce({ ignore_checks: 'build' })]).toEqual([PENDING, PENDING])
  })

  test('a re-run counts, though GitHub keeps it in its old suite', async () => {
    const older = run({})
    const [newer] = run({ test: 'success' }).jobs
    const rerun = world.github.addJob(older, 'test', 'failure')
    expect(await atOnce()).toBe(FAILED)
    Object.assign(rerun, { result: 'in_progress' })
    Object.assign(newer, { result: 'cancelled' })
    expect(await atOnce()).toBe(PENDING)
    rerun.result = 'success'
    expect(await atOnce()).toBe(OPEN)
  })

  test('a run that was cancelled before its first job yields only to a later re-run', async () => {
    const [job] = run({ test: 'success' }).jobs
    run({}, { result: 'cancelled', createdAt: Date.now() - 300_000 })
    expect(await atOnce()).toBe(FAILED)
    job.startedAt = Date.now() - 200_000
    expect(await atOnce()).toBe(OPEN)
  })

  test('a cancelled job stands if the newer run only skipped it', async () => {
    green()
    run({ e2e: 'cancelled' })
    run({ e2e: 'skipped' })
    expect(await atOnce()).toBe(FAILED)
  })

  test.each([
    ['a job', 'e2e', 'e2e', 'skipped'],
    ['a job that GraphQL calls neutral', 'e2e', 'e2e', 'neutral'],
    ['a matrix', 'e2e (linux, 20)', 'e2e', 'skipped'],
    ['a matrix with its own name', 'e2e on linux', 'e2e on ${{ matrix.os }}', 'skipped'],
    ['a reusable workflow', 'e2e / browser', 'e2e', 'skipped']
  ])('the skip of %s does not replace its failure', async (_, failed, skipped, result) => {
    const older = run({ [failed]: 'failure', lint: 'failure' })
    run({ [skipped]: result, lint: 'success' })
    run({ [skipped]: result, lint: 'success' })
    expect((await gate()).reason).toBe(`CI / ${failed} failed on pull request #12.`)
    older.jobs[0].result = 'success'
    expect(await atOnce()).toBe(OPEN)
  })

  test('a run that was skipped whole replaces nothing', async () => {
    green()
    const older = run({ build: 'success' }, { result: 'in_progress' })
    run({}, { result: 'skipped' })
    expect(await atOnce()).toBe(PENDING)
    run({ build: 'skipped', label: 'success' })
    expect(await atOnce()).toBe(PENDING)
    older.result = 'success'
    expect(await atOnce()).toBe(OPEN)
  })

  test("another app's newest check run stands", async () => {
    const suite = run({ scan: 'failure' }, { app: 5, isPrivateApp: true })
    world.github.addJob(suite, 'scan', 'skipped')
    expect(await atOnce()).toBe(FAILED)
    world.github.addJob(suite, 'scan', 'success')
    expect(await atOnce()).toBe(OPEN)
  })
})

describe('required checks', () => {
  test('come from rulesets and classic protection together', async () => {
    green()
    world.github.ruleset = [{ context: 'audit' }, { context: 'done' }]
    world.github.protection = [{ context: 'licence', app_id: -1 }]
    expect((await gate({ checks_timeout: '0' })).reason).toBe(
      'The required checks audit, licence never reported on pull request #12.'
    )
    expect(await atOnce({ ignore_checks: 'audit, licence' })).toBe(OPEN)
  })

  test('must come from their pinned app, even a private one', async () => {
    green()
    world.github.ruleset = [{ context: 'test', integration_id: 5 }]
    expect(await atOnce()).toBe(MISSING)
    run({ test: 'success' }, { app: 5, isPrivateApp: true })
    expect(await atOnce()).toBe(OPEN)
  })

  test('that are pinned to Actions accept only a status that Actions posted', async () => {
    world.github.protection = [{ context: 'title', app_id: ACTIONS_APP }]
    world.github.setStatus(sha, 'title', 'success')
    expect(await atOnce()).toBe(MISSING)
    world.github.setStatus(sha, 'title', 'success', { creator: 'github-actions' })
    expect(await atOnce()).toBe(OPEN)
  })

  test('still block when they fail, though they are ignored', async () => {
    green()
    const [job] = run({ audit: 'in_progress' }).jobs
    world.github.ruleset = [{ context: 'audit' }]
    expect(await atOnce({ ignore_checks: 'CI' })).toBe(OPEN)
    job.result = 'failure'
    expect(await atOnce({ ignore_checks: 'CI' })).toBe(FAILED)
  })

  test('include expected ones, unless a single job is ignored within an expected workflow', async () => {
    run({ test: 'success', flaky: 'failure' })
    expect(await atOnce({ expect_checks: 'CI', ignore_checks: '*' })).toBe(FAILED)
    expect(await atOnce({ expect_checks: 'CI / flaky', ignore_checks: 'flaky' })).toBe(FAILED)
    expect(await atOnce({ expect_checks: 'CI', ignore_checks: 'flaky' })).toBe(OPEN)
  })

  test('that a glob names are not all in while their run is between jobs', async () => {
    run({ 'e2e (a)': 'success' }, { result: 'in_progress', event: 'workflow_dispatch' })
    expect(await atOnce({ expect_checks: 'e2e *' })).toBe(PENDING)
    expect(await atOnce({ expect_checks: 'e2e (a)' })).toBe(OPEN)
  })

  test("are not the gate's own when another app must report that name", async () => {
    green()
    world.github.ruleset = [{ context: 'done', integration_id: 5 }]
    expect(await atOnce()).toBe(MISSING)
  })

  test('are all that checks: required reads, and there must be one', async () => {
    run({ test: 'success', extra: 'failure', slow: 'in_progress' })
    expect(await atOnce({ checks: 'required' })).toBe(NONE)
    world.github.ruleset = [{ context: 'test' }]
    expect(await atOnce({ checks: 'required' })).toBe(OPEN)
  })

  test('are not excused by allow_no_checks or a marker', async () => {
    world.github.ruleset = [{ context: 'test' }]
    expect(await gate({ ...DECLARED, allow_no_checks: 'true' })).toMatchObject({ verdict: MISSING, waitedMs: 30_000 })
  })

  test('that were all skipped, or that a wildcard hides, earn a warning', async () => {
    green()
    run({ unit: 'skipped' })
    expect(await gate({ expect_checks: 'unit' })).toMatchObject({ verdict: OPEN, codes: ['required_checks_skipped'] })
    expect((await gate({ expect_checks: 'unit, test' })).codes).toEqual([])
    world.github.ruleset = [{ context: 'audit' }]
    expect(await gate({ ignore_checks: 'a*' })).toMatchObject({ verdict: OPEN, codes: ['required_check_hidden'] })
    expect((await gate({ ignore_checks: 'audit' })).codes).toEqual([])
  })

  test('are not advised to be ignored, as other failed checks are', async () => {
    run({ unit: 'failure' })
    expect((await gate()).next).toContain('ignore_checks')
    world.github.ruleset = [{ context: 'unit' }]
    expect((await gate()).next).not.toContain('ignore_checks')
  })

  test('cannot exist on the free plan, but any other refusal is no answer', async () => {
    green()
    world.github.rulesetRefusal = 'Upgrade to GitHub Pro or make this repository public to enable this feature.'
    expect(await atOnce()).toBe(OPEN)
    world.github.rulesetRefusal = 'Your IP address is not on the allow list.'
    expect(await atOnce()).toBe('BLOCKED_CI ci_unavailable')
  })

  test('may be expected by check, workflow, glob or needs job', async () => {
    green()
    world.github.setStatus(sha, 'ci/circleci: build', 'success')
    expect(
      await atOnce({
        expect_checks: 'Green, Green / test, ci/circleci: *, lint',
        checks: 'all',
        needs: needs({ lint: 'success' })
      })
    ).toBe(OPEN)
    expect(await atOnce({ expect_checks: 'te.t' })).toBe(MISSING)
  })
})

describe('the gate itself', () => {
  test.each([true, false])(
    'is not waited for, nor is its twin, but its siblings are (check_run_id given: %s)',
    async (hasId) => {
      const inputs = hasId ? {} : { check_run_id: '' }
      green()
      run({ done: 'in_progress' }, { workflow: 'Gate', event: 'push' })
      run({ done: 'failure' }, { workflow: 'Gate', event: 'pull_request_review' })
      expect(await atOnce(inputs)).toBe(OPEN)
      world.github.addJob(world.ownRun, 'sibling', 'in_progress')
      expect((await gate({ ...inputs, checks_timeout: '0' })).reason).toBe(
        'Gate / sibling had not finished on pull request #12.'
      )
    }
  )

  test('does not wait for a run of its lone workflow that is queued behind it', async () => {
    green()
    const twin = run({}, { workflow: 'Gate' })
    expect(await atOnce()).toBe(OPEN)
    twin.result = 'startup_failure'
    expect(await atOnce()).toBe('BLOCKED_CI ci_startup_failure')
  })

  test('answers for its siblings until a newer run repeats them', async () => {
    green()
    world.github.addJob(world.ownRun, 'sibling', 'failure')
    expect(await atOnce()).toBe(FAILED)
    const newer = run({ done: 'in_progress' }, { workflow: 'Gate' })
    expect(await atOnce()).toBe(PENDING)
    world.github.addJob(newer, 'sibling', 'success')
    expect(await atOnce()).toBe(OPEN)
  })

  test('is not a job of the same name in another workflow', async () => {
    run({ test: 'success', done: 'failure' })
    expect(await atOnce()).toBe(FAILED)
  })

  test('knows its twin on a commit that its own run pushed', async () => {
    const [pull] = world.github.pulls
    sha = pull.head = world.publish('feature', { 'fix.js': 'x' }, minutesAgo(0))
    run({ done: 'in_progress' }, { workflow: 'Gate' })
    expect(await atOnce({ implementation_completed: 'success', verification_completed: 'success' })).toBe(OPEN)
  })

  test('says so when it cannot tell itself from a sibling', async () => {
    green()
    world.github.addJob(world.ownRun, 'sibling', 'in_progress').runner = 'runner 1'
    expect((await gate({ check_run_id: '' })).reason).toContain('pass check_run_id')
  })
})

describe('cost', () => {
  test.each([
    ['the event', {}],
    ['the event, with no check_run_id', { check_run_id: '' }],
    ['its number', { pr_number: '12' }]
  ])('1,000 settled checks on a pull request named by %s take 5 requests in 2 round trips', async (_, inputs) => {
    for (let index = 0; index < 20; index++) run(many(50, 'test'), { workflow: `W${index}` })
    world.github.latencyMs = 150
    expect(await gate(inputs)).toMatchObject({ verdict: OPEN, waitedMs: 0 })
    expect(world.github.requests.length).toBeLessThanOrEqual(5)
    expect(Math.max(...world.github.requests.map(({ round }) => round))).toBeLessThanOrEqual(2)
  })
})
