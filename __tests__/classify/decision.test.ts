import { describe, expect, test } from '@jest/globals'
import { factsOf } from '../../src/classify/facts.js'
import { howTheAgentEnded } from '../../src/classify/rules/failures.js'
import { plain } from '../../src/contract/message.js'
import {
  agent,
  causeOf,
  checks,
  checksOf,
  DECLARED,
  UNCOMMITTED,
  evidenceOf,
  followup,
  GREEN,
  implementation,
  jobsOf,
  judged,
  listOf,
  neededJobs,
  NO_OP,
  noPull,
  policy,
  prior,
  PUBLISHED,
  pull,
  reporting,
  reports,
  SKIPPED_TEST,
  subject,
  successor,
  unreadableChecks,
  verification,
  waited,
  WORK
} from '../support/evidence.js'

const CLI = policy({ host: 'cli' })
const DONE = [WORK, DECLARED]
const OPEN = [WORK, pull(), GREEN]
const REQUIRED_CHECK = [WORK, subject({ kind: 'pull_request', holds_work: false }), pull()]
const PUSH = subject({ kind: 'push', changed: 'yes', diff_remains: 'not_applicable' })
const UNPUSHED = subject({ pushed: 'no' })
const MERGED = [pull({ state: 'merged' }), subject({ changed: 'yes', has_commits: true })]
const ALLOWED = [policy({ allow_no_op: true }), NO_OP, prior({ terminal_state: 'ALLOW_NO_OP' })]
const STANDING = policy({ no_diff_reason: 'up to date' })
const HOLLOW_SIGNAL = { agent_outputs: { hollow_success_detected: true } }
const PENDING = checks({ pending: checksOf('queued', 'e2e'), running: true })
const MISSING = { missing: checksOf('not reported', 'audit'), required: listOf('audit') }
const HELD = { awaiting_approval: checksOf('action_required', 'CI') }
const FAILED_CHECK = checks({ failed: checksOf('failure', 'unit') })
const FAILED_JOB = { job_status: 'failure' }
const OPS = { workflow_classification: 'Ops' }
const problem = (code) => ({ problems: [{ code, reason: 'It is wrong.', next: 'Right it.' }] })
const outage = (kind, more) => noPull({ named: true, cause: causeOf(kind, more) })
const credited = (reason, named = false) => subject({ credit: { reason, named, authors: listOf('bot') } })
const weakened = (weakened_checks) => [policy({ weakened_checks }), SKIPPED_TEST]
const NO_SUBJECT = subject({ present: false, cause: null })

