import { beforeEach, describe, expect, test } from '@jest/globals'
import { clock, DECLARED, gate, MINUTE, useWorld, verdictOf, world } from '../../support/gate.js'

useWorld()
const OPEN = 'FOLLOWUP_CREATED pr_open'
const FAILED = 'BLOCKED_CI ci_failed'

let sha
beforeEach(() => void (sha = world.onPull(world.openPull()).head))
const run = (jobs, more = {}) => world.github.addSuite(sha, jobs, more)
const endAfter = (ms, job, result = 'success') => clock.after(ms, () => (job.result = result))

describe('the last success is noticed within 3 seconds', () => {
  const situations = {
    'in another workflow': () => run({ test: 'in_progress' }).jobs[0],
    'of a sibling': () => world.github.addJob(world.ownRun, 'test', 'in_progress'),
    'beside an ignored job': () => run({ test: 'in_progress', preview: 'in_progress' }).jobs[0],
    "beside the gate's twin": () =>
      run({ test: 'in_progress', done: 'in_progress' }, { workflow: 'Gate', event: 'push' }).jobs[0],
    'of another app': () => run({ test: 'in_progress' }, { app: 5 }).jobs[0]
  }
  test.each(Object.keys(situations))('%s', async (situation) => {
    endAfter(41_000, situations[situation]())
    const { verdict, waitedMs } = await gate({ ignore_checks: 'preview' })
    expect([verdict, waitedMs >= 41_000 && waitedMs < 44_000]).toEqual([OPEN, true])
  })

  test('of a commit status', async () => {
    world.github.setStatus(sha, 'jenkins', 'pending')
    clock.after(41_000, () => world.github.setStatus(sha, 'jenkins', 'success'))
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs < 44_000]).toEqual([OPEN, true])
  })

  test('even before the first poll', async () => {
    endAfter(1, run({ test: 'in_progress' }).jobs[0])
    expect((await gate()).waitedMs).toBeLessThan(3000)
  })
})

