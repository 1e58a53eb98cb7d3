import { beforeEach, describe, expect, test } from '@jest/globals'
import { DECLARED, gate, needs, STEPS_PASSED, useWorld, verdictOf, world } from '../support/gate.js'
import { minutesAgo } from '../support/repository.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const OPEN = 'FOLLOWUP_CREATED pr_open'
const BLOCKED = 'HOLLOW_SUCCESS checks_weakened'
const WARNED = ['checks_weakened']

const suite = (adds = 'test', rounds = 'test') =>
  `${adds}('adds', () => {\n  expect(add(1, 2)).toBe(3)\n})\n\n\n\n\n${rounds}('rounds', () => {\n  expect(round(1.4)).toBe(1)\n})\n`
const SKIP = { 'cart.test.js': suite('test.skip') }

beforeEach(() => void world.startFrom({ 'cart.test.js': suite() }))

describe('in a depth-1 checkout', () => {
  test('an agent run is blocked by line and name, and other runs are warned, unless the input says otherwise', async () => {
    world.work({ files: SKIP })
    const { verdict, outputs } = await gate(STEPS_PASSED)
    expect([verdict, JSON.parse(outputs.findings)]).toMatchObject([
      BLOCKED,
      [{ path: 'cart.test.js', line: 1, test: 'adds' }]
    ])
    expect(outputs.agent_feedback).toMatch(/^(?![^]*weakened_checks)[^]*cart\.test\.js:1/)
    expect(await gate({ ...STEPS_PASSED, weakened_checks: 'warn' })).toMatchObject({ verdict: PASS, codes: WARNED })
    expect(await gate({ ...STEPS_PASSED, weakened_checks: 'ignore' })).toMatchObject({ verdict: PASS, codes: [] })
    expect(await gate(DECLARED)).toMatchObject({ verdict: PASS, codes: WARNED })
    expect(world.github.requests.filter(({ key }) => key.includes('$b0_'))).toEqual([])
  })

  test('a skip that the pull request already had is not this run’s', async () => {
    const pull = world.greenPull({ files: SKIP })
    world.onComment(12)
    world.clone('feature')
    pull.head = world.commit()
    world.push()
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: OPEN, codes: [] })
  })

  test('a push to the base is read too', async () => {
    world.clone()
    world.commit(SKIP)
    world.push()
    expect(await verdictOf(STEPS_PASSED)).toBe(BLOCKED)
  })
})

test.each(['merge', 'rebase'])(
  "a %s brings the base's own skip, which is no finding beside this run's",
  async (how) => {
    const pull = world.greenPull()
    world.publish('main', SKIP)
    world.onComment(12)
    world.clone('feature', { deep: true })
    world.git(how, 'origin/main')
    pull.head = world.git('rev-parse', 'HEAD')
    world.push()
    expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: OPEN, codes: [] })
    pull.head = world.commit({ 'cart.test.js': suite('test.skip', 'test.skip') })
    world.push()
    expect(JSON.parse((await gate(STEPS_PASSED)).outputs.findings)).toMatchObject([
      { severity: 'blocker', test: 'rounds' }
    ])
  }
)

test.each(['merge', 'rebase'])(
  'a check that the %s itself brought from the base cannot be switched off unseen',
  async (how) => {
    const pull = world.greenPull({ files: SKIP })
    world.publish('main', {
      'tax.test.js': suite().replaceAll('add', 'tax'),
      '.coveragerc': '[report]\nfail_under = 88\n'
    })
    world.onComment(12)
    world.clone('feature', { deep: true })
    world.git(how, 'origin/main')
    pull.head = world.commit({
      'tax.test.js': suite('test.skip').replaceAll('add', 'tax'),
      '.coveragerc': '[report]\nfail_under = 10\n'
    })
    world.push()
    const findings = JSON.parse((await gate(STEPS_PASSED)).outputs.findings)
    expect(findings.map(({ severity, path }) => `${severity} ${path}`)).toEqual([
      'blocker .coveragerc',
      'blocker tax.test.js'
    ])
  }
)

test('an amend is not blamed for the skip that it amends, and start_sha covers what others pushed on top', async () => {
  const sha = world.publish('feature', SKIP)
  world.trigger('push', {}, { sha, ref: 'refs/heads/feature' })
  world.clone('feature', { deep: true })
  world.write({ 'app.js': 'fixed' })
  world.git('commit', '--all', '--amend', '--no-edit')
  world.push()
  expect(await gate(STEPS_PASSED)).toMatchObject({ verdict: PASS, codes: [] })
  world.greenPull({
    head: world.publish('feature', { 'cart.test.js': suite('test.skip', 'test.skip') }, minutesAgo(0))
  })
  expect(await verdictOf({ ...STEPS_PASSED, start_sha: sha })).toBe(BLOCKED)
})

