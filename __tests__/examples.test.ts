import { describe, expect, test } from '@jest/globals'
import { execFile } from 'node:child_process'
import { chmodSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { parse } from 'yaml'
import { gate, needs, useWorld, world } from './support/gate.js'
import { CLI, manifest } from './support/processes.js'

const stepsOf = (path) => Object.values(parse(readFileSync(path, 'utf8')).jobs).flatMap((job) => job.steps)
const isGate = ({ uses }) => uses === 'OWNER/proof-of-done@v1' || uses === './'
const workflows = [
  ...readdirSync('examples')
    .filter((name) => name.endsWith('.yml'))
    .map((name) => `examples/${name}`),
  '.github/workflows/ci.yml'
]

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

/** Runs an example's last gate step. Steps succeeded and outputs are empty, unless `contexts` says otherwise. A pass must have no warning. */
async function stateOf(name, contexts = {}, more = {}) {
  const evaluate = (_, expression) => contexts[expression] ?? (expression.endsWith('.outcome') ? 'success' : '')
  const inputs = Object.entries(stepsOf(`examples/${name}.yml`).findLast(isGate).with ?? {})
  const { result, codes } = await gate(
    {
      ...Object.fromEntries(inputs.map(([input, value]) => [input, value.replace(/\$\{\{ (.*?) \}\}/g, evaluate)])),
      // These projects have no npm. Their test wants the work, whichever file holds it.
      ...(inputs.some(([input]) => input === 'verify_command') && {
        verify_command: 'test -f feature.js || grep -q fixed app.js'
      }),
      ...more
    },
    { TMPDIR: world.root }
  )
  if (result.terminal_success === 'true') expect(codes).toEqual([])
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

  test.each(['issues', 'issue_comment', 'pull_request_review_comment', 'pull_request_review'])(
    'claude, on %s',
    async (event) => {
      const TEST = "it('adds', () => { expect(add(1)).toBe(2) })\n"
      world.startFrom({ 'a.test.js': TEST })
      const pull = event === 'issues' ? undefined : world.greenPull({ files: { 'notes.js': 'x' } })
      if (!pull) world.trigger(event, { issue: { number: 3 } })
      else if (event === 'issue_comment') world.onComment(12)
      else world.onPull(pull, event)
      world.clone(pull ? 'feature' : 'main', REVOKED)
      if (!pull) world.git('checkout', '-b', 'claude/issue-3')
      const [, question] = /\{\{ (contains.*) \}\}/.exec(readFileSync('examples/claude.yml', 'utf8'))
      const ran = { ...claudeLog(), 'steps.claude.outputs.branch_name': pull ? '' : 'claude/issue-3' }
      const delivers = (files) => {
        const head = world.commit(files)
        world.push()
        if (pull) world.github.addSuite((pull.head = head), { test: 'success' })
      }

      expect(await stateOf('claude', { ...ran, [question]: 'A question.' })).toMatch(/NO_DIFF_SUCCESS|FOLLOWUP_CREATED/)
      expect(await stateOf('claude', ran)).toBe('HOLLOW_SUCCESS')
      delivers({ 'feature.js': 'x' })
      expect(await stateOf('claude', ran)).toBe(pull ? 'FOLLOWUP_CREATED' : 'IMPLEMENTED_VERIFIED')
      delivers({ 'a.test.js': TEST.replace('it(', 'it.skip(') })
      expect(await stateOf('claude', { ...ran, [question]: 'A question.' })).toBe('HOLLOW_SUCCESS')
      world.onPull(pull ?? world.greenPull({ branch: 'claude/issue-3', head: world.tipOf('claude/issue-3') }))
      expect(await stateOf('required-check')).toBe('HOLLOW_SUCCESS')
    }
  )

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
    expect(await stateOf('codex', said)).toBe('FOLLOWUP_CREATED')
  })

  test('claude-signed-commits', async () => {
    world.trigger('issues', { issue: { number: 3 } })
    world.clone('main', REVOKED)
    const ran = { ...claudeLog(), 'steps.claude.outputs.branch_name': 'claude/issue-3' }
    expect(await stateOf('claude-signed-commits', ran)).toBe('NO_DIFF_SUCCESS')
    world.write({ 'app.js': 'fixed\n' })
    expect(await stateOf('claude-signed-commits', ran)).toBe('FAILED_DIRTY_WORKTREE')
    world.publish('claude/issue-3', { 'app.js': 'fixed\n' }, now())
    expect(await stateOf('claude-signed-commits', ran)).toBe('IMPLEMENTED_VERIFIED')
  })

  test('claude-fix-ci', async () => {
    const failing = world.openPull()
    world.github.addSuite(failing.head, { test: 'failure' })
    const workflow_run = {
      head_sha: failing.head,
      head_branch: 'feature',
      head_repository: { full_name: failing.from }
    }
    world.trigger('workflow_run', { workflow_run })
    world.clone('feature', { deep: true })
    world.git('checkout', '-b', 'fix-ci-1')
    const ran = { ...claudeLog(), 'env.FIX_BRANCH': 'fix-ci-1' }
    expect(await stateOf('claude-fix-ci', ran)).toBe('HOLLOW_SUCCESS')
    const head = world.commit({ 'fix.js': 'x' })
    world.push()
    world.greenPull({ number: 13, branch: 'fix-ci-1', base: 'feature', head })
    expect(await stateOf('claude-fix-ci', ran)).toBe('FOLLOWUP_CREATED')
  })

  test('gemini', async () => {
    world.trigger('issues', { issue: { number: 3 } })
    world.clone()
    world.write({ '.gemini/settings.json': '{}', 'gemini-artifacts/stdout.log': '{}' })
    const ran = { 'env.WORK_BRANCH': 'gemini/issue-3' }
    expect(await stateOf('gemini', ran)).toBe('NO_DIFF_SUCCESS')
    const head = world.publish('gemini/issue-3', { 'app.js': 'fixed\n' }, now())
    expect(await stateOf('gemini', ran)).toBe('FAILED_MISSING_TERMINAL_EVIDENCE')
    world.greenPull({ branch: 'gemini/issue-3', head })
    expect(await stateOf('gemini', ran)).toBe('FOLLOWUP_CREATED')
  })

  test('create-pull-request', async () => {
    const commitOnTemporaryBranch = (keep) => {
      world.git('checkout', '-b', 'temporary')
      const head = world.commit({ 'package-lock.json': 'newer' })
      keep()
      world.git('checkout', 'main')
      world.git('branch', '--delete', '--force', 'temporary')
      return head
    }
    world.trigger('schedule')
    world.clone()
    expect(await stateOf('create-pull-request')).toBe('NO_DIFF_SUCCESS')
    const pull = world.openPull({ author: 'github-actions' })
    commitOnTemporaryBranch(() => world.git('fetch', world.remote, 'feature:feature'))
    expect(await stateOf('create-pull-request')).toBe('NO_DIFF_SUCCESS')
    pull.head = commitOnTemporaryBranch(() => (world.git('checkout', '-B', 'feature'), world.push()))
    world.github.addSuite(pull.head, {}, { result: 'action_required' })
    expect(await stateOf('create-pull-request')).toBe('FOLLOWUP_CREATED')
  })

  test('shared-policy, whose defaults leave the markers unset', async () => {
    const { inputs } = parse(readFileSync('examples/shared-policy.yml', 'utf8')).on.workflow_call
    const defaults = Object.fromEntries(
      Object.entries(inputs).map(([name, input]) => [`inputs.${name}`, input.default])
    )
    world.onPull(world.greenPull())
    expect(await stateOf('shared-policy', defaults)).toBe('FOLLOWUP_CREATED')
    expect(await stateOf('shared-policy', { ...defaults, 'inputs.verification_completed': '' })).not.toBe(
      'FOLLOWUP_CREATED'
    )
  })

  const onPosix = process.platform === 'win32' ? test.skip : test
  onPosix('pre-push', async () => {
    const hook = world.scratch('hooks/pre-push', readFileSync('examples/pre-push'))
    const programs = { npx: `shift 2; exec '${process.execPath}' '${CLI}' "$@"`, npm: '! grep -q broken app.js' }
    for (const [name, script] of Object.entries(programs))
      chmodSync(world.scratch(`bin/${name}`, `#!/bin/sh\n${script}\n`), 0o755)
    chmodSync(hook, 0o755)
    const env = {
      ...world.env,
      PATH: `${join(world.root, 'bin')}:${world.env.PATH}`,
      GITHUB_API_URL: await world.github.url()
    }
    const pushes = (refspec = 'feature') =>
      promisify(execFile)('git', ['-c', `core.hooksPath=${world.root}/hooks`, 'push', world.remote, refspec], {
        cwd: world.workspace,
        env
      }).then(
        () => true,
        () => false
      )
    world.work({ push: false, deep: true, files: { 'app.js': 'broken' } })
    expect(await pushes()).toBe(false)
    world.commit({ 'app.js': 'fixed' })
    expect(await pushes()).toBe(true)
    world.write({ 'forgotten.js': 'x' })
    expect([await pushes(':feature'), await pushes()]).toEqual([true, false])
    expect(world.github.requests).toEqual([])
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
