import { beforeEach, describe, expect, test } from '@jest/globals'
import { DECLARED, gate, needs, useWorld, verdictOf, world } from '../../support/gate.js'
import { ACTIONS_APP } from '../../support/github-state.js'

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
const look = (inputs = {}) => verdictOf({ checks_timeout: '0', ...inputs })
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
      expect([result, await look()]).toEqual([result, expected])
    }
  })

  test('commit statuses count beside check runs', async () => {
    green()
    for (const [state, expected] of Object.entries({ error: FAILED, expected: PENDING, success: OPEN })) {
      world.github.setStatus(sha, 'test', state)
      expect([state, await look()]).toEqual([state, expected])
    }
  })

  test('a failure is found on the last page of jobs and of suites', async () => {
    const { jobs } = run(many(230, 'shard'))
    for (let index = 0; index < 60; index++) run({ test: 'success' }, { workflow: `W${index}` })
    expect(await look()).toBe(OPEN)
    jobs.at(-1).result = 'failure'
    world.github.suites.at(-1).jobs[0].result = 'failure'
    expect((await gate()).reason).toBe('CI / shard 229, W59 / test failed on pull request #12.')
  })

  test('more suites than the limit are refused at the first page', async () => {
    for (let index = 0; index < 2001; index++) run({})
    expect(await gate()).toMatchObject({
      verdict: 'BLOCKED_CI ci_unavailable',
      reason: expect.stringContaining('2000 check suites'),
      waitedMs: 0
    })
    expect(world.github.requests).toHaveLength(3)
  })

  test('runs of other events are ignored, except code scanning and what is expected', async () => {
    green()
    run({ nightly: 'failure' }, { event: 'schedule' })
    run({ update: 'failure' }, { event: 'dynamic', workflow: 'Dependabot', path: 'dependabot/updates' })
    run({}, { app: 5 })
    expect(await look()).toBe(OPEN)
    expect(await look({ expect_checks: 'nightly' })).toBe(FAILED)
    run({ analyze: 'failure' }, { event: 'dynamic', workflow: 'CodeQL', path: 'github-code-scanning/codeql' })
    expect(await look()).toBe(FAILED)
  })

  test('a run counts where its jobs do not tell its story', async () => {
    green()
    const suite = run({ build: 'success' }, { result: 'in_progress' })
    expect(await look()).toBe(PENDING)
    suite.result = 'cancelled'
    expect(await look()).toBe(FAILED)
    Object.assign(suite, { jobs: [], result: 'startup_failure' })
    expect(await gate()).toMatchObject({ verdict: 'BLOCKED_CI ci_startup_failure', waitedMs: 0 })
    suite.result = 'action_required'
    expect(await gate()).toMatchObject({ verdict: 'BLOCKED_CI ci_awaiting_approval', waitedMs: 0 })
    expect(await gate(DECLARED)).toMatchObject({ verdict: OPEN, codes: ['ci_awaiting_approval'] })
    expect(await look({ ...DECLARED, expect_checks: 'test' })).toBe('BLOCKED_CI ci_awaiting_approval')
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
    expect(await look()).toBe(FAILED)
  })

  test('the newest run replaces older ones whole, even before it has jobs', async () => {
    run({ test: 'cancelled', old: 'failure' })
    const newer = run({})
    expect(await look()).toBe(PENDING)
    world.github.addJob(newer, 'test', 'success')
    expect(await look()).toBe(OPEN)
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
    expect(await look()).toBe(OPEN)
  })

  test('a run that was skipped whole replaces nothing', async () => {
    green()
    const older = run({ build: 'success' }, { result: 'in_progress' })
    run({}, { result: 'skipped' })
    expect(await look()).toBe(PENDING)
    run({ build: 'skipped', label: 'success' })
    expect(await look()).toBe(PENDING)
    older.result = 'success'
    expect(await look()).toBe(OPEN)
  })

  test("another app's newest check run stands", async () => {
    const suite = run({ scan: 'failure' }, { app: 5, isPrivateApp: true })
    world.github.addJob(suite, 'scan', 'skipped')
    expect(await look()).toBe(FAILED)
    world.github.addJob(suite, 'scan', 'success')
    expect(await look()).toBe(OPEN)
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
    expect(await look({ ignore_checks: 'audit, licence' })).toBe(OPEN)
  })

  test('must come from their pinned app, even a private one', async () => {
    green()
    world.github.ruleset = [{ context: 'test', integration_id: 5 }]
    expect(await look()).toBe(MISSING)
    run({ test: 'success' }, { app: 5, isPrivateApp: true })
    expect(await look()).toBe(OPEN)
  })

  test('that are pinned to Actions accept only a status that Actions posted', async () => {
    world.github.protection = [{ context: 'title', app_id: ACTIONS_APP }]
    world.github.setStatus(sha, 'title', 'success')
    expect(await look()).toBe(MISSING)
    world.github.setStatus(sha, 'title', 'success', { creator: 'github-actions' })
    expect(await look()).toBe(OPEN)
  })

  test('still block when they fail, though they are ignored', async () => {
    green()
    const [job] = run({ audit: 'in_progress' }).jobs
    world.github.ruleset = [{ context: 'audit' }]
    expect(await look({ ignore_checks: 'CI' })).toBe(OPEN)
    job.result = 'failure'
    expect(await look({ ignore_checks: 'CI' })).toBe(FAILED)
  })

  test('include expected ones, unless a single job is ignored within an expected workflow', async () => {
    run({ test: 'success', flaky: 'failure' })
    expect(await look({ expect_checks: 'CI', ignore_checks: '*' })).toBe(FAILED)
    expect(await look({ expect_checks: 'CI / flaky', ignore_checks: 'flaky' })).toBe(FAILED)
    expect(await look({ expect_checks: 'CI', ignore_checks: 'flaky' })).toBe(OPEN)
  })

  test('that a glob names are not all in while their run is between jobs', async () => {
    run({ 'e2e (a)': 'success' }, { result: 'in_progress', event: 'workflow_dispatch' })
    expect(await look({ expect_checks: 'e2e *' })).toBe(PENDING)
    expect(await look({ expect_checks: 'e2e (a)' })).toBe(OPEN)
  })

  test("are not the gate's own when another app must report that name", async () => {
    green()
    world.github.ruleset = [{ context: 'done', integration_id: 5 }]
    expect(await look()).toBe(MISSING)
  })

  test('are all that checks: required reads, and there must be one', async () => {
    run({ test: 'success', extra: 'failure', slow: 'in_progress' })
    expect(await look({ checks: 'required' })).toBe(NONE)
    world.github.ruleset = [{ context: 'test' }]
    expect(await look({ checks: 'required' })).toBe(OPEN)
  })

  test('are not excused by allow_no_checks or a marker', async () => {
    world.github.ruleset = [{ context: 'test' }]
    expect(await gate({ ...DECLARED, allow_no_checks: 'true' })).toMatchObject({ verdict: MISSING, waitedMs: 30_000 })
  })

  test('cannot exist on the free plan, but any other refusal is no answer', async () => {
    green()
    world.github.rulesetRefusal = 'Upgrade to GitHub Pro or make this repository public to enable this feature.'
    expect(await look()).toBe(OPEN)
    world.github.rulesetRefusal = 'Your IP address is not on the allow list.'
    expect(await look()).toBe('BLOCKED_CI ci_unavailable')
  })

  test('may be expected by check, workflow, glob or needs job', async () => {
    green()
    world.github.setStatus(sha, 'ci/circleci: build', 'success')
    expect(
      await look({
        expect_checks: 'Green, Green / test, ci/circleci: *, lint',
        checks: 'all',
        needs: needs({ lint: 'success' })
      })
    ).toBe(OPEN)
    expect(await look({ expect_checks: 'te.t' })).toBe(MISSING)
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
      expect(await look(inputs)).toBe(OPEN)
      world.github.addJob(world.ownRun, 'sibling', 'in_progress')
      expect((await gate({ ...inputs, checks_timeout: '0' })).reason).toBe(
        'Gate / sibling had not finished on pull request #12.'
      )
    }
  )

  test('does not wait for a run of its lone workflow that is queued behind it', async () => {
    green()
    const twin = run({}, { workflow: 'Gate' })
    expect(await look()).toBe(OPEN)
    twin.result = 'startup_failure'
    expect(await look()).toBe('BLOCKED_CI ci_startup_failure')
  })

  test('answers for its siblings until a newer run repeats them', async () => {
    green()
    world.github.addJob(world.ownRun, 'sibling', 'failure')
    const newer = run({ done: 'in_progress' }, { workflow: 'Gate' })
    expect(await look()).toBe(FAILED)
    world.github.addJob(newer, 'sibling', 'success')
    expect(await look()).toBe(OPEN)
  })

  test('is not a job of the same name in another workflow', async () => {
    run({ test: 'success', done: 'failure' })
    expect(await look()).toBe(FAILED)
  })

  test('knows its twin on a commit that its own run pushed', async () => {
    const [pull] = world.github.pulls
    sha = pull.head = world.publish('feature', { 'fix.js': 'x' })
    run({ done: 'in_progress' }, { workflow: 'Gate' })
    expect(await look({ implementation_completed: 'success', verification_completed: 'success' })).toBe(OPEN)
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
  ])('1,000 settled checks on a pull request named by %s take 4 requests in 2 round trips', async (_, inputs) => {
    for (let index = 0; index < 20; index++) run(many(50, 'test'), { workflow: `W${index}` })
    world.github.latencyMs = 150
    expect(await gate(inputs)).toMatchObject({ verdict: OPEN, waitedMs: 0 })
    expect(world.github.requests.length).toBeLessThanOrEqual(4)
    expect(Math.max(...world.github.requests.map(({ round }) => round))).toBeLessThanOrEqual(2)
  })
})