test('a skip is found though planning_paths says that it is no work', async () => {
  world.work({ files: SKIP })
  expect(await verdictOf({ ...STEPS_PASSED, planning_paths: '**, !src/**', no_diff_reason: 'may be idle' })).toBe(
    BLOCKED
  )
})

describe('through the API', () => {
  test('a required check warns in 5 requests, names the files, and blocks when asked, without waiting', async () => {
    const { head } = world.onPull(world.openPull({ files: SKIP }))
    const [job] = world.github.addSuite(head, { test: 'success' }).jobs
    expect(await gate()).toMatchObject({
      verdict: OPEN,
      codes: WARNED,
      evidence: { subject: { changed_files: { first: ['cart.test.js'] } } }
    })
    expect(world.github.requests.length).toBeLessThanOrEqual(5)
    job.result = 'in_progress'
    expect(await gate({ weakened_checks: 'block' })).toMatchObject({ verdict: BLOCKED, waitedMs: 0 })
  })

  test('a gate with only needs asks nothing unless the input is set', async () => {
    world.onPull(world.openPull({ files: SKIP }))
    const inputs = { needs: needs({ test: 'success' }) }
    expect([await verdictOf(inputs), world.github.requests]).toEqual([OPEN, []])
    expect(await verdictOf({ ...inputs, weakened_checks: 'block' })).toBe(BLOCKED)
  })

  test.each([
    ['in a renamed file', { 'cart.test.js': null, 'test/cart.test.js': suite('test.skip') }],
    [
      'behind 300 other files',
      { ...SKIP, ...Object.fromEntries(Array.from({ length: 310 }, (_, index) => [`a/${index}.txt`, `${index}`])) }
    ],
    ['in a file that GraphQL cuts short', { 'cart.test.js': `// ${'x'.repeat(600_000)}\n${suite('test.skip')}` }]
  ])('a skip is found %s', async (_, files) => {
    world.onPull(world.greenPull({ files }))
    expect(await verdictOf({ weakened_checks: 'block' })).toBe(BLOCKED)
  })

  test("an agent's commits are read with no checkout", async () => {
    world.publish('agent/1', SKIP, minutesAgo(0))
    expect(await verdictOf({ ...STEPS_PASSED, branch_name: 'agent/1' })).toBe(BLOCKED)
  })

  test('a diff that the API cut at 300 files is reported', async () => {
    world.publish(
      'agent/1',
      Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`a/${index}.png`, 'x'])),
      minutesAgo(0)
    )
    const { codes, shown } = await gate({ ...STEPS_PASSED, branch_name: 'agent/1' })
    expect([codes, shown]).toEqual([['change_not_read'], expect.stringContaining('first 300 files')])
  })

  test('a test file past the limit is named, and blocks only where block was set', async () => {
    world.onPull(world.greenPull({ files: { 'cart.test.js': `// ${'x'.repeat(2 ** 20)}\n` } }))
    expect(await gate()).toMatchObject({
      verdict: OPEN,
      codes: ['change_not_read'],
      shown: expect.stringContaining('larger than 1 MiB')
    })
    expect(await verdictOf({ weakened_checks: 'block' })).toBe(BLOCKED)
  })

  test('a merged pull request stays merged', async () => {
    world.onPull(world.openPull({ files: SKIP, state: 'merged' }))
    expect(await gate({ weakened_checks: 'block' })).toMatchObject({ verdict: 'MERGED pr_merged', codes: [] })
  })
})

test('a test of the baseline that is gone blocks if it failed there, and warns if it passed', async () => {
  world.work()
  const report = (name, cases) =>
    world.scratch(
      name,
      `<testsuite>${Object.entries(cases)
        .map(([title, body]) => `<testcase name="${title}">${body}</testcase>`)
        .join('')}</testsuite>`
    )
  const baseline_test_reports = report('before.xml', { adds: '', rounds: '<failure/>', sorts: '' })
  const after = (cases) => gate({ ...STEPS_PASSED, baseline_test_reports, test_reports: report('after.xml', cases) })
  expect(await after({ adds: '', rounds: '', sorts: '' })).toMatchObject({ verdict: PASS, codes: [] })
  expect(await after({ adds: '', rounds: '<skipped/>', sorts: '' })).toMatchObject({
    verdict: BLOCKED,
    reason: expect.stringContaining('rounds')
  })
  expect(await after({ adds: '', rounds: '' })).toMatchObject({ verdict: PASS, codes: WARNED })
  expect(
    await gate({
      ...STEPS_PASSED,
      baseline_test_reports: 'nowhere/*.xml',
      test_reports: report('after.xml', { adds: '' })
    })
  ).toMatchObject({
    verdict: PASS,
    codes: ['change_not_read']
  })
})
