export const GROUPS = ['Context and policy', 'CI', 'Markers', 'Other evidence'] as const

export interface Input {
  readonly group: (typeof GROUPS)[number]
  /** What the value is, as the CLI's help shows it. */
  readonly value: string
  readonly description: string
  /** Applies when the input is empty. */
  readonly default?: string
  readonly cliDefault?: string
  /** The default in action.yml, where only the runner can supply it. */
  readonly fromRunner?: string
  /** A step that left nothing is itself evidence, so empty differs from unset. */
  readonly emptyIsEvidence?: true
  /** What the CLI reads when the flag is absent, in order of preference. */
  readonly variables?: readonly string[]
}

/** What action.yml passes for an input whose emptiness is evidence, when the workflow does not set it. */
export const UNSET = 'unset'

type Details = Omit<Input, 'group' | 'value' | 'description'>
const inGroup =
  (group: Input['group']) =>
  (value: string, description: string, details: Details = {}): Input => ({ group, value, description, ...details })
const policy = inGroup('Context and policy')
const ci = inGroup('CI')
const marker = inGroup('Markers')
const other = inGroup('Other evidence')

/** The one source of the parser, action.yml, the CLI's flags and help, and docs/inputs.md. */
export const INPUTS = {
  token: policy('token', 'The token for the API. The gate only reads.', {
    fromRunner: '${{ github.token }}',
    variables: ['GH_TOKEN', 'GITHUB_TOKEN']
  }),
  mode: policy(
    'keyword',
    '`gate` judges the run. `collect` writes only the evidence, and `doc_review` only the review checkpoint; those two set no state and never fail.',
    { default: 'gate' }
  ),
  workflow_classification: policy(
    'keyword',
    '`Development`, `Default`, `Feature`, `Bugfix` and `Refactor` are gated. `Investigation`, `Ops`, `Operations` and `Q&A` pass without a change.',
    { default: 'Development', variables: ['WORKFLOW_CLASSIFICATION'] }
  ),
  recipe_name: policy('text', 'A name for diagnostics. Defaults to the name of the workflow.', {
    variables: ['RECIPE_NAME']
  }),
  repo_path: policy('path', 'The checkout or linked worktree to inspect. Defaults to the workspace.', {
    variables: ['WORKTREE_SETUP_WORKTREE_PATH', 'REPO_PATH']
  }),
  branch_name: policy('branch', 'The branch that the work must be on.', { variables: ['BRANCH_NAME'] }),
  base_ref: policy(
    'branch',
    "What the work is compared with. Defaults to the pull request's base, else the default branch.",
    { variables: ['BASE_REF'] }
  ),
  pr_number: policy('number', "The pull request, as `123` or `#123`. Defaults to the event's, else the branch's.", {
    variables: ['PR_NUMBER']
  }),
  pr_url: policy('url', 'The pull request, by its URL.', { variables: ['PR_URL'] }),
  head_sha: policy('commit', "The commit that the pull request's head must be."),
  start_sha: policy('commit', 'The commit at which this run began. Only later changes count as its work.'),
  require: policy('keyword', 'How far the work must get: `commit`, `push`, `pull_request` or `merge`.', {
    default: 'push',
    cliDefault: 'commit'
  }),
  ignore_uncommitted: policy(
    'globs',
    'Uncommitted files that the workflow accounts for. The summary lists what they excused.'
  ),
  planning_paths: policy('globs', 'Files that are only a plan. A diff confined to them is not meaningful.'),
  allow_no_op: policy(
    'boolean',
    'Lets a step claim that no change was needed. Has no effect for `Feature`, `Bugfix` or `Refactor`.',
    { default: 'false', variables: ['ALLOW_NO_OP'] }
  ),
  no_diff_reason: policy(
    'text',
    'Why it is fine for this workflow to change nothing. Such a run then ends as `NO_DIFF_SUCCESS`, unless its implementation did not run or reported trouble.'
  ),

  needs: ci('json', 'The `needs` context, through `toJSON`. Each job in it must have succeeded.'),
  checks: ci(
    'keyword',
    "What to read from the API: `all` checks, the base branch's `required` ones, or nothing beyond `needs`. Defaults to `needs` when that input is given, else `all`."
  ),
  expect_checks: ci('names', 'Checks or workflows that must report, whichever event started them.'),
  ignore_checks: ci(
    'names',
    'Checks, workflows and `needs` jobs that are not waited for, may fail and verify nothing. A failed required check still blocks.'
  ),
  allowed_skips: ci('names', 'The `needs` jobs that may be skipped.'),
  allow_no_checks: ci('boolean', 'Lets a change pass on which no check ran.', { default: 'false' }),
  checks_timeout: ci('duration', 'The longest wait, retries included. `0` looks once.', {
    default: '30m',
    cliDefault: '0'
  }),
  checks_grace: ci(
    'duration',
    'How long checks get to appear, and a pull request to catch up with its branch. Capped by `checks_timeout`.',
    { default: '30s' }
  ),
  job_status: ci('keyword', 'The status of the job so far: `success`, `failure` or `cancelled`.', {
    default: 'success',
    fromRunner: '${{ job.status }}'
  }),
  check_run_id: ci('number', "The gate's own check run, which it must not wait for.", {
    fromRunner: '${{ job.check_run_id }}'
  }),

  implementation_completed: marker(
    'outcomes',
    'A boolean, or the outcomes of the steps that did the work. Empty means that they did not run.',
    { emptyIsEvidence: true }
  ),
  verification_completed: marker(
    'outcomes',
    'A boolean, or the outcomes of the steps that checked the work. Empty means that they did not run.',
    { emptyIsEvidence: true }
  ),
  publish_state_reached: marker('boolean', 'Claims that the work was published.'),
  terminal_no_op: marker('boolean', 'Claims that no change was needed. Needs `terminal_state` and `terminal_reason`.'),
  terminal_failure: marker('boolean', 'Declares that the run failed.'),
  terminal_success: marker('boolean', 'Claims success. It proves nothing, and must not contradict the other markers.'),
  hollow_success_detected: marker('boolean', 'Signals that an earlier step found the run hollow.'),
  terminal_state: marker(
    'state',
    'The state that an earlier step reached. A failing state stands; a success must be proven.'
  ),
  terminal_reason: marker('text', 'The reason for `terminal_state` or `superseded_by`.'),
  required_next_action: marker('text', 'What to do about a failing `terminal_state`.'),
  verification_summary: marker('text', 'What verified the work, for the summary.'),
  observed_phases: marker('list', 'The phases that ran, for diagnostics.'),
  followup: marker(
    'number or url',
    'An open issue or pull request in this repository that carries the remaining work.'
  ),
  superseded_by: marker(
    'number or url',
    'The issue or pull request in this repository that replaces this work. Needs `terminal_reason`.'
  ),
  finalizer_step_status: marker('outcome', '`ok`, `failed`, or the outcome of the reporting step.'),
  markers: marker('json', 'Markers as a JSON object.'),
  markers_file: marker('path', 'A file that holds markers as a JSON object.'),

  test_reports: other(
    'globs',
    'JUnit XML reports. A failed test fails the run; no file or no executed test leaves it unverified.'
  ),
  agent_execution_file: other(
    'path',
    'A Claude Code execution log. Empty, missing or without a successful result, it is an agent error.',
    { emptyIsEvidence: true }
  ),
  finalizer_command: other(
    'command',
    'A shell command that reads the evidence on standard input and prints a narrative. It does not get the token.'
  ),
  narrative: other('text', 'A narrative for people. It is shown, and decides nothing.', {
    variables: ['AGENTIC_FINALIZER_NARRATIVE']
  }),
  narrative_file: other('path', 'A file that holds the narrative. A missing one is a reporting failure.'),
  doc_review_outcome: other('outcome', 'The outcome of the documentation review step.'),
  doc_review_feedback: other(
    'text',
    'What the documentation review said. It is searched for keywords and never printed. Empty means that it left none.',
    { emptyIsEvidence: true, variables: ['DOC_REVIEW_FEEDBACK'] }
  ),
  doc_review_feedback_file: other('path', 'A file that holds that feedback.'),
  review_thread_id: other('text', 'The review thread or comment, for the checkpoint.', {
    variables: ['REVIEW_THREAD_ID', 'REVIEW_COMMENT_ID']
  })
} as const satisfies Record<string, Input>

export type InputName = keyof typeof INPUTS
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[]

export type Environment = Readonly<Record<string, string | undefined>>

/** What a host hands to the pipeline. An input that was not passed at all is undefined. */
export interface Invocation {
  readonly host: 'action' | 'cli'
  readonly inputs: Partial<Record<InputName, string>>
  readonly env: Environment
  readonly workspace: string
}
