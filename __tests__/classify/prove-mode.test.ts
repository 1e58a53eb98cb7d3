import { expect, test } from '@jest/globals'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { gate, needs, useWorld, world } from '../support/gate.js'
import { GREEN, price, RED, wants } from '../support/shop.js'

useWorld()
const PASS = 'IMPLEMENTED_VERIFIED implemented_verified'
const NOT_CHECKED_OUT = 'FAILED_MISSING_TERMINAL_EVIDENCE code_not_checked_out'
const prove = (inputs = {}) => gate({ mode: 'prove', verify_command: 'node --test', ...inputs }, { TMPDIR: world.root })

function onPull(base, files, checkout = 'pull/12/merge') {
  world.startFrom(base)
  const pull = world.onPull(world.openPull({ files }))
  if (checkout) world.clone(checkout)
  return pull
}

test('proves a pull request with access to its contents alone, whatever CI says, and leaves uncommitted files', async () => {
  const { head } = onPull(RED, price(200))
  world.github.addSuite(head, { lint: 'failure', slow: 'in_progress' })
  world.github.denied = ['actions', 'checks', 'statuses', 'pull-requests']
  world.write({ 'built.txt': 'by an earlier step' })
  const run = await prove({ verify_command: 'date > coverage.out\nnode --test' })
  expect(run).toMatchObject({ verdict: PASS, codes: [], outputs: { change_proof: 'proved' } })
  expect(run.shown).toContain('"knows the price" fails without the change')
  expect(run.shown).not.toMatch(/Worktree|Delivery|CI/)
  expect(['built.txt', 'coverage.out'].map((name) => existsSync(join(world.workspace, name)))).toEqual([true, true])
})

test('blocks a bent test, with the failing row first, until a person adds the label', async () => {
  const pull = onPull(RED, wants(100))
  world.github.addSuite(pull.head, { test: 'success' })
  const blocked = await prove({ accept_label: 'reviewed' })
  expect([blocked.verdict, blocked.shown.match(/^\| (✅|❌|➖)/mu)[1]]).toEqual([
    'HOLLOW_SUCCESS checks_weakened',
    '❌'
  ])
  pull.labels = ['reviewed']
  expect((await prove({ accept_label: 'reviewed' })).verdict).toBe(PASS)
})

test('runs the command for a pull request that changes nothing', async () => {
  onPull(RED, {})
  expect((await prove()).verdict).toBe('FAILED_IMPLEMENTATION verification_failed')
})

test.each(['push', 'schedule', 'merge_group'])('on %s, only the command counts', async (event) => {
  const sha = world.startFrom(GREEN)
  const merge_group = {
    head_sha: sha,
    head_ref: 'refs/heads/gh-readonly-queue/main/pr-1-a',
    base_ref: 'refs/heads/main'
  }
  world.trigger(event, event === 'merge_group' ? { merge_group } : {})
  world.clone()
  expect(await prove({ workflow_classification: 'Q&A' })).toMatchObject({
    verdict: PASS,
    outputs: { change_proof: '' }
  })
  expect((await prove({ verify_command: 'exit 3' })).verdict).toBe('FAILED_IMPLEMENTATION verification_failed')
  expect(world.github.requests).toEqual([])
})

test('with a start, a push is proved too', async () => {
  const start_sha = world.startFrom(RED)
  world.trigger('push', {}, { sha: world.publish('main', price(200)) })
  world.clone()
  expect(await prove({ start_sha })).toMatchObject({ verdict: PASS, outputs: { change_proof: 'proved' } })
})

test.each([
  ['there is no checkout', ''],
  ['the base is checked out', 'main'],
  ['another branch is checked out', 'other']
])('fails if %s', async (_, checkout) => {
  world.publish('other', GREEN)
  onPull(GREEN, price(200), checkout)
  expect(await prove()).toMatchObject({ verdict: NOT_CHECKED_OUT, next: expect.stringContaining('actions/checkout') })
})

test.each([[{ verify_command: '' }], [{ needs: needs({ lint: 'success' }) }], [{ expect_checks: 'lint' }]])(
  'refuses %j',
  async (inputs) => expect((await prove(inputs)).reason).toContain('mode is "prove"')
)
