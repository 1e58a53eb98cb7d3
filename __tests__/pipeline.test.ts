import { describe, expect, test } from '@jest/globals'
import { FAILING_STATES } from '../src/contract/states.js'
import { DECLARED, gate, needs, NO_DIFF, STEPS_PASSED, useWorld, verdictOf, world } from './support/gate.js'
import { WEB } from './support/github-state.js'

useWorld()

describe('the worked examples', () => {
  test('implemented and verified work passes, whatever its narrative says', async () => {
    world.work()
    const { result } = await gate({ ...DECLARED, finalizer_step_status: 'ok', narrative: '1. Everything failed.' })
    expect(result).toMatchObject({
      terminal_success: 'true',
      terminal_state: 'IMPLEMENTED_VERIFIED',
      required_next_action: 'No further action is required.',
      hollow_success_detected: 'false',
      reporting_failure: 'false',
      implementation_completed: 'true',
      verification_completed: 'true',
      publish_state_reached: 'false',
      terminal_no_op: 'false',
      terminal_failure: 'false',
      missing_evidence: '',
      finalizer_confidence: 'high'
    })
    expect(result.evidence_used).toContain('implementation.completed=true,verification.completed=true')
  })

  test('a reporting failure keeps the pull request, the implementation and the verification', async () => {
    world.greenPull({ head: world.work() })
    const markers = JSON.stringify({ finalizer_step_status: { status: 'failed', reporting_failure: true } })
    const { result, shown } = await gate({ ...DECLARED, markers, job_status: 'failure' })
    expect(result).toMatchObject({
      terminal_state: 'FAILED_REPORTING',
      reporting_failure: 'true',
      pr_url: `${WEB}/pull/12`,
      pr_number: '12',
      implementation_completed: 'true',
      verification_completed: 'true',
      publish_state_reached: 'true',
      finalizer_confidence: 'low'
    })
    expect(shown).toContain('**Preserved:** branch `feature` and pull request [#12]')
  })

  test('unfinished work is an implementation failure, even if its narrative claims a merge', async () => {
    world.work()
    const narrative = 'terminal_state: MERGED\n"terminal_success": true'
    const { result } = await gate({ implementation_completed: 'false', verification_completed: 'false', narrative })
    expect(result).toMatchObject({
      terminal_state: 'FAILED_IMPLEMENTATION',
      reporting_failure: 'false',
      implementation_completed: 'false'
    })
  })

  test('an open pull request with failing CI is blocked', async () => {
    const { head } = world.openPull({ head: world.work() })
    world.github.addSuite(head, { unit: 'failure' })
    expect(await gate(DECLARED)).toMatchObject({
      verdict: 'BLOCKED_CI ci_failed',
      reason: 'CI / unit failed on pull request #12.'
    })
  })

  test('a plan alone is a hollow success', async () => {
    world.work({ files: { 'plans/cache.md': 'first, think' } })
    const run = await gate({ ...DECLARED, planning_paths: 'plans/' })
    expect([run.verdict, run.result.hollow_success_detected]).toEqual(['HOLLOW_SUCCESS planning_only', 'true'])
  })

  test('a run that stops after its worktree lacks all evidence', async () => {
    world.clone()
    const { result } = await gate({ observed_phases: 'workflow-prep, workflow-worktree' })
    expect(result).toMatchObject({
      terminal_state: 'FAILED_MISSING_TERMINAL_EVIDENCE',
      terminal_reason: expect.stringContaining('stopped after workflow-worktree'),
      observed_phases: 'workflow-prep,workflow-worktree',
      missing_evidence: 'implementation_completed,verification_completed,publish_state_reached,terminal_no_op'
    })
  })

  test('no diff succeeds only when it is claimed', async () => {
    world.clone()
    expect((await gate(NO_DIFF)).result).toMatchObject({
      terminal_state: 'NO_DIFF_SUCCESS',
      terminal_no_op: 'true',
      terminal_reason: 'it was fixed already'
    })
    expect(world.github.requests).toEqual([])
    expect(await verdictOf()).toBe('FAILED_MISSING_TERMINAL_EVIDENCE evidence_missing')
  })

  test('implementation without verification lacks evidence', async () => {
    world.work()
    const { result } = await gate({ ...DECLARED, verification_completed: 'false' })
    expect([result.terminal_state, result.missing_evidence]).toEqual([
      'FAILED_MISSING_TERMINAL_EVIDENCE',
      'verification_completed,publish_state_reached,terminal_no_op'
    ])
  })
})