/** A situation, then the codes of its proof or blockers, then of its warnings (+), then when it is worth another reading (@). */
const SITUATIONS = {
  'declared evidence': [
    [
      'bad input comes before a declared failure',
      [problem('input_invalid'), prior({ terminal_state: 'BLOCKED_CI' })],
      'input_invalid failure_declared'
    ],
    [
      'a declared failure keeps its words',
      [
        prior({
          terminal_state: 'MANUAL_REQUIRED',
          terminal_failure: true,
          terminal_no_op: true,
          terminal_reason: 'why',
          required_next_action: 'how'
        })
      ],
      'failure_declared'
    ],
    ['a malformed marker', [...DONE, problem('marker_malformed')], 'marker_malformed'],
    [
      'failure beside success',
      [...DONE, prior({ terminal_failure: true, terminal_success: true })],
      'markers_contradict terminal_failure'
    ],
    [
      'a success state beside a denial',
      [...DONE, prior({ terminal_state: 'IMPLEMENTED_VERIFIED', terminal_success: false })],
      'markers_contradict'
    ],
    ['a flag that is only false', [...DONE, prior({ terminal_success: false })], 'implemented_verified'],
    ['a no-op without its reason', [NO_OP, prior({ terminal_reason: null })], 'claim_incomplete claim_not_proven'],
    ['a no-op without its state', [NO_OP, prior({ terminal_state: null })], 'claim_incomplete'],
    [
      'a replacement without a reason',
      [successor(), prior({ terminal_reason: null })],
      'claim_incomplete claim_not_proven'
    ],
    ['ALLOW_NO_OP without leave', [...ALLOWED, policy({ allow_no_op: false })], 'claim_not_permitted claim_not_proven'],
    ...['Feature', 'Bugfix', 'Refactor'].map((kind) => [
      `ALLOW_NO_OP for a ${kind}`,
      [...ALLOWED, { workflow_classification: kind }],
      'claim_not_permitted claim_not_proven'
    ]),
    ["a step's own no-op", [NO_OP, prior({ from_step: true })], 'claim_not_permitted'],
    ["a step's own no-op, allowed", [NO_OP, prior({ from_step: true }), policy({ allow_no_op: true })], 'no_diff'],
    ["a step's own no-op, foreseen", [NO_OP, prior({ from_step: true }), STANDING], 'no_diff'],
    [
      "a step's own no-op, after it gave up",
      [NO_OP, prior({ from_step: true }), STANDING, HOLLOW_SIGNAL],
      'claim_not_permitted'
    ],
    ["a step's own successor for no work", [successor({ from_step: true })], 'claim_not_permitted'],
    ["a step's own follow-up for real work", [WORK, followup({ from_step: true })], 'followup_open'],
    ['the trigger as follow-up', [WORK, followup({ is_trigger: true })], 'claim_not_permitted'],
    [
      'giving up, with words',
      [...DONE, prior({ terminal_failure: true, terminal_reason: 'why', required_next_action: 'how' })],
      'terminal_failure'
    ],
    ['cancellation', [...DONE, { job_status: 'cancelled' }], 'cancelled'],
    ['an unprotected run', [OPS, NO_SUBJECT, NO_OP, prior({ terminal_state: 'ALLOW_NO_OP' })], 'unprotected'],
    ['an unprotected run whose claim nobody checks', [OPS, PUBLISHED], 'unprotected'],
    [
      'an unprotected run whose agent broke',
      [OPS, NO_SUBJECT, agent({ ending: 'no_result', subtype: null })],
      'agent_error'
    ]
  ],
  'the checkout': [
    [
      'git is missing',
      [{ git: { status: 'unavailable', cause: causeOf('git') }, tooling: { missing: ['git'] } }, NO_SUBJECT, PUBLISHED],
      'git_unavailable'
    ],
    [
      'git broke later',
      [...DONE, subject({ changed: 'unavailable', cause: causeOf('git') }), PUBLISHED],
      'git_unavailable'
    ],
    ['history is lacking', [subject({ changed: 'unavailable', cause: causeOf('history') })], 'git_unavailable'],
    [
      'history is lacking on GitHub',
      [{ git: { status: 'absent' } }, subject({ changed: 'unavailable', cause: causeOf('history') })],
      'metadata_unavailable'
    ],
    ['one dirty file', [...DONE, UNCOMMITTED], 'uncommitted_files'],
    ['files that contradict the flag', [...DONE, { git: { uncommitted: listOf('a', 'b') } }, CLI], 'uncommitted_files'],
    ['a flag that contradicts the files', [...DONE, { git: { dirty_worktree: true } }], 'uncommitted_files'],
    ['a rebase', [...DONE, { git: { dirty_worktree: true, operation: 'rebase' } }], 'operation_in_progress'],
    [
      'another branch than branch_name',
      [...DONE, { branch_name: 'wanted' }, subject({ on_expected_branch: false, branch: null })],
      'wrong_branch'
    ],
    [
      "another branch than the pull request's",
      [...DONE, pull({ branch_matches: false, head: 'lacks_commits', head_branch: 'theirs' })],
      'wrong_branch'
    ],
    ['another branch, at another head', [...DONE, pull({ branch_matches: false, head: 'differs' })], 'wrong_branch']
  ],
  'the pull request': [
    ['an outage is retried', [NO_SUBJECT, outage('transient')], 'metadata_unavailable @15000'],
    ['at first, soon', [NO_SUBJECT, outage('transient'), waited(0)], 'metadata_unavailable @1000'],
    ['later, every 30 seconds', [NO_SUBJECT, outage('transient'), waited(400_000)], 'metadata_unavailable @30000'],
    ['last, at the deadline', [NO_SUBJECT, outage('transient'), waited(599_000)], 'metadata_unavailable @1000'],
    ['not after it', [NO_SUBJECT, outage('transient'), waited(600_000)], 'metadata_unavailable'],
    ['nor once a step has failed', [NO_SUBJECT, outage('transient'), FAILED_JOB], 'metadata_unavailable job_failed'],
    [
      'a limit that ends just in time',
      [NO_SUBJECT, outage('transient', { retry_after_ms: 540_000 })],
      'metadata_unavailable @540000'
    ],
    [
      'a limit that ends too late',
      [NO_SUBJECT, outage('transient', { retry_after_ms: 540_001 })],
      'metadata_unavailable'
    ],
    ...['no_token', 'not_found', 'limit', 'refused'].map((kind) => [
      `a cause of the kind ${kind}`,
      [NO_SUBJECT, outage(kind)],
      'metadata_unavailable'
    ]),
    ['a bad token on a laptop', [NO_SUBJECT, outage('credentials'), CLI], 'metadata_unavailable'],
    [
      'an outage where no diff remains',
      [NO_OP, noPull({ cause: causeOf('transient') }), subject({ pushed: 'unavailable', cause: causeOf('transient') })],
      'no_diff'
    ],
    [
      'an outage where a diff remains',
      [NO_OP, subject({ diff_remains: 'yes' }), noPull({ cause: causeOf('refused') })],
      'metadata_unavailable'
    ],
    [
      'an outage after a change',
      [DECLARED, subject({ changed: 'yes' }), noPull({ cause: causeOf('refused') })],
      'metadata_unavailable'
    ],
    ['an outage with a pull request named', [NO_OP, outage('refused')], 'metadata_unavailable'],
    [
      'a diff that cannot be read',
      [NO_OP, subject({ diff_remains: 'unavailable', cause: causeOf('refused') })],
      'metadata_unavailable'
    ],
    [
      'a subject that cannot be read',
      [subject({ present: false, cause: causeOf('refused') }), PUBLISHED],
      'metadata_unavailable'
    ],
    [
      'a follow-up that cannot be read',
      [
        WORK,
        pull({ state: 'closed' }),
        followup({ state: 'unavailable', cause: causeOf('permission', { permissions: ['issues'] }) })
      ],
      'metadata_permission_missing'
    ],
    [
      'a successor that cannot be read',
      [WORK, pull({ state: 'closed' }), successor({ state: 'unavailable', cause: causeOf('permission') }), CLI],
      'metadata_permission_missing'
    ],
    ['two candidates', [...DONE, noPull({ candidates: listOf('#1', '#2') })], 'pr_ambiguous'],
    ['two candidates, and nothing to merge', [NO_OP, noPull({ candidates: listOf('#1', '#2') })], 'no_diff'],
    ['another base', [...OPEN, pull({ base_matches: false, base_branch: 'next' })], 'pr_base_mismatch'],
    ['another head', [...OPEN, pull({ head: 'differs' })], 'pr_head_mismatch'],
    ['another head that nobody asked about', [NO_OP, pull({ named: false, head: 'differs' })], 'no_diff'],
    ['a lagging head is no hollow run yet', [DECLARED, pull({ head: 'lagging' }), waited(0)], 'pr_head_mismatch @2000'],
    [
      'a head that lags through the grace period',
      [...OPEN, pull({ head: 'lagging' }), waited(30_000)],
      'pr_head_mismatch'
    ],
    ['closed', [...DONE, pull({ state: 'closed' }), { base_ref: null }], 'pr_closed_unmerged'],
    ['conflicts', [...OPEN, pull({ mergeable: 'conflicts' })], 'pr_conflicts'],
    [
      'old conflicts',
      [...MERGED, pull({ state: 'merged', mergeable: 'conflicts' }), policy({ require: 'merge' })],
      'pr_merged'
    ],
    ['open, where a merge is required', [...OPEN, policy({ require: 'merge' })], 'pr_not_merged'],
    [
      'conflicts not yet known',
      [...OPEN, pull({ mergeable: 'unknown' }), waited(0)],
      'pr_open +mergeability_unknown @1500'
    ],
    [
      'conflicts that stay unknown',
      [...OPEN, pull({ mergeable: 'unknown' }), waited(6000)],
      'pr_open +mergeability_unknown'
    ],
    ['conflicts of no concern', [STANDING, pull({ mergeable: 'unknown' }), waited(0)], 'no_diff'],
    ['conflicts of a merged one', [...MERGED, pull({ state: 'merged', mergeable: 'unknown' })], 'pr_merged']
  ],
  CI: [
    [
      'a failed job and a skipped one',
      [...OPEN, neededJobs({ failed: jobsOf({ unit: 'failure', docs: 'skipped' }) })],
      'ci_needs_failed'
    ],
    ['only a skipped job', [...MERGED, neededJobs({ failed: jobsOf({ docs: 'skipped' }) })], 'ci_needs_failed'],
    [
      'a failure ends the wait',
      [
        ...OPEN,
        checks({ failed: checksOf('timed_out', 'unit'), pending: checksOf('queued', 'e2e') }),
        prior({ terminal_state: 'MERGED' })
      ],
      'ci_failed'
    ],
    ['a failure blocks a no-op', [STANDING, pull(), FAILED_CHECK, CLI], 'ci_failed'],
    ['a failure in a queue', [PUSH, subject({ kind: 'merge_group' }), FAILED_CHECK], 'ci_failed'],
    [
      'a broken workflow',
      [...OPEN, checks({ not_started: checksOf('startup_failure', 'CI'), succeeded: checksOf('success', 'test') })],
      'ci_startup_failure'
    ],
    ['pending', [...OPEN, PENDING], 'ci_pending @540000'],
    ['pending on a branch that only CI can verify', [WORK, PENDING], 'ci_pending @540000'],
    [
      'pending, with names that need JSON',
      [
        ...OPEN,
        checks({ pending: checksOf('queued', "a, b's") }),
        policy({ ignore_checks: listOf('x') }),
        waited(600_000)
      ],
      'ci_pending'
    ],
    [
      'pending, on a laptop',
      [...OPEN, checks({ pending: checksOf('queued', "it's (a, b)", 'c[1]') }), CLI, policy({ checks_timeout_ms: 0 })],
      'ci_pending'
    ],
    ['pending does not block a no-op', [STANDING, pull(), PENDING], 'no_diff'],
    ['pending is not why dirt fails', [...OPEN, PENDING, UNCOMMITTED], 'uncommitted_files'],
    [
      'pending is not why unverified work fails',
      [...OPEN, PENDING, implementation('true'), verification('false')],
      'verification_missing'
    ],
    ['unreadable', [...DONE, unreadableChecks(causeOf('transient'))], 'ci_unavailable @15000'],
    [
      'unreadable for want of permission',
      [...REQUIRED_CHECK, neededJobs({ succeeded: jobsOf({ a: 'success' }) }), unreadableChecks(causeOf('permission'))],
      'ci_permission_missing'
    ],
    [
      'held for approval',
      [...OPEN, checks({ ...HELD, succeeded: checksOf('success', 'test') })],
      'ci_awaiting_approval'
    ],
    ['held, but verified here', [...DONE, pull(), checks(HELD)], 'pr_open +ci_awaiting_approval'],
    [
      'held, and required',
      [...DONE, pull(), checks({ ...HELD, ...MISSING })],
      'ci_awaiting_approval ci_required_missing'
    ],
    [
      'missing beside a success',
      [...REQUIRED_CHECK, checks({ ...MISSING, succeeded: checksOf('success', 'test') })],
      'ci_required_missing @540000'
    ],
    [
      'missing while something runs',
      [
        ...REQUIRED_CHECK,
        checks({ missing: checksOf('not reported', '[a]', 'b'), running: true }),
        subject({ start_sha: 'abc' })
      ],
      'ci_required_missing @540000'
    ],
    [
      'missing, with nothing running',
      [...REQUIRED_CHECK, checks(MISSING), waited(10_000), pull({ opened_by_workflow: true })],
      'ci_required_missing @20000'
    ],
    ['required, and skipped', [...DONE, pull(), checks({ required: listOf('test') })], 'ci_required_missing'],
    ['none', [...REQUIRED_CHECK, checks()], 'ci_no_checks'],
    ['none yet', [WORK, pull(), checks(), waited(0), policy({ checks: 'required' }), CLI], 'ci_no_checks @30000'],
    ['none read', [...REQUIRED_CHECK, waited(0)], 'ci_no_checks'],
    ...['push', 'merge_group', 'run'].map((kind) => [
      `none on a ${kind}`,
      [PUSH, subject({ kind }), checks()],
      'ci_no_checks'
    ]),
    ['none yet on a verified branch', [...DONE, checks(), waited(29_999)], 'ci_not_settled @1'],
    ['none, allowed', [...REQUIRED_CHECK, checks(), policy({ allow_no_checks: true })], 'pr_open'],
    [
      'none, allowed, does not verify a mere branch',
      [WORK, implementation('true'), checks(), policy({ allow_no_checks: true })],
      'verification_missing'
    ],
    [
      'none, allowed, does not outweigh a marker',
      [PUSH, verification('false'), policy({ allow_no_checks: true })],
      'verification_missing'
    ],
    ['every job excused', [PUSH, neededJobs({ excused: jobsOf({ a: 'skipped' }) })], 'implemented_verified'],
    [
      'one job excused, one passed',
      [PUSH, neededJobs({ excused: jobsOf({ a: 'skipped' }), succeeded: jobsOf({ b: 'success' }) })],
      'implemented_verified'
    ],
    [
      'a fresh arrival',
      [...OPEN, checks({ succeeded: checksOf('success', 'test'), quiet_ms: 25_000 })],
      'ci_not_settled @5000'
    ],
    [
      'a fresh arrival beside a pending check',
      [...OPEN, checks({ pending: checksOf('queued', 'e2e'), quiet_ms: 0 })],
      'ci_pending @540000'
    ],
    [
      'an arrival that is just old enough',
      [...OPEN, checks({ succeeded: checksOf('success', 'test'), quiet_ms: 30_000 })],
      'pr_open'
    ],
    [
      'a fresh arrival, with only required checks read',
      [...OPEN, checks({ succeeded: checksOf('success', 'test'), quiet_ms: 0 }), policy({ checks: 'required' })],
      'pr_open'
    ]
  ],
  delivery: [
    ['a no-op with a diff', [WORK, NO_OP], 'no_op_with_diff claim_not_proven'],
    [
      'a no-op with a diff of unnamed files',
      [...OPEN, NO_OP, subject({ changed_files: { count: 2, first: [] } })],
      'no_op_with_diff claim_not_proven'
    ],
    ["a no-op beside somebody else's diff", [NO_OP, subject({ diff_remains: 'yes' })], 'no_diff'],
    [
      'a no-op that was superseded',
      [WORK, NO_OP, prior({ terminal_state: 'SUPERSEDED' }), successor(), pull({ head: 'lacks_commits' }), DECLARED],
      'superseded'
    ],
    ['a no-op that was merged', [...MERGED, NO_OP, prior({ terminal_state: 'MERGED' })], 'pr_merged'],
    ['commits that the pull request lacks', [...DONE, pull({ head: 'lacks_commits' }), CLI], 'commits_not_pushed'],
    ['commits after the merge', [...DONE, pull({ state: 'merged', head: 'lacks_commits' })], 'commits_after_close'],
    [
      'a follow-up for unpushed commits',
      [WORK, UNPUSHED, subject({ changed: 'no' }), followup()],
      'commits_not_pushed claim_not_proven'
    ],
    [
      'a follow-up for commits that may be unpushed',
      [WORK, subject({ changed: 'no', pushed: 'unavailable' }), followup()],
      'claim_not_proven'
    ],
    ['unpushed', [...DONE, UNPUSHED, subject({ branch: null })], 'commits_not_pushed'],
    [
      'unpushed, where a pull request is required',
      [...DONE, UNPUSHED, subject({ holds_work: false }), policy({ require: 'pull_request' })],
      'commits_not_pushed'
    ],
    [
      'unpushed, on a branch that a shell would run',
      [...DONE, UNPUSHED, subject({ branch: "a';$(b)" })],
      'commits_not_pushed'
    ],
    ['unpushed, where a commit will do', [...DONE, UNPUSHED, policy({ require: 'commit' })], 'implemented_verified'],
    ['with no remote', [...DONE, subject({ pushed: 'not_applicable' })], 'implemented_verified'],
    ...['pull_request', 'merge'].map((require) => [
      `short of ${require}`,
      [...DONE, policy({ require })],
      'pr_required'
    ]),
    ['a push meets any requirement', [PUSH, GREEN, policy({ require: 'merge' })], 'implemented_verified'],
    ['but not with a start', [PUSH, GREEN, subject({ start_sha: 'abc' }), policy({ require: 'merge' })], 'pr_required']
  ],
  'hollow runs': [
    ['a claim with no change', [DECLARED], 'nothing_changed'],
    ['on a laptop, on the base', [DECLARED, CLI], 'nothing_changed'],
    ['on a laptop, on a branch', [DECLARED, CLI, subject({ has_commits: true })], 'nothing_changed'],
    ['an open pull request, untouched', [pull(), subject({ start_sha: 'abcdef0123' })], 'nothing_changed'],
    [
      'a merged pull request, untouched',
      [DECLARED, pull({ state: 'merged' }), subject({ already_in_base: true })],
      'nothing_changed'
    ],
    ['work that was never committed', [DECLARED, UNCOMMITTED], 'uncommitted_files nothing_changed'],
    ['a plan', [DECLARED, subject({ planning_files: listOf('plan.md') })], 'planning_only'],
    ['a skipped step', [implementation('did_not_run'), STANDING], 'implementation_did_not_run'],
    ['a signal', [HOLLOW_SIGNAL, STANDING], 'nothing_changed'],
    ['a signal that git refutes', [...DONE, HOLLOW_SIGNAL], 'implemented_verified'],
    ['denied tools', [agent({ denied_tools: listOf('Bash') })], 'nothing_changed +tools_denied'],
    ['no log', [agent({ ending: 'no_file', subtype: null }), STANDING], 'nothing_changed agent_error'],
    [
      'a failed narrator is not the news',
      [DECLARED, reporting({ in_earlier_step: true }), FAILED_JOB],
      'nothing_changed reporting_failed_unproven'
    ],
    ['a failed step is', [DECLARED, FAILED_JOB], 'job_failed']
  ],
  'failed steps': [
    ...['error_max_turns', 'error_max_budget_usd', 'error_during_execution', 'success'].map((subtype) => [
      `an agent that ended with ${subtype}`,
      [...DONE, agent({ ending: 'error', subtype, turns: 1 })],
      'agent_error'
    ]),
    ['implementation', [implementation('failed'), pull()], 'implementation_failed'],
    [
      'verification, beside passing reports',
      [...DONE, verification('failed'), reports(), FAILED_JOB],
      'verification_failed'
    ],
    ['tests', [DECLARED, reports({ failed: listOf('adds') })], 'tests_failed'],
    ['reporting', [...DONE, reporting({ in_earlier_step: true }), FAILED_JOB], 'reporting_failed'],
    ['reporting, of work that CI verified', [...OPEN, reporting({ detail: 'It hung' })], 'reporting_failed'],
    [
      'a narrator that leaves dirt',
      [...DONE, UNCOMMITTED, reporting({ status: 'ok', edited_checkout: true })],
      'uncommitted_files narrator_edited_checkout'
    ],
    ['reporting, of unverified work', [WORK, reporting()], 'reporting_failed_unproven'],
    [
      'a narrator that edits',
      [...DONE, PENDING, reporting({ status: 'ok', edited_checkout: true })],
      'narrator_edited_checkout'
    ]
  ],
  claims: [
    [
      'an earlier stage than is proven',
      [...MERGED, prior({ terminal_state: 'IMPLEMENTED_VERIFIED' }), followup({ state: 'closed' })],
      'pr_merged'
    ],
    ['a later stage than is proven', [...DONE, prior({ terminal_state: 'FOLLOWUP_CREATED' })], 'claim_not_proven'],
    ['a state that is no stage', [...MERGED, prior({ terminal_state: 'SUPERSEDED' })], 'claim_not_proven'],
    [
      'a state beside invalid input',
      [problem('base_not_found'), prior({ terminal_state: 'MERGED' })],
      'base_not_found'
    ],
    [
      'a state beside stale metadata',
      [pull({ head: 'differs' }), WORK, prior({ terminal_state: 'MERGED' })],
      'pr_head_mismatch'
    ],
    ['publication with none', [...DONE, PUBLISHED], 'claim_not_proven'],
    ['publication outweighs a false marker', [...OPEN, PUBLISHED, verification('false')], 'pr_open'],
    ['so does a follow-up', [...OPEN, followup(), implementation('false')], 'pr_open'],
    ['publication of no diff', [NO_OP, prior({ terminal_no_op: false }), PUBLISHED], 'no_diff'],
    ['a bare state', [NO_OP, prior({ terminal_no_op: false })], 'claim_not_proven'],
    ['a bare ALLOW_NO_OP', [...ALLOWED, prior({ terminal_no_op: false })], 'claim_not_proven'],
    ['ALLOW_NO_OP with no reason', [...ALLOWED, prior({ terminal_reason: null })], 'claim_incomplete claim_not_proven'],
    ['ALLOW_NO_OP after a change', [...ALLOWED, subject({ changed: 'yes' })], 'claim_not_proven'],
    ...['closed', 'merged', 'not_found', 'not_read', 'unavailable'].map((state) => [
      `a follow-up that is ${state}`,
      [...OPEN, followup({ state })],
      'claim_not_proven'
    ]),
    ['superseded by itself', [...OPEN, successor({ number: 7 })], 'claim_not_proven'],
    ['superseded by what is closed', [WORK, successor({ state: 'closed' })], 'claim_not_proven']
  ],
  successes: [
    ['merged', MERGED, 'pr_merged'],
    ['superseded by what is merged', [DECLARED, successor({ state: 'merged', is_pull_request: true })], 'superseded'],
    ['closed, and carried on', [WORK, pull({ state: 'closed' }), followup()], 'followup_open'],
    ['closed, and superseded', [WORK, pull({ state: 'closed' }), successor()], 'superseded'],
    ['closed, with no diff', [DECLARED, pull({ state: 'closed' })], 'obsolete'],
    ['already in the base', [subject({ already_in_base: true })], 'obsolete'],
    [
      'a no-op on a branch with commits',
      [NO_OP, prior({ terminal_state: 'CLOSED_OBSOLETE' }), subject({ has_commits: true })],
      'obsolete'
    ],
    ['open, verified by CI', OPEN, 'pr_open'],
    ['open, verified by reports', [WORK, pull(), reports(), implementation('true')], 'pr_open'],
    ['an allowed no-op', [...ALLOWED, implementation('true')], 'no_op_allowed'],
    ['a standing no-op', [STANDING, implementation('true'), prior({ terminal_reason: 'unused' })], 'no_diff'],
    ['a standing no-op is unused after a change', [...DONE, STANDING], 'implemented_verified'],
    [
      'checks that are expected where none can be read',
      [...DONE, policy({ expect_checks: listOf('test') }), { git: { remote: 'none' } }],
      'implemented_verified +checks_not_read'
    ],
    ['checks that are expected on GitHub', [...OPEN, policy({ expect_checks: listOf('test') })], 'pr_open'],
    [
      'checks that are expected with no checkout',
      [...OPEN, policy({ expect_checks: listOf('test') }), { git: { status: 'absent' } }],
      'pr_open'
    ],
    [
      'a pull request that a step named',
      [...DONE, { publish: { ignored_claim: '#3' } }],
      'implemented_verified +claim_ignored'
    ],
    [
      'the same with no checkout',
      [...DONE, { publish: { ignored_claim: '#3' }, git: { status: 'absent' } }],
      'implemented_verified +claim_ignored'
    ],
    [
      "another provider's",
      [...DONE, { publish: { ignored_claim: '#3' }, git: { remote: 'other' } }],
      'implemented_verified +claim_ignored'
    ]
  ],
  'what one slip in a rule would let through': [
    [
      'the sooner of two reasons to look again',
      [...OPEN, PENDING, pull({ mergeable: 'unknown' }), waited(0)],
      'ci_pending +mergeability_unknown @1500'
    ],
    [
      'a claim of an open pull request that is merged by now',
      [...MERGED, prior({ terminal_state: 'FOLLOWUP_CREATED' })],
      'pr_merged'
    ],
    ['a claim of publication that is merged', [...MERGED, PUBLISHED], 'pr_merged'],
    ['work that may not be pushed', [...DONE, subject({ pushed: 'unavailable' })], 'commits_not_pushed'],
    ...[
      ['a follow-up issue is no pull request', 'pull_request', [followup()], 'pr_required'],
      ['a follow-up pull request is one', 'pull_request', [followup({ is_pull_request: true })], 'followup_open'],
      ['a follow-up pull request is no merge', 'merge', [followup({ is_pull_request: true })], 'pr_required'],
      ['a follow-up beside an open pull request', 'merge', [followup(), pull(), GREEN], 'pr_not_merged'],
      ['a follow-up beside a merged pull request', 'merge', [followup(), ...MERGED], 'pr_merged'],
      ['a follow-up beside a successor', 'merge', [followup(), successor()], 'superseded'],
      [
        "a follow-up for work that is not this run's",
        'merge',
        [followup(), subject({ changed: 'no' })],
        'followup_open'
      ],
      [
        'a follow-up for work that is in the base',
        'merge',
        [followup(), subject({ diff_remains: 'no' })],
        'followup_open'
      ]
    ].map(([name, require, patches, expected]) => [name, [WORK, policy({ require }), ...patches], expected]),
    ['a follow-up from a branch with no commits', [UNPUSHED, followup()], 'followup_open'],
    [
      'an outage beside another blocker',
      [
        ...DONE,
        UNCOMMITTED,
        subject({ changed: 'unavailable', cause: causeOf('refused', { detail: 'v1.2 said no.' }) })
      ],
      'uncommitted_files metadata_unavailable'
    ],
    [
      'an outage before there is a subject',
      [NO_SUBJECT, noPull({ cause: causeOf('refused') })],
      'metadata_unavailable'
    ],
    [
      'a git that failed for any cause',
      [{ git: { status: 'unavailable', cause: causeOf('limit') } }, NO_SUBJECT],
      'git_unavailable'
    ],
    [
      'a closed pull request meets no requirement',
      [
        ...DONE,
        pull({ state: 'closed' }),
        subject({ diff_remains: 'unavailable' }),
        policy({ require: 'pull_request' })
      ],
      'pr_required'
    ],
    [
      'a stale pull request meets none',
      [
        ...DONE,
        pull({ head: 'lacks_commits' }),
        policy({ require: 'pull_request' }),
        prior({ terminal_state: 'IMPLEMENTED_VERIFIED' })
      ],
      'commits_not_pushed claim_not_proven'
    ],
    [
      'a failed job is not excused by its neighbour',
      [PUSH, neededJobs({ excused: jobsOf({ a: 'skipped' }), failed: jobsOf({ b: 'failure' }) })],
      'ci_needs_failed'
    ],
    ['CI that is not read cannot be hoped for', [PUSH], 'verification_missing']
  ],
  'weak evidence': [
    ['credit by date', [...DONE, credited('by_date')], 'implemented_verified +credit_by_date'],
    ['credit by date for work that an input names', [...DONE, credited('by_date', true)], 'implemented_verified'],
    ['credit for commits made here', [...DONE, credited('made_here')], 'implemented_verified'],
    [
      'an exit code as a marker',
      [...DONE, { verification: { as_digit: true } }],
      'implemented_verified +marker_is_digit'
    ],
    [
      'a flaky test beside a true marker',
      [...DONE, reports({ flaky: listOf('t') })],
      'implemented_verified +tests_flaky'
    ],
    ['a flaky test alone', [WORK, implementation('true'), reports({ flaky: listOf('t') })], 'tests_failed'],
    [
      'stale reports beside a true marker',
      [...DONE, reports({ edited_later: 'a.js' })],
      'implemented_verified +reports_stale'
    ],
    ['stale reports alone', [WORK, implementation('true'), reports({ edited_later: 'a.js' })], 'verification_missing']
  ],
  "a step's claim against an input": [
    [
      'a marker that is not true',
      [...DONE, verification('did_not_run'), followup({ from_step: true })],
      'verification_missing +claim_ignored'
    ],
    [
      'reports that prove nothing',
      [...DONE, reports({ passed: 0 }), followup({ from_step: true })],
      'verification_missing +claim_ignored'
    ],
    [
      'require, at its default',
      [...DONE, UNPUSHED, successor({ from_step: true })],
      'commits_not_pushed +claim_ignored'
    ],
    ['the same claim as an input', [...DONE, verification('did_not_run'), followup()], 'followup_open']
  ],
  'weakened checks': [
    ['block, without waiting for CI', [...REQUIRED_CHECK, PENDING, ...weakened('block')], 'checks_weakened'],
    ['warn', [...OPEN, ...weakened('warn')], 'pr_open +checks_weakened'],
    ['after another blocker', [...DONE, UNPUSHED, ...weakened('block')], 'commits_not_pushed checks_weakened'],
    ['in a merged pull request', [...MERGED, ...weakened('block')], 'pr_merged']
  ],
  'a reading is as old as its request': [
    [
      'that began within the grace period',
      [...DONE, checks(), { ci: { waited_ms: 40_000, reading_ms: 15_000 } }],
      'ci_not_settled @0'
    ],
    [
      'that began after it',
      [...DONE, checks(), { ci: { waited_ms: 40_000, reading_ms: 5000 } }],
      'implemented_verified'
    ]
  ],
  fallbacks: [
    ...['unset', 'false', 'did_not_run'].map((marker) => [
      `a diff, with implementation ${marker}`,
      [WORK, implementation(marker)],
      'implementation_not_declared'
    ]),
    ['verified, but declared unfinished', [...OPEN, implementation('false')], 'implementation_not_declared'],
    [
      'a skipped verification',
      [...OPEN, implementation('true'), verification('did_not_run'), { observed_phases: ['plan', 'code'] }],
      'verification_missing'
    ],
    ...['false', 'did_not_run'].map((marker) => [
      `passing reports, with verification ${marker}`,
      [...DONE, reports(), verification(marker)],
      'verification_missing'
    ]),
    ['reports with no test', [...OPEN, DECLARED, reports({ passed: 0 })], 'verification_missing'],
    [
      'no report, whatever CI says',
      [...OPEN, implementation('true'), reports({ passed: 0, files: listOf() })],
      'verification_missing'
    ],
    ['nothing at all', [], 'evidence_missing'],
    ['nothing known', [NO_SUBJECT, DECLARED, followup(), { observed_phases: ['plan'] }], 'evidence_missing']
  ]
}