describe('the wait', () => {
  test('for 20 jobs over 5 minutes costs at most 11 requests, and 50 polls a minute', async () => {
    const suites = [run({}, { workflow: 'A' }), run({}, { workflow: 'B' })]
    for (let index = 0; index < 20; index++)
      endAfter((index + 1) * 15_000, world.github.addJob(suites[index % 2], `job ${index}`, 'in_progress'))
    const { verdict, log } = await gate()
    expect(verdict).toBe(OPEN)
    expect(world.github.quotaUsed).toBeLessThanOrEqual(11)
    expect(world.github.requests.length).toBeLessThanOrEqual(5 * 50)
    expect(log[0]).toBe('0 of 20 passed; waiting for job 0, job 2, job 4 and 17 more')
    expect(log.length).toBeLessThan(6)
  })

  const readings = () => world.github.requests.filter(({ key }) => key.includes('pullRequest(')).length

  test('for 60 workflows that end over a minute costs at most 45 requests and 6 readings', async () => {
    for (let index = 1; index <= 60; index++)
      endAfter(index * 1000, run({ test: 'in_progress' }, { workflow: `W${index}` }).jobs[0])
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs < 63_000, world.github.quotaUsed <= 45, readings() <= 6]).toEqual([
      OPEN,
      true,
      true,
      true
    ])
  })

  test('slows down when polls are charged although nothing changed', async () => {
    endAfter(5 * MINUTE, run({ test: 'in_progress' }).jobs[0])
    world.github.churns = true
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs < 5 * MINUTE + 15_000]).toEqual([OPEN, true])
    expect(world.github.quotaUsed).toBeLessThan(45)
  })

  test('slows down when the quota runs low', async () => {
    endAfter(5 * MINUTE, run({ test: 'in_progress' }).jobs[0])
    const reset = String(Math.ceil(clock.now() / 1000) + 1800)
    world.github.headers = { 'x-ratelimit-limit': '1000', 'x-ratelimit-remaining': '60', 'x-ratelimit-reset': reset }
    expect(await verdictOf()).toBe(OPEN)
    expect(world.github.requests.length).toBeLessThan(30)
  })

  test('is not used up by a retried request', async () => {
    run({ label: 'success' }, { createdAt: clock.now() })
    const stalls = [{ status: 503, headers: { 'retry-after': '8' } }]
    world.github.fault = ({ path }) => (path.includes('/rules/') ? stalls.pop() : undefined)
    clock.after(2000, () => world.github.setStatus(sha, 'outside', 'failure'))
    expect(await verdictOf({ checks_grace: '6s' })).toBe(FAILED)
  })

  test('ends within seconds of a failed run, and within two minutes of a failed job', async () => {
    const [, unit] = run({ slow: 'in_progress', unit: 'in_progress' }).jobs
    endAfter(5000, unit, 'failure')
    const slowly = await gate()
    expect([slowly.verdict, slowly.waitedMs < 5000 + 2 * MINUTE]).toEqual([FAILED, true])
    unit.result = 'success'
    clock.after(5000, () => world.github.setStatus(sha, 'jenkins', 'failure'))
    const quickly = await gate()
    expect([quickly.verdict, quickly.waitedMs < 11_000]).toEqual([FAILED, true])
  })

  test('ends at the deadline with the line to paste, after one more reading', async () => {
    const [job] = run({ 'e2e (linux, 20)': 'in_progress', "it's slow": 'queued' }).jobs
    const late = await gate({ checks_timeout: '1m', ignore_checks: 'preview' })
    expect(late).toMatchObject({ verdict: 'BLOCKED_CI ci_pending', waitedMs: MINUTE })
    expect(late.next).toContain("ignore_checks: 'preview, e2e (linux, 20), it''s slow'")
    expect(late.next).toContain('re-run this gate')
    endAfter(MINUTE - 1, job, 'failure')
    expect(await verdictOf({ checks_timeout: '1m' })).toBe(FAILED)
  })

  test('gives checks the grace period to appear', async () => {
    expect(await gate()).toMatchObject({ verdict: 'BLOCKED_CI ci_no_checks', waitedMs: 30_000 })
    clock.after(20_000, () => run({ late: 'failure' }))
    expect(await verdictOf({ allow_no_checks: 'true' })).toBe(FAILED)
  })

  test('lets no pass come before the newest suite and status are that old', async () => {
    run({ test: 'success' }, { createdAt: clock.now() - 10_000 })
    clock.after(15_000, () => world.github.setStatus(sha, 'build', 'success', { createdAt: clock.now() }))
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs >= 45_000 && waitedMs < 48_000]).toEqual([OPEN, true])
  })

  test("is not prolonged by a GitHub whose clock runs ahead of the runner's", async () => {
    run({ test: 'success' }, { createdAt: clock.now() + 60 * MINUTE })
    expect(await gate()).toMatchObject({ verdict: OPEN, waitedMs: 30_000 })
  })

  test('for a required check goes on while something runs', async () => {
    world.github.ruleset = [{ context: 'deploy' }]
    const suite = run({ build: 'in_progress' })
    clock.after(3 * MINUTE, () => world.github.addJob(suite, 'deploy', 'success'))
    expect(await verdictOf({ checks: 'required' })).toBe(OPEN)
  })

  test('does not begin when success is already impossible', async () => {
    run({ test: 'in_progress' })
    expect(await gate({ verification_completed: 'failure' })).toMatchObject({
      codes: ['verification_failed'],
      waitedMs: 0
    })
  })

  test("names both cures after a push with the workflow's own token", async () => {
    world.github.pulls[0].author = 'github-actions'
    world.github.ruleset = [{ context: 'test' }]
    expect((await gate(DECLARED)).next).toMatch(/another token.*ignore_checks: '\*'/)
    expect(await verdictOf({ ...DECLARED, ignore_checks: '*' })).toBe(OPEN)
  })

  test('can be cancelled, and keeps what it knew', async () => {
    run({ test: 'in_progress' })
    const cancellation = new AbortController()
    clock.after(MINUTE, () => cancellation.abort())
    expect(await gate({}, {}, cancellation)).toMatchObject({
      verdict: 'INCOMPLETE cancelled',
      result: { pr_number: '12' }
    })
  })
})

