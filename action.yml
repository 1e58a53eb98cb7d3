# Written by "npm run generate". Edit its sources in src/ and scripts/.
name: Proof of Done
description: Fails the job unless git, the pull request and CI prove that the development run really finished.
branding:
  icon: check-circle
  color: green
inputs:
  token:
    description: The token for the API. The gate only reads.
    default: ${{ github.token }}
  mode:
    description: '`gate` judges the run. `prove` takes the place of a test step: it runs `verify_command` and the proof, looks for weakened checks, and reads no CI. `collect` writes only the evidence, and `doc_review` only the review checkpoint; those two set no state and never fail.'
    default: gate
  workflow_classification:
    description: '`Development`, `Default`, `Feature`, `Bugfix` and `Refactor` are gated. `Investigation`, `Ops`, `Operations` and `Q&A` pass without a change.'
    default: Development
  recipe_name:
    description: A name for diagnostics. Defaults to the name of the workflow.
  repo_path:
    description: The checkout or linked worktree to inspect. Defaults to the workspace.
  branch_name:
    description: The branch that the work must be on.
  base_ref:
    description: What the work is compared with. Defaults to the pull request's base, else the default branch.
  pr_number:
    description: The pull request, as `123` or `#123`. Defaults to the event's, else the branch's.
  pr_url:
    description: The pull request, by its URL.
  head_sha:
    description: The commit that the pull request's head must be.
  start_sha:
    description: The commit at which this run began. Everything after it counts as this run's work. The CLI takes any revision.
  require:
    description: 'How far the work must get: `commit`, `push`, `pull_request` or `merge`.'
    default: push
  ignore_uncommitted:
    description: Uncommitted files that the workflow accounts for. The summary lists what they excused.
  planning_paths:
    description: Files that do not count as work, such as plans. `**, !src/**` demands a change in `src`.
  allow_no_op:
    description: Lets a step claim that no change was needed. Has no effect for `Feature`, `Bugfix` or `Refactor`.
    default: 'false'
  no_diff_reason:
    description: Why it is fine for this workflow to change nothing. Such a run then ends as `NO_DIFF_SUCCESS`, unless its implementation did not run or reported trouble.
  weakened_checks:
    description: 'What to do when the change skips or deletes tests, or otherwise switches a check off: `block`, `warn` or `ignore`. `strict` also blocks on what would only warn. Defaults to `block` for an agent run, with `mode: prove` and with `prove_change: require` or `strict`, and otherwise to `warn`.'
  accept_label:
    description: A label by which a person accepts weakened checks and an unproved change. It covers what the pull request held when they added it, and that is then a warning.
  install_hook:
    description: In a step before the agent, installs the stop hook for `claude`, `codex`, `gemini` or `copilot`, with this step's inputs as its policy. The step judges nothing and sets no state.
  hook_require:
    description: 'With `install_hook`, each turn must change something and get this far: `commit` or `push`. The hook does not read `require`.'
  needs:
    description: The `needs` context, through `toJSON`. Each job in it must have succeeded.
  checks:
    description: "What to read from the API: `all` checks, the base branch's `required` ones, or nothing beyond `needs`. Defaults to `needs` when that input is given, else `all`."
  expect_checks:
    description: Checks or workflows that must report, whichever event started them.
  ignore_checks:
    description: Checks, workflows and `needs` jobs that are not waited for, may fail and verify nothing. A failed required check still blocks. It also takes `toJSON(needs)`.
  allowed_skips:
    description: The `needs` jobs that may be skipped. It also takes `toJSON(needs)`.
  allow_no_checks:
    description: Lets a change pass on which no check ran.
    default: 'false'
  checks_timeout:
    description: The longest wait, retries included. `0` reads once and does not wait.
    default: 30m
  checks_grace:
    description: How long checks get to appear, and a pull request to catch up with its branch. Capped by `checks_timeout`, except with `own_status`.
    default: 30s
  own_status:
    description: The commit status that a later step posts with this verdict. The gate neither counts it nor waits for it.
  job_status:
    description: 'The status of the job so far: `success`, `failure` or `cancelled`.'
    default: ${{ job.status }}
  check_run_id:
    description: The gate's own check run, which it must not wait for.
    default: ${{ job.check_run_id }}
  implementation_completed:
    description: A boolean, or the outcomes of the steps that did the work. Empty means that they did not run.
    default: unset
  verification_completed:
    description: A boolean, or the outcomes of the steps that checked the work. Empty means that they did not run.
    default: unset
  publish_state_reached:
    description: Claims that the work was published.
  terminal_no_op:
    description: Claims that no change was needed. Needs `terminal_state` and `terminal_reason`.
  terminal_failure:
    description: Declares that the run failed.
  terminal_success:
    description: Claims success. It proves nothing, and must not contradict the other markers.
  hollow_success_detected:
    description: Signals that an earlier step found the run hollow.
  terminal_state:
    description: The state that an earlier step reached. A failing state stands; a success must be proven.
  terminal_reason:
    description: The reason for `terminal_state` or `superseded_by`.
  required_next_action:
    description: What to do about a failing `terminal_state`.
  verification_summary:
    description: What verified the work, for the summary.
  observed_phases:
    description: The phases that ran, for diagnostics.
  followup:
    description: An open issue or pull request in this repository that carries the remaining work.
  superseded_by:
    description: The issue or pull request in this repository that replaces this work. Needs `terminal_reason`.
  finalizer_step_status:
    description: '`ok`, `failed`, or the outcome of the reporting step.'
  markers:
    description: Markers as a JSON object.
  markers_file:
    description: A file that holds markers as a JSON object.
  verify_command:
    description: A shell command that the gate runs in the checkout, such as `npm test`. Exit code 0 proves verification. It does not get the token.
  verify_timeout:
    description: How long each run of `verify_command` may take. Defaults to 6 hours.
  prove_change:
    description: 'Also runs `verify_command` on the old code and with the old tests. If no test notices the change, `report` warns and `require` fails. `strict` also fails on a rewritten or loosened test, until a person accepts it. With `mode: prove`, it defaults to `report`.'
  proof_ignore:
    description: Files that the proof leaves as they are, such as `Dockerfile, deploy/`. A change to them needs no test.
  test_reports:
    description: JUnit XML reports. A failed test fails the run; no file or no executed test leaves it unverified.
  baseline_test_reports:
    description: JUnit XML reports from before the work. A test that failed there must not be missing from `test_reports`, or skipped.
  agent_execution_file:
    description: The JSON log of Claude Code, Codex, Gemini CLI, Copilot CLI or opencode. Empty, missing or without a successful result, it is an agent error.
    default: unset
  finalizer_command:
    description: A shell command that reads the evidence on standard input and prints a narrative. It does not get the token.
  narrative:
    description: A narrative for people. It is shown, and decides nothing.
  narrative_file:
    description: A file that holds the narrative. A missing one is a reporting failure.
  doc_review_outcome:
    description: The outcome of the documentation review step.
  doc_review_feedback:
    description: What the documentation review said. It is searched for keywords and never printed. Empty means that it left none.
    default: unset
  doc_review_feedback_file:
    description: A file that holds that feedback.
  review_thread_id:
    description: The review thread or comment, for the checkpoint.
