import { describe, expect, test } from '@jest/globals'
import { clock, DECLARED, gate, useWorld, verdictOf, world } from '../../support/gate.js'
import { minutesAgo } from '../../support/repository.js'

useWorld()
const OPEN = 'FOLLOWUP_CREATED pr_open'
const NONE = 'BLOCKED_CI ci_no_checks'
const NOT_RUN = 'BLOCKED_CI ci_workflow_not_run'
const MISSING = 'BLOCKED_CI ci_required_missing'

const workflow = (name, on, job = `${name}-test`) => ({
  [`.github/workflows/${name}.yml`]: `name: ${name}\non: ${on}\njobs:\n  ${job}:\n    runs-on: ubuntu-latest\n    steps: [{ run: make }]\n`
})
const onPaths = (name, ...paths) =>
  workflow(name, `{ push: { branches: [main] }, pull_request: { paths: ${JSON.stringify(paths)} } }`)
const MONOREPO = {
  ...workflow('Gate', 'pull_request', 'done'),
  ...onPaths('api', 'api/**', '!**.md'),
  ...onPaths('web', 'web/**'),
  ...workflow('release', "{ push: { tags: ['v*'] } }")
}
const [DOCS, API] = [{ 'api/README.md': 'x' }, { 'api/server.js': 'x' }]

function open(files, more = {}) {
  world.startFrom({ ...MONOREPO, ...more })
  return world.onPull(world.openPull({ files }))
}

function openWithBot(files, more = {}) {
  const pull = open(files, more)
  world.github.setStatus(pull.head, 'licence', 'success')
  return pull
}

describe('a workflow that should have run', () => {
  test('blocks by name after the grace period, whatever else is green', async () => {
    const { head } = openWithBot(API)
    expect(await gate()).toMatchObject({
      verdict: NOT_RUN,
      reason: expect.stringContaining('workflow api'),
      waitedMs: 30_000
    })
    clock.after(10_000, () => world.github.addSuite(head, { 'api-test': 'success' }, { workflow: 'api' }))
    expect(await verdictOf()).toBe(OPEN)
  })

  test('is excused by an input, by other verification, and by being disabled', async () => {
    openWithBot(API)
    for (const inputs of [
      { ignore_checks: 'api' },
      { ignore_checks: 'api-test' },
      { allow_no_checks: 'true' },
      DECLARED
    ])
      expect([inputs, await verdictOf(inputs)]).toEqual([inputs, OPEN])
    world.github.disabled = ['api.yml']
    expect(await verdictOf()).toBe(OPEN)
  })

  test.each([
    ['only some actions start it', workflow('api', '{ pull_request: { types: [opened] } }'), API],
    ['it is for another base', workflow('api', '{ pull_request: { branches: [stable] } }'), API],
    ['its file cannot be parsed', { '.github/workflows/api.yml': 'on: [pull_request' }, API],
    ['the change adds it', {}, { ...DOCS, ...workflow('docs', 'pull_request') }],
    [
      'it has a path filter, and 3,000 files changed',
      {},
      Object.fromEntries(Array.from({ length: 3000 }, (_, index) => [`api/${index}.js`, `${index}`]))
    ]
  ])('is not inferred when %s', async (_, base, files) => {
    openWithBot(files, base)
    expect(await verdictOf()).toBe(OPEN)
  })

  test('is not forgotten in an outage', async () => {
    openWithBot(API)
    world.github.fault = ({ path }) => (path.includes('/actions/workflows') ? { status: 502 } : undefined)
    expect(await verdictOf({ checks_timeout: '0' })).toBe('BLOCKED_CI ci_unavailable')
  })

  test('is not inferred from the old path of a renamed file', async () => {
    openWithBot({ 'api/old.js': null, 'attic/old.js': 'moved\n' }, { 'api/old.js': 'moved\n' })
    expect(await verdictOf()).toBe(OPEN)
  })

  test.each([
    ['filters it out', onPaths('api', 'nothing/**')],
    ['deletes it', { '.github/workflows/api.yml': null }]
  ])('excuses nothing, and earns a warning, when the change %s', async (_, edit) => {
    const { head } = open({ ...API, ...edit })
    expect(await verdictOf()).toBe(NONE)
    world.github.setStatus(head, 'licence', 'success')
    expect(await gate()).toMatchObject({ verdict: OPEN, codes: expect.arrayContaining(['workflow_switched_off']) })
  })
})