describe('retries', () => {
  beforeEach(() => void run({ test: 'success' }))
  const failFor = (ms, fault) => {
    const until = clock.now() + ms
    const early = []
    world.github.fault = (request) => (clock.now() < until ? (early.push(request), fault) : undefined)
    return early
  }

  test('outlast an outage, and never turn one into a pass', async () => {
    failFor(10 * MINUTE, { status: 502 })
    expect(await gate({ checks_timeout: '1m' })).toMatchObject({
      verdict: 'FAILED_PR_METADATA_UNAVAILABLE metadata_unavailable'
    })
    expect(await verdictOf()).toBe(OPEN)
  })

  test('are three even with no time to wait', async () => {
    const early = failFor(MINUTE, 'reset')
    await gate({ checks_timeout: '0' })
    expect(early.filter(({ path }) => path === '/graphql')).toHaveLength(3)
  })

  const limits = {
    'retry-after': () => ({ status: 429, headers: { 'retry-after': '50' } }),
    'the secondary limit, which names no time': () => ({
      status: 403,
      body: { message: 'You have exceeded a secondary rate limit' }
    }),
    'the hourly quota': () => ({
      status: 403,
      headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(clock.now() / 1000) + 50) }
    })
  }
  test.each(Object.keys(limits))('send nothing more until %s allows', async (limit) => {
    const early = failFor(50_000, limits[limit]())
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs <= 61_000]).toEqual([OPEN, true])
    expect(new Set(early.map(({ key }) => key)).size).toBe(early.length)
  })

  test('see the rate limit that GraphQL reports in a 200', async () => {
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.ceil(clock.now() / 1000) + 3600) }
    world.github.fault = ({ path }) =>
      path === '/graphql'
        ? { status: 200, headers, body: { errors: [{ type: 'RATE_LIMITED', message: 'Exceeded' }] } }
        : undefined
    expect(await gate()).toMatchObject({
      reason: expect.stringContaining('rate limit'),
      next: expect.stringContaining('in 60m'),
      waitedMs: 0
    })
  })

  test('fall back to full readings when polling fails', async () => {
    endAfter(20_000, run({ slow: 'in_progress' }, { workflow: 'Slow' }).jobs[0])
    world.github.fault = ({ path }) => (path.includes('/commits/') ? { status: 500 } : undefined)
    const { verdict, waitedMs } = await gate()
    expect([verdict, waitedMs < 35_000]).toEqual([OPEN, true])
  })

  test.each(['actions', 'checks', 'contents', 'statuses', 'pull-requests'])(
    'are not spent on a missing %s permission',
    async (permission) => {
      world.github.denied = [permission]
      expect(await gate()).toMatchObject({
        verdict:
          permission === 'pull-requests'
            ? 'FAILED_PR_METADATA_UNAVAILABLE metadata_permission_missing'
            : 'BLOCKED_CI ci_permission_missing',
        reason: expect.stringContaining(`lacks ${permission}: read`),
        next: expect.stringContaining(
          'permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }'
        ),
        waitedMs: 0
      })
    }
  )

  test('are spent on a 401 to a token that has worked', async () => {
    const refusals = [{ status: 401, body: { message: 'Bad credentials' } }]
    world.github.fault = ({ path }) => (path.includes('/rules/') ? refusals.pop() : undefined)
    expect([await verdictOf({ checks_timeout: '0' }), refusals]).toEqual([OPEN, []])
  })

  test('are not spent on a bad token', async () => {
    expect(await gate({ token: 'expired-token' })).toMatchObject({
      reason: expect.stringContaining('401'),
      waitedMs: 0
    })
  })
})