describe.each(Object.entries(SITUATIONS))('%s', (_, situations) => {
  test.each(situations)('%s', (_, patches, expected) => {
    const { decision, blockers, warnings, recheckInMs, result } = judged(evidenceOf(...patches))
    const findings = blockers.length ? blockers : [decision]
    const codes = [
      ...findings.map(({ code }) => code),
      ...warnings.map(({ code }) => `+${code}`),
      ...(recheckInMs === undefined ? [] : [`@${recheckInMs}`])
    ]
    expect(codes.join(' ')).toBe(expected)
    expect(blockers.length > 0).toBe(result.terminal_failure === 'true')
    for (const { reason, next } of [...findings, ...warnings])
      expect(`${plain(reason)}|${plain(next)}`).toMatch(/^(?!.*(?:undefined|null|\[object| {2})).+\|.+$/)
  })
})

test('the result says what it rests on and what it lacks', () => {
  const { result } = judged(
    evidenceOf(
      ...OPEN,
      reports(),
      reporting(),
      neededJobs({ failed: jobsOf({ a: 'failure' }) }),
      prior({ terminal_state: 'MERGED' }),
      { observed_phases: ['a', 'b'] }
    )
  )
  expect(result).toMatchObject({
    missing_evidence: 'terminal_no_op',
    observed_phases: 'a,b',
    finalizer_confidence: 'low',
    terminal_success: 'false'
  })
  expect(result.evidence_used).toBe(
    'git.dirty_worktree=false,subject.changed=yes,subject.diff_remains=yes,subject.pushed=yes,change_request.state=open,ci.needs.failed=1,ci.checks.failed=0,ci.checks.succeeded=1,' +
      'implementation.completed=unset,verification.completed=unset,verification.test_reports.passed=2,prior_terminal_state.terminal_state=MERGED,finalizer_step_status.reporting_failure=true,observed_phases=a,b'
  )
  expect(judged(evidenceOf(OPS, NO_SUBJECT, { git: { status: 'not_read' } })).result).toMatchObject({
    evidence_used: 'implementation.completed=unset,verification.completed=unset',
    missing_evidence: '',
    finalizer_confidence: 'high',
    finalizer_schema_version: '1'
  })
})

test('what is missing is listed with commas', () => {
  expect(judged(evidenceOf(WORK)).result.missing_evidence).toBe(
    'verification_completed,publish_state_reached,terminal_no_op'
  )
})

test.each([
  ['merged', 'pull_request', true],
  ['merged', 'merge', true],
  ['open', 'pull_request', true],
  ['open', 'merge', false]
])('whether a pull request that is %s meets require: %s', (state, require, isMet) => {
  expect(factsOf(evidenceOf(WORK, pull({ state }), policy({ require }))).meetsRequirement).toBe(isMet)
})

test('an agent that finished is said to have', () => {
  expect(plain(howTheAgentEnded(evidenceOf(agent()).agent_outputs.execution_log))).toBe('The agent finished.')
})
