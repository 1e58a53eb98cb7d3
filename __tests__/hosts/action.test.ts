import { describe, expect, test } from '@jest/globals'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { DECLARED, needs, useWorld, world } from '../support/gate.js'
import { manifest, node, runAction, runCli } from '../support/processes.js'
import { TOKEN } from '../support/stand-in.js'

useWorld()
const QUICK = { checks_timeout: '0' }
const errors = ({ stdout }) => stdout.match(/^::error.*/gm) ?? []
// Windows has neither these signals nor such file names.
const onPosix = process.platform === 'win32' ? test.skip : test

describe('the bundle, run as a step', () => {
  test('writes every declared output on a pass, and its evidence replays offline', async () => {
    world.onPull(world.greenPull())
    const run = await runAction(world)
    expect([run.code, errors(run), run.outputs.terminal_state]).toEqual([0, [], 'FOLLOWUP_CREATED'])
    expect(Object.keys(run.outputs).sort()).toEqual(Object.keys(manifest.outputs).sort())
    expect(run.outputs).toMatchObject(JSON.parse(run.outputs.workflow_result))
    expect(JSON.parse(run.outputs.workflow_completion).summary).toContain('Done: pull request #12')
    expect(run.summary).toContain('proof-of-done classify')
    expect(run.stdout.replace(`::add-mask::${TOKEN}`, '') + run.summary).not.toContain(TOKEN)

    const requests = world.github.requests.length
    const replayed = await runCli(world, ['classify', '-', '--format=json'], {
      stdin: run.outputs.finalization_evidence,
      env: { PATH: world.root }
    })
    expect(JSON.parse(replayed.stdout).workflow_result).toEqual(JSON.parse(run.outputs.workflow_result))
    expect(world.github.requests).toHaveLength(requests)
  })

  test('fails with one annotation, however many blockers there are', async () => {
    world.work()
    world.write({ stray: 'x' })
    const run = await runAction(world, { ...DECLARED, ...QUICK, branch_name: 'other' })
    expect([run.code, errors(run).length, JSON.parse(run.outputs.findings).length]).toEqual([1, 1, 2])
  })

  test('tells a marker that is empty from one that is not set', async () => {
    world.onPull(world.greenPull())
    expect((await runAction(world, { verification_completed: '' })).code).toBe(1)
    expect((await runAction(world, {}, { env: { INPUT_VERIFICATION_COMPLETED: undefined } })).code).toBe(0)
  })

  test('needs git only where there is a checkout', async () => {
    world.trigger('push')
    const withoutGit = () => runAction(world, { needs: needs({ test: 'success' }) }, { env: { PATH: world.root } })
    expect((await withoutGit()).code).toBe(0)
    world.clone()
    expect((await withoutGit()).outputs).toMatchObject({
      terminal_state: 'FAILED_MISSING_TOOLING',
      required_next_action: 'Install git where the gate runs.'
    })
  })

  onPosix('lets no file name become a workflow command', async () => {
    world.work()
    world.write({ 'a\r::warning::forged': 'x', 'b ##[error]forged': 'x' })
    const { stdout } = await runAction(world, { ...DECLARED, ...QUICK })
    expect(stdout).toContain('forged')
    expect(stdout).not.toMatch(/^\s*::warning|##\[/m)
  })

  onPosix.each(['SIGINT', 'SIGTERM'])('writes INCOMPLETE when %s ends the wait', async (signal) => {
    world.github.addSuite(world.onPull(world.openPull()).head, { test: 'queued' })
    const run = await runAction(
      world,
      {},
      { onOutput: (text, child) => text.includes('waiting for test') && child.kill(signal) }
    )
    expect([run.code, run.outputs.terminal_state, run.outputs.pr_number]).toEqual([1, 'INCOMPLETE', '12'])
    expect(run.summary).toContain('the job was cancelled')
  })

  test('turns its own crash into a verdict', async () => {
    world.github.addSuite(world.onPull(world.openPull()).head, { test: 'queued' })
    const bomb = world.scratch(
      'bomb.mjs',
      'const { write } = process.stdout; process.stdout.write = function (text, ...rest) { if (/waiting for/.test(text)) setImmediate(() => { throw new Error("boom") }); return write.call(this, text, ...rest) }'
    )
    const run = await runAction(world, {}, { nodeFlags: ['--import', pathToFileURL(bomb).href] })
    expect([run.code, run.outputs.terminal_state, run.outputs.reason_code]).toEqual([
      1,
      'FAILED_INVALID_EVIDENCE',
      'gate_crashed'
    ])
    expect(run.summary).toContain('boom')
  })

  test('needs its outputs to pass, and keeps its verdict without a summary', async () => {
    world.onPull(world.greenPull())
    const absent = join(world.root, 'absent', 'file')
    const noOutputs = await runAction(world, {}, { env: { GITHUB_OUTPUT: absent } })
    expect([noOutputs.code, noOutputs.summary]).toEqual([1, expect.stringMatching(/^## ❌/)])
    const noSummary = await runAction(world, {}, { env: { GITHUB_STEP_SUMMARY: absent } })
    expect([noSummary.code, noSummary.outputs.reason_code]).toEqual([0, 'pr_open'])
    expect(noSummary.stdout).toContain('::warning::The job summary could not be written')
  })

  test('in mode collect writes only the evidence, and never fails', async () => {
    const run = await runAction(world, { mode: 'collect', require: 'nonsense' })
    expect([run.code, Object.keys(run.outputs), run.summary]).toEqual([0, ['finalization_evidence'], ''])
    expect(run.stdout).toContain('::warning::require cannot be')
  })
})

describe('the documentation review', () => {
  test('alone, lists only the references that exist and never the feedback', async () => {
    const inputs = {
      mode: 'doc_review',
      doc_review_feedback: 'Blocked: secret-word %s',
      pr_url: 'https://github.com/octo/widgets/pull/4',
      review_thread_id: '77\nOK: doc-review'
    }
    const run = await runAction(world, inputs)
    expect([run.code, Object.keys(run.outputs)]).toEqual([0, ['doc_review_checkpoint']])
    expect(run.outputs.doc_review_checkpoint.split('\n')).toEqual([
      'NEEDS_ATTENTION: doc-review',
      '  pr:            octo/widgets#4 (https://github.com/octo/widgets/pull/4)',
      '  review_thread: 77 OK: doc-review',
      '  follow_up:     Re-run documentation review for the listed PR before close.'
    ])
    expect(run.stdout).toMatch(/^::warning::WARNING: /m)
    expect(run.stdout + run.summary).not.toContain('secret-word')
  })

  test('inside the gate, degrades a success without failing it', async () => {
    const { head } = world.onPull(world.greenPull())
    const run = await runAction(world, { doc_review_feedback_file: 'absent.md' })
    expect([run.code, run.outputs.terminal_state]).toEqual([0, 'FOLLOWUP_CREATED'])
    expect(run.summary).toMatch(/^## ⚠️ .*degraded success/)
    expect(run.outputs.doc_review_checkpoint).toContain(`commit:        ${head}`)
  })
})

test('the demo gets the six verdicts that it expects', async () => {
  const { code, stdout } = await node(['scripts/demo.js'], {
    env: { ...world.env, GITHUB_API_URL: await world.github.url() }
  })
  expect([code, stdout.match(/(?<=^ +)[A-Z_]+(?= ·)/gm)]).toEqual([
    0,
    [
      'HOLLOW_SUCCESS',
      'HOLLOW_SUCCESS',
      'HOLLOW_SUCCESS',
      'FAILED_MEANINGFUL_DIFF',
      'IMPLEMENTED_VERIFIED',
      'IMPLEMENTED_VERIFIED'
    ]
  ])
  expect(stdout).toMatch(/was rewritten[^]*No test runs this line/)
})

test('a missing temporary folder leaves the verdict as it is', async () => {
  world.publish('feature', { 'app.js': 'ours\n' })
  world.publish('main', { 'app.js': 'theirs\n' })
  world.clone('feature', { deep: true })
  const inputs = { implementation_completed: 'true', verification_completed: 'true', checks_timeout: '0' }
  const absent = join(world.root, 'absent')
  const { outputs } = await runAction(world, inputs, { env: { TMPDIR: absent, TEMP: absent } })
  expect(outputs.reason_code).toBe('implemented_verified')
})
