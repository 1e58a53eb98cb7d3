import { describe, expect, test } from '@jest/globals'
import { gate, useWorld, verdictOf, world } from '../../support/gate.js'

useWorld()
const [OPEN, NONE, FAILED] = ['FOLLOWUP_CREATED pr_open', 'BLOCKED_CI ci_no_checks', 'BLOCKED_CI ci_failed']

const workflow = (name, ...steps) => ({
  [`.github/workflows/${name}.yml`]: `name: ${name}\non: pull_request\njobs:\n  ${name}:\n    steps: [${steps.join(', ')}]\n`
})
function open(base = {}, files = undefined) {
  world.startFrom({ 'app.js': 'base\n', ...base })
  return world.onPull(world.openPull({ files })).head
}
const report = (head, name, result) => world.github.addSuite(head, { [name]: result }, { workflow: name })
const LABELER = workflow('label', '{ uses: actions/checkout@v7 }', '{ uses: actions/labeler@v6 }')

describe('bookkeeping', () => {
  test('verifies nothing unless it is expected or required, and its failure still blocks', async () => {
    const [job] = report(open(LABELER), 'label', 'success').jobs
    expect([await verdictOf(), await verdictOf({ expect_checks: 'label' })]).toEqual([NONE, OPEN])
    job.result = 'failure'
    expect(await verdictOf({ allow_no_checks: 'true' })).toBe(FAILED)
  })

  test('is named where it is all that passed, and hides no workflow that should have run', async () => {
    report(open({ ...LABELER, ...workflow('unit', '{ run: npm test }') }), 'label', 'success')
    expect(await verdictOf()).toBe('BLOCKED_CI ci_workflow_not_run')
    expect((await gate({ ignore_checks: 'unit' })).result.terminal_reason).toContain('other than bookkeeping')
  })

  test('is no workflow that should have run', async () => {
    world.github.setStatus(open(LABELER), 'ci/circleci: unit', 'success')
    expect(await verdictOf()).toBe(OPEN)
  })

  test('ends where the pull request gives the job something to check', async () => {
    report(open(LABELER, workflow('label', '{ uses: actions/labeler@v6 }', '{ run: ./build }')), 'label', 'success')
    expect(await verdictOf()).toBe(OPEN)
  })

  test.each([
    ['license/cla', NONE],
    ['DCO', NONE],
    ['CodeRabbit', NONE],
    ['clang-tidy', OPEN]
  ])('with only the status %s gives %s', async (name, verdict) => {
    world.github.setStatus(open(), name, 'success')
    expect(await verdictOf()).toBe(verdict)
  })
})

describe('a gate that runs the tests', () => {
  const FORK = '{ uses: octo/gate@v1, with: { accept_label: reviewed } }'
  function besideRequired(...steps) {
    const head = open(workflow('Done', ...steps))
    world.github.ruleset = [{ context: 'Done' }]
    world.clone('pull/12/merge')
    return head
  }

  test.each(['in_progress', 'failure', undefined])(
    'neither waits for nor counts a required gate that is %s',
    async (result) => {
      const head = besideRequired(FORK)
      if (result) report(head, 'Done', result)
      const { verdict, waitedMs } = await gate({ verify_command: 'true' })
      expect([verdict, waitedMs <= 30_000]).toEqual([OPEN, true])
    }
  )

  test('does not wait for the status that such a gate will post', async () => {
    open(workflow('report', '{ uses: octo/proof-of-done@v1, with: { own_status: Done } }', '{ run: curl $URL }'))
    world.github.ruleset = [{ context: 'Done' }]
    world.clone('pull/12/merge')
    expect(await verdictOf({ verify_command: 'true' })).toBe(OPEN)
  })

  test('counts a job that also checks something itself', async () => {
    report(besideRequired('{ run: npm run lint }', FORK), 'Done', 'failure')
    expect(await verdictOf({ verify_command: 'true' })).toBe(FAILED)
  })
})