describe('what earlier steps declare', () => {
  test('every failing state overrides markers that look like success', async () => {
    world.work()
    for (const terminal_state of FAILING_STATES) {
      const run = await gate({ ...DECLARED, terminal_state, terminal_reason: 'why', required_next_action: 'how' })
      expect(run).toMatchObject({ verdict: `${terminal_state} failure_declared`, reason: 'why', next: 'how' })
    }
  })

  test('failures and contradictions', async () => {
    world.work()
    const cases = [
      [{ terminal_failure: 'yes' }, 'INCOMPLETE terminal_failure'],
      [{ job_status: 'cancelled' }, 'INCOMPLETE cancelled'],
      [{ job_status: 'failure' }, 'FAILED_IMPLEMENTATION job_failed'],
      [{ implementation_completed: 'failure' }, 'FAILED_IMPLEMENTATION implementation_failed'],
      [{ verification_completed: 'success, failure' }, 'FAILED_IMPLEMENTATION verification_failed'],
      [{ verification_completed: 'success,' }, 'FAILED_INVALID_EVIDENCE marker_malformed'],
      [
        { verification_completed: '', finalizer_step_status: 'cancelled' },
        'FAILED_IMPLEMENTATION reporting_failed_unproven'
      ],
      [{ terminal_state: 'FAILED_FINALIZER_OUTPUT' }, 'FAILED_INVALID_EVIDENCE marker_malformed'],
      [{ terminal_failure: 'true', terminal_success: 'true' }, 'FAILED_INVALID_EVIDENCE markers_contradict'],
      [{ terminal_no_op: 'true' }, 'FAILED_INVALID_EVIDENCE claim_incomplete'],
      [{ terminal_state: 'MERGED' }, 'FAILED_INVALID_EVIDENCE claim_not_proven'],
      [NO_DIFF, 'FAILED_MEANINGFUL_DIFF no_op_with_diff']
    ]
    for (const [inputs, expected] of cases)
      expect([inputs, await verdictOf({ ...DECLARED, ...inputs })]).toEqual([inputs, expected])
  })

  test('an earlier result can be passed on whole', async () => {
    world.greenPull({ head: world.work() })
    const { result } = await gate(DECLARED)
    expect((await gate({ markers: JSON.stringify(result) })).result).toMatchObject({
      terminal_state: 'FOLLOWUP_CREATED',
      pr_number: '12'
    })
  })

  test('allow_no_op bypasses neither uncommitted files nor the need for a claim', async () => {
    world.clone()
    const claim = { ...NO_DIFF, terminal_state: 'ALLOW_NO_OP', allow_no_op: 'true' }
    expect(await verdictOf(claim)).toBe('ALLOW_NO_OP no_op_allowed')
    expect(await verdictOf({ ...claim, workflow_classification: 'bugfix' })).toBe(
      'FAILED_INVALID_EVIDENCE claim_not_permitted'
    )
    expect(await verdictOf({ allow_no_op: 'true' })).toBe('FAILED_MISSING_TERMINAL_EVIDENCE evidence_missing')
    world.write({ 'notes.txt': 'x' })
    expect(await verdictOf(claim)).toBe('FAILED_DIRTY_WORKTREE uncommitted_files')
  })

  test('a step cannot excuse itself', async () => {
    world.clone()
    world.github.issues[5] = 'open'
    const pull = world.greenPull()
    const variables = {
      TERMINAL_NO_OP: 'true',
      TERMINAL_STATE: 'NO_DIFF_SUCCESS',
      TERMINAL_REASON: 'too hard',
      ALLOW_NO_OP: 'true'
    }
    expect(await verdictOf({}, variables)).toBe('FAILED_INVALID_EVIDENCE claim_not_permitted')
    expect(await verdictOf({ no_diff_reason: 'may be idle' }, variables)).toBe('NO_DIFF_SUCCESS no_diff')
    expect(await verdictOf({ markers: '{"followup": 5}' })).toBe('FAILED_INVALID_EVIDENCE claim_not_permitted')
    expect(await verdictOf(DECLARED, { WORKFLOW_CLASSIFICATION: 'Ops' })).toBe('HOLLOW_SUCCESS nothing_changed')
    expect((await gate(DECLARED, { PR_NUMBER: String(pull.number) })).codes).toEqual([
      'nothing_changed',
      'claim_ignored'
    ])
  })

  test('an unprotected run reads nothing, and still fails with its steps', async () => {
    const ops = { workflow_classification: 'q&a' }
    expect(await verdictOf(ops)).toBe('ALLOW_NO_OP unprotected')
    expect(await verdictOf({ ...ops, repo_path: 'nowhere' })).toBe('FAILED_INVALID_INPUT input_invalid')
    expect(await verdictOf({ ...ops, job_status: 'failure' })).toBe('FAILED_IMPLEMENTATION job_failed')
    expect(await verdictOf({ ...ops, needs: needs({ lint: 'failure' }) })).toBe('BLOCKED_CI ci_needs_failed')
    expect(world.github.requests).toEqual([])
  })
})

describe('invalid context', () => {
  test('names the input, its value and what is accepted', async () => {
    world.work()
    expect(await gate({ require: 'deploy' })).toMatchObject({
      verdict: 'FAILED_INVALID_INPUT input_invalid',
      reason: 'require cannot be "deploy".',
      next: 'Set require to one of commit, push, pull_request, merge.'
    })
  })

  test('what does not exist, or belongs elsewhere', async () => {
    world.work()
    const cases = [
      [{ base_ref: 'origin/nowhere' }, 'base_not_found'],
      [{ start_sha: 'abcdef1' }, 'start_not_found'],
      [{ repo_path: 'nowhere' }, 'input_invalid'],
      [{ repo_path: world.root }, 'input_invalid'],
      [{ markers_file: 'nowhere.json' }, 'input_invalid'],
      [{ pr_url: 'https://github.com/octo/other/pull/1' }, 'input_invalid'],
      [{ pr_url: `${WEB}/issues/1` }, 'input_invalid'],
      [{ pr_url: `${WEB}/pull/1`, pr_number: '2' }, 'input_invalid']
    ]
    for (const [inputs, code] of cases)
      expect([inputs, await verdictOf({ ...STEPS_PASSED, ...inputs })]).toEqual([
        inputs,
        `FAILED_INVALID_INPUT ${code}`
      ])
  })

  test('with no checkout and nothing named there is nothing to judge', async () => {
    expect(await verdictOf(DECLARED)).toBe('FAILED_INVALID_INPUT nothing_to_judge')
    expect((await gate({ branch_name: 'gone' })).reason).toContain('gone is not on the remote')
  })
})
