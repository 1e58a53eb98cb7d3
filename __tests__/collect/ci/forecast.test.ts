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
      'more than 300 files changed',
      {},
      Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`api/${index}.js`, `${index}`]))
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