describe('what need not run', () => {
  test('a change that every path filter leaves out passes after the grace period, and says so', async () => {
    open(DOCS)
    expect(await gate()).toMatchObject({
      verdict: OPEN,
      reason: expect.stringContaining('path filters'),
      waitedMs: 30_000
    })
  })

  test("but not an agent run's", async () => {
    const pull = open(DOCS)
    pull.head = world.publish('feature', { 'api/MORE.md': 'x' }, minutesAgo(0))
    expect(await verdictOf({ implementation_completed: 'success' })).toBe(NONE)
  })

  test.each([
    ['a branch filter', workflow('web', '{ pull_request: { branches: [stable] } }')],
    ['a file that cannot be parsed', { '.github/workflows/web.yml': '{' }],
    ['having no such workflow', { ...workflow('api', 'push'), ...workflow('web', 'push') }]
  ])('%s excuses nothing', async (_, base) => {
    open(DOCS, base)
    expect([await verdictOf(), await verdictOf({ expect_checks: 'web-test' })]).toEqual([NONE, MISSING])
  })

  test('an expected check is awaited only where its workflow applies', async () => {
    const { head } = open({ 'web/app.js': 'x' }, workflow('deploy', '{ push: { branches: [main] } }', 'api-test'))
    world.github.addSuite(head, { 'web-test': 'success' }, { workflow: 'web' })
    expect(await gate({ expect_checks: 'api-test, web-test' })).toMatchObject({
      verdict: OPEN,
      waitedMs: 0,
      shown: expect.stringContaining('path filters leave out `api-test`')
    })
    expect(await verdictOf({ expect_checks: 'from another service', checks_timeout: '1m' })).toBe(MISSING)
  })
})

test('a settled pull request among 50 workflow files takes 5 requests', async () => {
  const others = Object.assign(
    {},
    ...Array.from({ length: 46 }, (_, index) => onPaths(`part${index}`, `part${index}/**`))
  )
  const { head } = open({ ...API, 'api/server.test.js': "test('a', () => {})" }, others)
  world.github.addSuite(head, { 'api-test': 'success' }, { workflow: 'api' })
  expect([await verdictOf(), world.github.requests.length]).toEqual([OPEN, 5])
})

const edited = (name, text) => ({ [`.github/workflows/${name}.yml`]: text })
const green = (head, name, more = {}) =>
  world.github.addSuite(head, { [`${name}-test`]: 'success' }, { workflow: name, ...more })

