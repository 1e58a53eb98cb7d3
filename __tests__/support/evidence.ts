import { classify } from '../../src/classify/classify.js'
import { resultOf } from '../../src/classify/result.js'
import { evidenceSchema } from '../../src/contract/evidence.js'

// Evidence documents for the tests of the pure classifier: a bare run, and patches that are laid over it.

export const listOf = (...first) => ({ count: first.length, first })
export const checksOf = (result, ...names) =>
  listOf(...names.map((name) => ({ name, workflow: 'CI', result, url: null })))
export const jobsOf = (results) =>
  listOf(...Object.entries(results).map(([name, result]) => ({ name, workflow: null, result, url: null })))
export const causeOf = (kind, more = {}) => ({ kind, detail: 'it broke.', permissions: [], retry_after_ms: 0, ...more })
const NONE = listOf()
const [HEAD, OTHER] = ['a'.repeat(40), 'b'.repeat(40)]

const IDLE_CHECKOUT = {
  schema_version: 1,
  recipe_name: 'test',
  workflow_classification: 'Development',
  repo_path: '.',
  branch_name: null,
  base_ref: 'main',
  policy: {
    host: 'action',
    require: 'push',
    allow_no_op: false,
    no_diff_reason: null,
    checks: 'all',
    allow_no_checks: false,
    checks_timeout_ms: 600_000,
    checks_grace_ms: 30_000,
    ignore_uncommitted: NONE,
    planning_paths: NONE,
    expect_checks: NONE,
    ignore_checks: NONE,
    allowed_skips: NONE
  },
  problems: [],
  job_status: 'success',
  git: {
    status: 'read',
    head_sha: HEAD,
    branch: 'fix',
    remote: 'github',
    dirty_worktree: false,
    uncommitted: NONE,
    excused: NONE,
    operation: null
  },
  subject: {
    present: true,
    kind: 'checkout',
    sha: HEAD,
    branch: 'fix',
    on_expected_branch: true,
    holds_work: false,
    has_commits: false,
    start_sha: null,
    diff_remains: 'no',
    already_in_base: false,
    changed: 'no',
    changed_files: NONE,
    planning_files: NONE,
    pushed: 'yes',
    cause: null
  },
  change_request: { present: false, named: false, candidates: NONE, cause: null },
  ci: { waited_ms: 60_000, needs: { succeeded: NONE, failed: NONE, excused: NONE }, checks: { status: 'not_read' } },
  implementation: { completed: 'unset' },
  verification: { completed: 'unset', summary: null, test_reports: { present: false } },
  publish: { state_reached: false, followup: null, superseded_by: null, ignored_claim: null },
  tooling: { missing: [] },
  observed_phases: [],
  agent_outputs: { hollow_success_detected: false, execution_log: { present: false } },
  prior_terminal_state: {
    terminal_state: null,
    terminal_reason: null,
    required_next_action: null,
    terminal_success: null,
    terminal_failure: false,
    terminal_no_op: false,
    from_step: false
  },
  finalizer_step_status: { status: 'not_run', in_earlier_step: false, detail: null, edited_checkout: false }
}

export const subject = (fields) => ({ subject: fields })
export const policy = (fields) => ({ policy: fields })
export const prior = (fields) => ({ prior_terminal_state: fields })
export const implementation = (completed) => ({ implementation: { completed } })
export const verification = (completed) => ({ verification: { completed } })
export const waited = (waited_ms) => ({ ci: { waited_ms } })
export const neededJobs = (fields) => ({ ci: { needs: fields } })
export const noPull = (fields) => ({ change_request: fields })
export const reporting = (fields) => ({ finalizer_step_status: { status: 'failed', ...fields } })
export const pull = (fields = {}) => ({
  change_request: {
    present: true,
    provider: 'github',
    named: true,
    number: 7,
    url: 'https://example.com/pull/7',
    state: 'open',
    draft: false,
    mergeable: 'yes',
    opened_by_workflow: false,
    head_branch: 'fix',
    head_sha: HEAD,
    expected_head_sha: OTHER,
    base_branch: 'main',
    branch_matches: true,
    base_matches: true,
    head: 'matches',
    ...fields
  }
})
export const checks = (fields = {}) => ({
  ci: {
    checks: {
      status: 'read',
      failed: NONE,
      not_started: NONE,
      awaiting_approval: NONE,
      missing: NONE,
      pending: NONE,
      succeeded: NONE,
      neutral: NONE,
      ignored: NONE,
      required: NONE,
      running: false,
      quiet_ms: null,
      ...fields
    }
  }
})
export const unreadableChecks = (cause) => ({ ci: { checks: { status: 'unavailable', cause } } })
export const reports = (fields = {}) => ({
  verification: {
    test_reports: { present: true, files: listOf('junit.xml'), passed: 2, skipped: 0, failed: NONE, ...fields }
  }
})
export const agent = (fields = {}) => ({
  agent_outputs: {
    execution_log: { present: true, ending: 'success', subtype: 'success', turns: null, denied_tools: NONE, ...fields }
  }
})
const item = (fields) => ({
  number: 9,
  from_step: false,
  is_trigger: false,
  state: 'open',
  is_pull_request: false,
  url: 'https://example.com/issues/9',
  cause: null,
  ...fields
})
export const followup = (fields = {}) => ({ publish: { followup: item(fields) } })
export const successor = (fields = {}) => ({
  publish: { superseded_by: item(fields) },
  ...prior({ terminal_reason: 'redone' })
})

export const WORK = subject({
  holds_work: true,
  has_commits: true,
  diff_remains: 'yes',
  changed: 'yes',
  changed_files: listOf('a.js')
})
export const DECLARED = { ...implementation('true'), ...verification('true') }
export const GREEN = checks({ succeeded: checksOf('success', 'test') })
export const UNCOMMITTED = { git: { dirty_worktree: true, uncommitted: listOf('x.js') } }
export const NO_OP = prior({
  terminal_no_op: true,
  terminal_state: 'NO_DIFF_SUCCESS',
  terminal_reason: 'nothing to fix'
})
export const SKIPPED_TEST = {
  weakened: {
    status: 'read',
    blocking: listOf({
      code: 'test_skipped',
      path: 'cart.test.js',
      line: 6,
      test: 'adds',
      reason: 'The test "adds" is now skipped.'
    }),
    others: NONE,
    unread: NONE,
    cause: null
  }
}
export const PUBLISHED = { publish: { state_reached: true } }

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value)

/** A patch that picks another variant of a union replaces it; any other is merged in. */
function laidOver(base, patch) {
  if (!isRecord(base) || !isRecord(patch) || 'present' in patch || ('status' in patch && !('edited_checkout' in base)))
    return patch
  return {
    ...base,
    ...Object.fromEntries(Object.entries(patch).map(([key, value]) => [key, laidOver(base[key], value)]))
  }
}

export const evidenceOf = (...patches) => evidenceSchema.parse(patches.reduce(laidOver, IDLE_CHECKOUT))

export function judged(evidence) {
  const verdict = classify(evidence)
  return { ...verdict, result: resultOf(evidence, verdict) }
}