outputs:
  workflow_result:
    description: The result as JSON. Each of its fields is also an output, and booleans are the strings `true` and `false`.
  findings:
    description: 'A JSON array of every blocker and warning: `severity`, `state`, `code`, `reason` and `next_action`. A weakened check also has `kind`, `path`, `line` and `test`.'
  review_notes:
    description: 'A JSON array of what the proof noted for a reviewer, such as a rewritten test: `kind`, `path`, `line`, `end_line`, `test` and `reason`.'
  agent_feedback:
    description: What is wrong and how to cure it, in plain text for an agent to try again. Empty on success, and when no agent could cure the cause.
  summary:
    description: The job summary as Markdown, without the evidence, and short enough for a comment.
  subject_sha:
    description: The commit that was judged.
  commit_status:
    description: '`success`, `failure`, or `pending` while more waiting could lead to success. With `own_status`, it is empty when the event leads to no pull request or merge queue.'
  finalization_evidence:
    description: The evidence document as JSON, under 64 KiB. `proof-of-done classify` replays it.
  workflow_completion:
    description: JSON with `summary`, `terminal_state`, `terminal_success`, `reporting_failure` and `workflow_result`.
  agentic_finalizer_narrative:
    description: The first 64 KiB of the narrative.
  doc_review_checkpoint:
    description: '`OK: doc-review`, or `NEEDS_ATTENTION: doc-review` with references. Empty without a review.'
  terminal_success:
    description: Whether success is proven.
  terminal_state:
    description: One of the 23 terminal states.
  terminal_reason:
    description: What decided the state.
  reason_code:
    description: A stable, finer cause, such as `ci_awaiting_approval`.
  required_next_action:
    description: What to do next.
  hollow_success_detected:
    description: Whether the run looked successful, and changed nothing or switched checks off.
  evidence_used:
    description: The evidence behind the state, as comma-separated `key=value` pairs.
  reporting_failure:
    description: Whether a reporting step failed.
  implementation_completed:
    description: Whether implementation is proven.
  verification_completed:
    description: Whether verification is proven.
  change_proof:
    description: 'With `prove_change`, once the command has passed: `proved`, `unproved`, `not_needed` or `unknown`.'
  publish_state_reached:
    description: Whether a pull request, merge, follow-up or proven absence of a diff accounts for the work.
  terminal_no_op:
    description: Whether the run is a success without a change.
  terminal_failure:
    description: Whether the state is a failing one.
  change_request_url:
    description: The URL of the pull request, else of the follow-up or replacement.
  change_request_id:
    description: The number that belongs to `change_request_url`.
  pr_url:
    description: The same as `change_request_url`.
  pr_number:
    description: The same as `change_request_id`, but empty for an issue.
  observed_phases:
    description: The phases that earlier steps reported, separated by commas.
  missing_evidence:
    description: On failure, the markers that are not proven, separated by commas.
  finalizer_schema_version:
    description: 'The version of the result format: `1`.'
  finalizer_confidence:
    description: 'Legacy: `high` on success, else `low`.'
  finalizer_output_valid:
    description: 'Legacy: always `true`.'
runs:
  using: node24
  main: dist/action/index.js