describe('a workflow file', () => {
  test.each([
    'on: pull_request\njobs: [\n',
    'on: pull_request\n',
    'jobs: { a: {} }\n',
    'on: *nothing\njobs: { a: {} }\n'
  ])('that the change turns into %j blocks at once, and an agent can mend it', async (text) => {
    openWithBot(edited('unit', text), workflow('unit', 'pull_request'))
    const run = await gate()
    expect([run.verdict, run.waitedMs]).toEqual([NOT_RUN, 0])
    expect(run.outputs.agent_feedback).toContain('unit.yml invalid')
  })

  test.each([
    [workflow('nightly', 'schedule'), ['ci_startup_failure'], 'false'],
    [DOCS, ['ci_startup_failure'], 'true']
  ])('may leave a failed suite without a run: %j', async (files, codes, success) => {
    world.github.addSuite(openWithBot(files).head, {}, { workflow: undefined, result: 'startup_failure' })
    expect(await gate()).toMatchObject({ codes, result: { terminal_success: success } })
  })

  test('that the base has gained is excused as the base has it, and not demanded', async () => {
    const pull = open(DOCS)
    world.publish('main', onPaths('mobile', 'mobile/**'))
    world.onPull(pull)
    expect(await verdictOf()).toBe(OPEN)
    world.publish('main', workflow('mobile', 'pull_request'))
    world.onPull(pull)
    expect(await verdictOf()).toBe(NONE)
    world.github.setStatus(pull.head, 'licence', 'success')
    expect(await verdictOf()).toBe(OPEN)
  })

  test('that is disabled neither stands in the way nor excuses', async () => {
    open(DOCS, workflow('old', 'pull_request'))
    world.github.disabled = ['old.yml']
    expect(await verdictOf()).toBe(OPEN)
    world.github.disabled = ['old.yml', 'api.yml', 'web.yml']
    expect(await verdictOf()).toBe(NONE)
  })

  test("is not replaced by the organisation's of that name", async () => {
    green(open(API).head, 'api', { path: 'required/octo/policies/.github/workflows/api.yml' })
    expect(await verdictOf()).toBe(NOT_RUN)
  })

  test.each([
    ["{ push: { paths: ['api/**'] } }", NONE],
    ['{ pull_request: { types: [synchronize] } }', NONE],
    ["{ push: { paths: ['web/**'] } }", OPEN]
  ])('on %s, and no check ran', async (on, verdict) => {
    open(DOCS, workflow('unit', on))
    expect(await verdictOf()).toBe(verdict)
  })

  test('on push is demanded only if no other workflow ran', async () => {
    const { head } = openWithBot(DOCS, workflow('unit', 'push'))
    expect(await verdictOf()).toBe(NOT_RUN)
    green(head, 'web')
    expect(await verdictOf()).toBe(OPEN)
  })
})

describe("an agent's job", () => {
  const helper = (...steps) =>
    edited(
      'helper',
      `on: [pull_request, pull_request_review]\njobs:\n  helper-test:\n    steps: [{ uses: openai/codex-action@v1 }, ${steps}]\n`
    )

  test('verifies nothing unless it is expected, and is not demanded', async () => {
    const { head } = open(API, helper())
    const unit = green(head, 'api')
    expect(await verdictOf()).toBe(OPEN)
    green(head, 'helper')
    unit.jobs[0].result = 'skipped'
    expect(await verdictOf()).toBe(NONE)
    expect(await verdictOf({ expect_checks: 'helper-test' })).toBe(OPEN)
  })

  test('is CI if it runs tests', async () => {
    green(open(DOCS, helper('{ run: npm ci && npm test }')).head, 'helper')
    expect((await gate()).reason).toContain('verified by helper')
  })

  test('blocks if it fails, but only warns if a review started it', async () => {
    const suite = world.github.addSuite(open(DOCS, helper()).head, { 'helper-test': 'failure' }, { workflow: 'helper' })
    expect(await verdictOf()).toBe('BLOCKED_CI ci_failed')
    suite.event = 'pull_request_review'
    expect(await gate()).toMatchObject({ verdict: OPEN, codes: ['agent_job_failed'] })
  })
})

test.each([
  ['test', 'test (20), CI / test (22), test / unit', OPEN],
  ['test on ${{ matrix.os }}', 'test on linux', OPEN],
  ['test', 'test-browser', MISSING],
  ['${{ matrix.name }}', 'test', MISSING]
])('the skipped job %j, and expect_checks: %s', async (skipped, expect_checks, verdict) => {
  world.github.addSuite(open(DOCS).head, { lint: 'success', [skipped]: 'skipped' })
  expect(await verdictOf({ expect_checks, checks_timeout: '0' })).toBe(verdict)
})

test('advice names a policy against pull_request_target', async () => {
  world.github.addSuite(open(DOCS).head, {}, { event: 'pull_request_target', result: 'startup_failure' })
  expect((await gate()).next).toContain('pull_request_target')
})

test('past 300 files, Enterprise Server demands only a workflow without a filter', async () => {
  const many = Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`api/${index}.js`, '']))
  openWithBot(many, workflow('unit', 'pull_request'))
  const server = { GITHUB_API_URL: `${await world.github.url()}/api/v3` }
  expect((await gate()).reason).toContain('workflow api, unit should')
  expect((await gate({}, server)).reason).toContain('workflow unit should')
})
