import type { State } from './states.js'

interface Reason {
  /** `declared` takes the state that a marker names; `warning` never sets one. */
  readonly state: State | 'declared' | 'warning'
  readonly title: string
  readonly cause: string
  readonly cure: string
}

const reason = <S extends Reason['state']>(
  state: S,
  title: string,
  cause: string,
  cure = ''
): Reason & { state: S } => ({ state, title, cause, cure })

/** Reason codes are public API: add to them, and never rename or remove one. */
export const REASONS = {
  pr_merged: reason(
    'MERGED',
    'the pull request is merged',
    'The pull request is merged, with the expected head and base.'
  ),
  superseded: reason(
    'SUPERSEDED',
    'other work replaces this',
    '`superseded_by` is open or merged, and a reason is given.'
  ),
  obsolete: reason(
    'CLOSED_OBSOLETE',
    'nothing is left to merge',
    'Merging would not change the base, and the pull request is closed, the changes are already in the base, or a no-op is claimed on a branch with commits.'
  ),
  pr_open: reason(
    'FOLLOWUP_CREATED',
    'the pull request holds the work',
    'An open pull request holds the work, and CI does not block.'
  ),
  followup_open: reason(
    'FOLLOWUP_CREATED',
    'a follow-up carries the rest',
    '`followup` is open, and any commits are pushed.'
  ),
  no_op_allowed: reason(
    'ALLOW_NO_OP',
    'no change was needed',
    'A no-op is claimed with a reason, `allow_no_op` permits it, and nothing changed.'
  ),
  unprotected: reason(
    'ALLOW_NO_OP',
    'this kind of run need not change code',
    '`workflow_classification` is unprotected, so git and GitHub are not read.'
  ),
  no_diff: reason(
    'NO_DIFF_SUCCESS',
    'there was nothing to change',
    'Nothing changed, and a no-op claim or `no_diff_reason` says why.'
  ),
  implemented_verified: reason(
    'IMPLEMENTED_VERIFIED',
    'implemented and verified',
    'Something changed, it is verified, and it got as far as `require` asks.'
  ),

  input_invalid: reason(
    'FAILED_INVALID_INPUT',
    'an input is invalid',
    'A context or policy input is malformed, names a missing path, or contradicts another.',
    'Correct the input that the message names.'
  ),
  input_misspelt: reason(
    'FAILED_INVALID_INPUT',
    'an input is misspelt',
    'An unknown input is close to a real one.',
    'Use the suggested name.'
  ),
  base_not_found: reason(
    'FAILED_INVALID_INPUT',
    'the base branch was not found',
    'Neither the checkout nor GitHub knows the base.',
    'Set `base_ref`, or fetch the base.'
  ),
  start_not_found: reason(
    'FAILED_INVALID_INPUT',
    'the start commit was not found',
    'Neither the checkout nor GitHub knows `start_sha`.',
    'Record `git rev-parse HEAD` before the work begins, and pass that.'
  ),
  nothing_to_judge: reason(
    'FAILED_INVALID_INPUT',
    'there is nothing to judge',
    'There is no checkout, pull request, remote branch or pushed commit.',
    'Check the repository out, or set `repo_path`, `pr_number` or `branch_name`.'
  ),

  failure_declared: reason(
    'declared',
    'an earlier step declared a failure',
    '`terminal_state` names a failing state. The gate keeps that state, its reason and its next action.',
    'Follow `required_next_action`.'
  ),

  marker_malformed: reason(
    'FAILED_INVALID_EVIDENCE',
    'a marker is malformed',
    'A marker has an unknown name or value, or its JSON does not parse.',
    'Correct the marker. An empty item beside a comma usually means a mistyped step id.'
  ),
  report_malformed: reason(
    'FAILED_INVALID_EVIDENCE',
    'a report cannot be read',
    'A test report is truncated or is not JUnit XML, or a report or agent log is past its size limit.',
    'Write the file again, or narrow `test_reports`.'
  ),
  evidence_malformed: reason(
    'FAILED_INVALID_EVIDENCE',
    'the evidence document is malformed',
    'The document given to `classify` is not a version 1 evidence document.',
    'Pass `finalization_evidence` unchanged.'
  ),
  markers_contradict: reason(
    'FAILED_INVALID_EVIDENCE',
    'the markers contradict each other',
    'Two forms of a marker disagree, or failure is claimed beside success.',
    'Set each marker in one place.'
  ),
  claim_incomplete: reason(
    'FAILED_INVALID_EVIDENCE',
    'a claim is incomplete',
    'A no-op lacks its state or reason, or `superseded_by` lacks a reason.',
    'Set `terminal_state` and `terminal_reason`.'
  ),
  claim_not_permitted: reason(
    'FAILED_INVALID_EVIDENCE',
    'a claim is not permitted',
    'A step excused itself without permission, or named the trigger as its own follow-up.',
    'Set `allow_no_op` or `no_diff_reason` if the workflow may end without a change.'
  ),
  claim_not_proven: reason(
    'FAILED_INVALID_EVIDENCE',
    'a claim is not borne out',
    'A success state, publication, follow-up or replacement is claimed, and git and GitHub do not show it.',
    'Finish the claimed step, or drop the claim.'
  ),
  gate_crashed: reason(
    'FAILED_INVALID_EVIDENCE',
    'the gate itself failed',
    'The gate hit an unexpected error, or could not write its results.',
    'Run it again, and report the message if it repeats.'
  ),

  terminal_failure: reason(
    'INCOMPLETE',
    'an earlier step gave up',
    '`terminal_failure` is true.',
    'Resume from the step that set it.'
  ),
  cancelled: reason(
    'INCOMPLETE',
    'the job was cancelled',
    'The job was cancelled before or during the gate.',
    'Run the job again.'
  ),
  pr_conflicts: reason(
    'INCOMPLETE',
    'the pull request has conflicts',
    'The open pull request cannot be merged into its base.',
    'Resolve the conflicts and push.'
  ),
  pr_not_merged: reason(
    'INCOMPLETE',
    'the pull request is not merged',
    '`require` is `merge`, and the pull request is open.',
    'Merge it, then run the gate again.'
  ),

  git_unavailable: reason(
    'FAILED_MISSING_TOOLING',
    'git could not answer',
    'There is a checkout, and git is missing, failed, hung or lacks the history it needs.',
    'Install git, repair the checkout, or check out with `fetch-depth: 0`.'
  ),

  uncommitted_files: reason(
    'FAILED_DIRTY_WORKTREE',
    'there is uncommitted work',
    'Files are staged, modified or untracked.',
    'Commit them, remove them, or list them in `ignore_uncommitted`.'
  ),
  folder_unreadable: reason(
    'FAILED_DIRTY_WORKTREE',
    'a folder could not be read',
    'Git could not open a folder, so it may hold uncommitted work.',
    'Make it readable, remove it, or list it in `.gitignore` or `ignore_uncommitted`.'
  ),
  operation_in_progress: reason(
    'FAILED_DIRTY_WORKTREE',
    'a git operation is unfinished',
    'A merge, rebase, cherry-pick or revert is in progress.',
    'Continue or abort it.'
  ),

  wrong_branch: reason(
    'FAILED_WRONG_BRANCH',
    'the work is on the wrong branch',
    'The work is not on `branch_name`, or not on the branch of the named pull request.',
    'Move the commits, or correct `branch_name` or `pr_number`.'
  ),

  metadata_unavailable: reason(
    'FAILED_PR_METADATA_UNAVAILABLE',
    'GitHub could not be read',
    'The pull request, branch or run could not be read.',
    'Follow the message: give a token, correct the number, or run again.'
  ),
  metadata_permission_missing: reason(
    'FAILED_PR_METADATA_UNAVAILABLE',
    'the token lacks a permission',
    'The token may not read the pull request, branch or run.',
    'Paste the `permissions:` block from the message.'
  ),
  pr_ambiguous: reason(
    'FAILED_PR_METADATA_UNAVAILABLE',
    'the branch has several pull requests',
    'More than one open pull request comes from the branch.',
    'Set `pr_number` or `base_ref`.'
  ),
  pr_base_mismatch: reason(
    'FAILED_PR_METADATA_UNAVAILABLE',
    'the pull request has another base',
    'The pull request does not target `base_ref`.',
    'Retarget it, or correct `base_ref`.'
  ),
  pr_head_mismatch: reason(
    'FAILED_PR_METADATA_UNAVAILABLE',
    'the pull request is at another commit',
    'The head of the pull request is not the commit being judged.',
    'Judge the newer commit, or bring the two in line.'
  ),

  pr_closed_unmerged: reason(
    'FAILED_CLOSED_UNMERGED',
    'the pull request was closed unmerged',
    'Its changes are not in the base, and nothing carries them on.',
    'Reopen it, or set `superseded_by` or `followup`.'
  ),

  ci_failed: reason(
    'BLOCKED_CI',
    'CI failed',
    'A check failed, was cancelled or timed out.',
    'Fix it and push. After re-running a job in another workflow, re-run the gate too.'
  ),
  ci_needs_failed: reason(
    'BLOCKED_CI',
    'a needed job did not succeed',
    'A job in `needs` failed, was cancelled or was skipped.',
    'Fix the job. A job is also skipped when one that it needs fails, so list every job in `needs` before you name one in `allowed_skips`.'
  ),
  ci_startup_failure: reason(
    'BLOCKED_CI',
    'a workflow failed to start',
    'A workflow run ended without any job, usually because its file is invalid.',
    'Fix the workflow file.'
  ),
  ci_awaiting_approval: reason(
    'BLOCKED_CI',
    'CI awaits approval',
    'A workflow run is held until a maintainer approves it. Only a warning when a marker or report verifies the work and no other check is required.',
    'Approve the run, then re-run the gate.'
  ),
  ci_pending: reason(
    'BLOCKED_CI',
    'CI has not finished',
    'A check was still running at `checks_timeout`.',
    'Re-run the gate later, raise `checks_timeout`, or add the check to `ignore_checks`.'
  ),
  ci_required_missing: reason(
    'BLOCKED_CI',
    'a required check did not run',
    'A check that a ruleset, branch protection or `expect_checks` names has not reported, or no check succeeded.',
    'Make it run, or stop requiring it. A push with `GITHUB_TOKEN` starts no workflow.'
  ),
  ci_no_checks: reason(
    'BLOCKED_CI',
    'no check verified this change',
    'No check succeeded, and nothing else proves verification.',
    'Make CI run, pass `verification_completed`, or set `allow_no_checks`.'
  ),
  ci_workflow_not_run: reason(
    'BLOCKED_CI',
    'a workflow that should have run did not',
    "A workflow's triggers and filters match the pull request, it has no run, and only CI could verify the change.",
    'Start it with a push from another token than `GITHUB_TOKEN` and without `[skip ci]`, or name it in `ignore_checks`.'
  ),
  ci_not_settled: reason(
    'BLOCKED_CI',
    'CI may not have finished',
    'A suite or status appeared less than `checks_grace` before the deadline, so more may follow.',
    'Re-run the gate, or raise `checks_timeout`.'
  ),
  ci_unavailable: reason(
    'BLOCKED_CI',
    'CI could not be read',
    'The checks or the required-check rules could not be read in time.',
    'Run the gate again.'
  ),
  ci_permission_missing: reason(
    'BLOCKED_CI',
    'the token lacks a permission',
    'The token may not read checks, statuses or workflow runs.',
    'Paste the `permissions:` block from the message.'
  ),

  no_op_with_diff: reason(
    'FAILED_MEANINGFUL_DIFF',
    'a no-op is claimed, but there are changes',
    'The run claims to have changed nothing, and its diff remains.',
    'Deliver the changes and drop the claim, or revert them.'
  ),
  commits_not_pushed: reason(
    'FAILED_MEANINGFUL_DIFF',
    'commits were never pushed',
    'The remote lacks commits that the checkout has.',
    'Push before the gate runs.'
  ),
  work_left_behind: reason(
    'FAILED_MEANINGFUL_DIFF',
    'work was left on the runner',
    'This run left commits on another local branch, a stash, or edits in another worktree. Only a warning beside work that was delivered.',
    'Commit and push that work, or remove it before the gate runs.'
  ),
  submodule_not_pushed: reason(
    'FAILED_MEANINGFUL_DIFF',
    'a submodule holds work that was never pushed',
    'This run committed a pointer to a commit that only the checkout has, or to a repository that `.gitmodules` does not list. Only a warning where a shallow submodule cannot show it.',
    "Push the submodule's commit, or remove the folder's own `.git` and commit its files."
  ),
  commits_after_close: reason(
    'FAILED_MEANINGFUL_DIFF',
    'commits came after the pull request ended',
    'The branch has commits that its merged or closed pull request lacks.',
    'Open a new pull request for them.'
  ),
  pr_required: reason(
    'FAILED_MEANINGFUL_DIFF',
    'there is no pull request',
    '`require` asks for a pull request or a merge, and no pull request holds the work.',
    'Open one before the gate runs.'
  ),

  nothing_changed: reason(
    'HOLLOW_SUCCESS',
    'this run changed nothing',
    'The run looks successful, and left no meaningful change.',
    'Run the work again. If having nothing to do is fine, set `no_diff_reason`.'
  ),
  planning_only: reason(
    'HOLLOW_SUCCESS',
    'this run only wrote a plan',
    'Every changed file is in `planning_paths`.',
    'Carry out the plan.'
  ),
  checks_weakened: reason(
    'HOLLOW_SUCCESS',
    'the change switches checks off',
    'The change skips, focuses, empties or deletes tests, lets a CI step fail, lowers a coverage floor, or holds conflict markers. Milder findings, and all under `weakened_checks: warn`, are warnings.',
    'Restore the check and fix what it finds. To accept the change, set `weakened_checks: warn`.'
  ),
  implementation_did_not_run: reason(
    'HOLLOW_SUCCESS',
    'the implementation did not run',
    'The implementation step was skipped or left no outcome, and nothing changed.',
    "Check that step's `if:` and id."
  ),

  implementation_failed: reason(
    'FAILED_IMPLEMENTATION',
    'the implementation step failed',
    '`implementation_completed` holds a `failure`.',
    "Read that step's log, fix the cause and run again."
  ),
  verification_failed: reason(
    'FAILED_IMPLEMENTATION',
    'a verification step failed',
    '`verification_completed` holds a `failure`, or `verify_command` did not exit with 0.',
    'Fix what the step found.'
  ),
  tests_failed: reason(
    'FAILED_IMPLEMENTATION',
    'tests failed',
    'A test report holds a failure or an error.',
    'Fix the named tests.'
  ),
  agent_error: reason(
    'FAILED_IMPLEMENTATION',
    'the agent did not finish',
    'The agent log is missing, cut short or of an unknown format, or its result is not a success.',
    'Remove the cause, such as the turn limit, and run the agent again.'
  ),
  job_failed: reason(
    'FAILED_IMPLEMENTATION',
    'an earlier step failed',
    'The job had already failed when the gate ran.',
    'Fix the first red step.'
  ),
  reporting_failed_unproven: reason(
    'FAILED_IMPLEMENTATION',
    'reporting failed, and the work is unproven',
    'A reporting step failed, and implementation or verification is not proven either.',
    'Finish and verify the work, then report.'
  ),
  implementation_not_declared: reason(
    'FAILED_IMPLEMENTATION',
    'nothing shows that the changes are finished',
    'There is a change, and either `implementation_completed` is false or its step did not run, or that input is left out and nothing verified the change.',
    'Finish the work. Then set `verify_command`, pass both `_completed` markers, or open a pull request with CI.'
  ),

  reporting_failed: reason(
    'FAILED_REPORTING',
    'only the reporting step failed',
    'The work is implemented and verified, and the narrator failed.',
    'Re-run the reporting step alone.'
  ),
  narrator_edited_checkout: reason(
    'FAILED_REPORTING',
    'the narrator edited the checkout',
    '`finalizer_command` made a commit, switched branch or changed the uncommitted files.',
    'Make the narrator read-only.'
  ),

  verification_missing: reason(
    'FAILED_MISSING_TERMINAL_EVIDENCE',
    'the work is not verified',
    'Something changed, and verification did not run, ran no test, or ran before the last edit.',
    'Set `verify_command`, or run the checks and pass `verification_completed` or `test_reports`.'
  ),
  evidence_missing: reason(
    'FAILED_MISSING_TERMINAL_EVIDENCE',
    'the run stopped early',
    'There is no proof of implementation, publication or a no-op.',
    'Continue the work, or claim a no-op with a reason.'
  ),

  claim_ignored: reason(
    'warning',
    'a claim was not used',
    "A marker named a pull request that is not the checkout's own, the remote is not this GitHub server, or a step's claim would have outweighed an input.",
    'Pass it as an input, if the workflow trusts it.'
  ),
  checks_not_read: reason(
    'warning',
    'the expected checks were not read',
    '`expect_checks` is set, and the checkout has no remote on this GitHub server.',
    'Point `origin` at the server by its real host name.'
  ),
  credit_by_date: reason(
    'warning',
    'the work is credited by its date alone',
    'The commits are newer than the start of the run, and the checkout did not make them.',
    'Check the authors. Name the work with `pr_number`, `branch_name` or `head_sha`, or pass `start_sha`.'
  ),
  marker_is_digit: reason(
    'warning',
    'a marker looks like an exit code',
    'A `_completed` marker is `1`, which means true, or `0`, which means false.',
    "Pass the step's outcome, or `true` or `false`."
  ),
  tests_flaky: reason(
    'warning',
    'tests passed only on a retry',
    'A report shows a test that failed and then passed.',
    'Find out why it failed the first time.'
  ),
  reports_stale: reason(
    'warning',
    'the test reports are older than the work',
    'A changed file was edited after the newest report was written.',
    'Run the tests after the last edit.'
  ),
  verify_command_not_run: reason(
    'warning',
    'the verify command could not check the work',
    'The checkout does not hold the content of the commit that is judged, so other evidence verified it.',
    'Check that commit out before the gate runs.'
  ),
  change_not_read: reason(
    'warning',
    'a file was not searched for weakened checks',
    'A test, workflow or settings file is past a limit, or could not be read. It blocks, as `checks_weakened`, where `weakened_checks: block` is set.',
    'Review that file yourself.'
  ),
  required_checks_skipped: reason(
    'warning',
    'every required check was skipped',
    'The pass rests on other checks, since all the required and expected ones were skipped.',
    'Make them run, or list the checks that verify nothing in `ignore_checks`.'
  ),
  required_check_hidden: reason(
    'warning',
    'a wildcard hides a required check',
    'A required check never reported, and a wildcard in `ignore_checks` covers it. GitHub will still wait for it.',
    'Make it run, or name it in full in `ignore_checks`.'
  ),
  workflow_switched_off: reason(
    'warning',
    'the change keeps a workflow from running',
    "The base's version of a workflow file would run for this change, and the pull request's version does not.",
    'Check that the change to its triggers is meant.'
  ),
  summary_not_written: reason(
    'warning',
    'the job summary could not be written',
    'The disk is full, or the file in `GITHUB_STEP_SUMMARY` is gone. The verdict stands.',
    'Read the log or the `summary` output.'
  ),
  tools_denied: reason(
    'warning',
    'the agent was denied tools',
    'The agent log lists permission denials.',
    'Allow the tools if the task needs them.'
  ),
  mergeability_unknown: reason(
    'warning',
    'conflicts are not ruled out',
    'GitHub had not yet worked out whether the pull request can be merged.',
    'Look at the pull request.'
  ),
  doc_review_needs_attention: reason(
    'warning',
    'the documentation review needs attention',
    'The review failed, objected or left no feedback.',
    'Run the review again before closing the work.'
  )
} as const satisfies Record<string, Reason>

export type ReasonCode = keyof typeof REASONS
export const REASON_CODES = Object.keys(REASONS) as [ReasonCode, ...ReasonCode[]]

/** The codes that belong to the given states. */
export type CodeOf<S extends Reason['state']> = {
  [C in ReasonCode]: (typeof REASONS)[C]['state'] extends S ? C : never
}[ReasonCode]
