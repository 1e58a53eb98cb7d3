import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { gate, needs, useWorld, world } from './support/gate.js'
import { manifest } from './support/processes.js'

const stepsOf = (path) => Object.values(parse(readFileSync(path, 'utf8')).jobs).flatMap((job) => job.steps)
const isGate = ({ uses }) => uses === 'OWNER/proof-of-done@v1' || uses === './'
const workflows = [...readdirSync('examples').map((name) => `examples/${name}`), '.github/workflows/ci.yml']

test.each(workflows)('%s uses only inputs and outputs that action.yml has', (path) => {
  const gates = stepsOf(path).filter(isGate)
  const outputs = gates.flatMap(
    ({ id }) => readFileSync(path, 'utf8').match(new RegExp(`(?<=steps\\.${id}\\.outputs\\.)\\w+`, 'g')) ?? []
  )
  expect(gates).not.toEqual([])
  expect(Object.keys(manifest.inputs)).toEqual(
    expect.arrayContaining(gates.flatMap((step) => Object.keys(step.with ?? {})))
  )
  expect(Object.keys(manifest.outputs)).toEqual(expect.arrayContaining(outputs))
})

/** Runs an example's last gate step. Steps succeeded and outputs are empty, unless `contexts` says otherwise. */
async function stateOf(name, contexts = {}, more = {}) {
  const evaluate = (_, expression) => contexts[expression] ?? (expression.endsWith('.outcome') ? 'success' : '')
  const inputs = Object.entries(stepsOf(`examples/${name}.yml`).findLast(isGate).with ?? {})
  const { result } = await gate({
    ...Object.fromEntries(inputs.map(([input, value]) => [input, value.replace(/\$\{\{ (.*?) \}\}/g, evaluate)])),
    ...more
  })
  return result.terminal_state
}

describe('on what the action really leaves', () => {
  useWorld()
  const now = () => new Date().toISOString()
  const claudeLog = () => ({
    'steps.claude.outputs.execution_file': world.scratch(
      'claude.json',
      '[{"type":"result","subtype":"success","is_error":false}]'
    )
  })
  const REVOKED = { origin: 'https://x-access-token:revoked@github.com/octo/widgets.git' }

  test('claude-issue', async () => {
    world.trigger('issues', { issue: { number: 3 } })
    world.clone('main', REVOKED)
    expect(await stateOf('claude-issue')).toBe('HOLLOW_SUCCESS')
    world.git('checkout', '-b', 'claude/issue-3')
    const ran = { ...claudeLog(), 'steps.claude.outputs.branch_name': 'claude/issue-3' }
    expect(await stateOf('claude-issue', ran)).toBe('HOLLOW_SUCCESS')
    world.commit()
    expect(await stateOf('claude-issue', ran)).toBe('FAILED_MEANINGFUL_DIFF')
    world.push()
    expect(await stateOf('claude-issue', ran)).toBe('IMPLEMENTED_VERIFIED')
  })

  test('claude-pr-comment', async () => {
    const pull = world.greenPull({ files: { 'CLAUDE.md': 'new rules', '.claude/settings.json': '{}' } })
    const resetToBase = () =>
      world.write({
        'CLAUDE.md': null,
        '.claude/settings.json': null,
        '.git/info/exclude': '.claude-pr/',
        '.claude-pr/CLAUDE.md': 'new rules'
      })
    world.onComment(12)
    world.clone('feature', REVOKED)
    resetToBase()
    expect(await stateOf('claude-pr-comment', claudeLog())).toBe('HOLLOW_SUCCESS')
    world.git('checkout', '.')
    pull.head = world.commit()
    world.push()
    resetToBase()
    const [job] = world.github.addSuite(pull.head, { test: 'failure' }).jobs
    expect(await stateOf('claude-pr-comment', claudeLog())).toBe('BLOCKED_CI')
    job.result = 'success'
    expect(await stateOf('claude-pr-comment', claudeLog())).toBe('FOLLOWUP_CREATED')
  })

  test('codex', async () => {
    const said = { 'steps.codex.outputs.final-message': 'All done!' }
    world.clone()
    expect(await stateOf('codex', said)).toBe('HOLLOW_SUCCESS')
    world.git('checkout', '-b', 'codex/1')
    const head = world.commit()
    world.push()
    expect(await stateOf('codex', said)).toBe('FAILED_MEANINGFUL_DIFF')
    world.openPull({ head, branch: 'codex/1', author: 'github-actions' })
    world.github.addSuite(head, {}, { result: 'action_required' })
    world.github.ruleset = [{ context: 'test' }]
    expect(await stateOf('codex', said)).toBe('FOLLOWUP_CREATED')
  })

  test('create-pull-request', async () => {
    const named = ({ head }) => ({
      'steps.pr.outputs.pull-request-number': '12',
      'steps.pr.outputs.pull-request-head-sha': head
    })
    world.trigger('schedule')
    world.clone()
    expect(await stateOf('create-pull-request', { 'steps.pr.outputs.pull-request-head-sha': world.first })).toBe(
      'NO_DIFF_SUCCESS'
    )
    const pull = world.openPull({ author: 'github-actions' })
    expect(await stateOf('create-pull-request', named(pull))).toBe('NO_DIFF_SUCCESS')
    world.ask('update-ref', '-d', 'refs/heads/feature')
    pull.head = world.publish('feature', { 'package-lock.json': 'newer' }, now())
    world.github.addSuite(pull.head, {}, { result: 'action_required' })
    expect(await stateOf('create-pull-request', named(pull))).toBe('FOLLOWUP_CREATED')
  })

  test('narrator', async () => {
    world.work()
    expect(await stateOf('narrator')).toBe('IMPLEMENTED_VERIFIED')
    expect(await stateOf('narrator', { 'steps.narrator.outcome': 'failure' }, { job_status: 'failure' })).toBe(
      'FAILED_REPORTING'
    )
  })

  test('separate-job', async () => {
    const contexts = {
      'github.run_id': '1',
      'github.sha': world.first,
      'needs.agent.outputs.implementation': 'success',
      'needs.agent.outputs.verification': 'success'
    }
    world.ask('update-ref', 'refs/heads/agent/1', world.first)
    expect(await stateOf('separate-job', contexts)).toBe('HOLLOW_SUCCESS')
    world.publish('agent/1', { 'a.js': 'x' }, now())
    expect(await stateOf('separate-job', contexts)).toBe('IMPLEMENTED_VERIFIED')
  })

  test('the two required checks', async () => {
    const { head } = world.onPull(world.openPull())
    expect(await stateOf('required-check')).toBe('BLOCKED_CI')
    world.github.addSuite(head, { test: 'success' })
    expect(await stateOf('required-check')).toBe('FOLLOWUP_CREATED')
    expect(
      await stateOf('required-check-with-needs', { 'toJSON(needs)': needs({ test: 'success', docs: 'skipped' }) })
    ).toBe('FOLLOWUP_CREATED')
  })
})
