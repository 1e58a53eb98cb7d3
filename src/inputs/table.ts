import * as z from 'zod'
import { AGENT_NAMES, HOOK_REQUIREMENTS, type HostName } from '../contract/hosts.js'
import {
  CHECK_SCOPES,
  CLASSIFICATIONS,
  JOB_STATUSES,
  PROOF_POLICIES,
  REQUIREMENTS,
  STEP_OUTCOMES
} from '../contract/states.js'
import { WEAKENING_POLICIES } from '../contract/weakening.js'
import { inGroup, kind, KINDS, needs, oneOf, repositoryPaths, type Details, type Input } from './kinds.js'
import { MARKER_FIELDS, type MarkerName } from './marker-fields.js'
import { checkRunId, commitId, itemNumber, pullUrl } from './references.js'
import { keyword } from './values.js'

const policy = inGroup('Context and policy')
const ci = inGroup('CI')
const markers = inGroup('Markers')
const other = inGroup('Other evidence')

function marker(name: MarkerName, value: string, description: string, details?: Details): Input & { isMarker: true } {
  const isList = value === 'list' || value === 'outcomes'
  return { ...markers(kind<unknown>(value, MARKER_FIELDS[name], isList), description, details), isMarker: true }
}

const reviewOutcome = z
  .string()
  .transform((text) => keyword(STEP_OUTCOMES).safeParse(text).data ?? ('unknown' as const))

/** The one source of the parser, action.yml, the CLI's flags and help, and docs/inputs.md. */
export const INPUTS = {
  token: policy(KINDS.text, 'The token for the API. The gate only reads.', {
    fromRunner: '${{ github.token }}',
    variables: ['GH_TOKEN', 'GITHUB_TOKEN']
  }),
  mode: policy(
    oneOf(['gate', 'prove', 'collect', 'doc_review']),
    '`gate` judges the run. `prove` takes the place of a test step: it runs `verify_command` and the proof, looks for weakened checks, and reads no CI. `collect` writes only the evidence, and `doc_review` only the review checkpoint; those two set no state and never fail.',
    { default: 'gate' }
  ),
  workflow_classification: policy(
    oneOf(CLASSIFICATIONS),
    '`Development`, `Default`, `Feature`, `Bugfix` and `Refactor` are gated. `Investigation`, `Ops`, `Operations` and `Q&A` pass without a change.',
    { default: 'Development', variables: ['WORKFLOW_CLASSIFICATION'], inHook: true }
  ),
  recipe_name: policy(KINDS.text, 'A name for diagnostics. Defaults to the name of the workflow.', {
    variables: ['RECIPE_NAME']
  }),
  repo_path: policy(KINDS.path, 'The checkout or linked worktree to inspect. Defaults to the workspace.', {
    default: '.',
    variables: ['WORKTREE_SETUP_WORKTREE_PATH', 'REPO_PATH'],
    inHook: 'The folder to judge, and to run the command in.'
  }),
  branch_name: policy(KINDS.branch, 'The branch that the work must be on.', { variables: ['BRANCH_NAME'] }),
  base_ref: policy(
    KINDS.branch,
    "What the work is compared with. Defaults to the pull request's base, else the default branch.",
    { variables: ['BASE_REF'] }
  ),
  pr_number: policy(
    kind('number', itemNumber),
    "The pull request, as `123` or `#123`. Defaults to the event's, else the branch's.",
    {
      variables: ['PR_NUMBER']
    }
  ),
  pr_url: policy(kind('url', pullUrl), 'The pull request, by its URL.', { variables: ['PR_URL'] }),
  head_sha: policy(kind('commit', commitId), "The commit that the pull request's head must be."),
  start_sha: policy(
    KINDS.startCommit,
    "The commit at which this run began. Everything after it counts as this run's work. The CLI takes any revision."
  ),
  require: policy(oneOf(REQUIREMENTS), 'How far the work must get: `commit`, `push`, `pull_request` or `merge`.', {
    default: 'push',
    defaultIn: { cli: 'commit', hook: 'commit' },
    inHook: '`commit` or `push`: each turn must change something, and get so far.'
  }),
  ignore_uncommitted: policy(
    repositoryPaths({ mayCoverTheRest: false }),
    'Uncommitted files that the workflow accounts for. The summary lists what they excused.',
    { default: '', inHook: 'Uncommitted files that are no change.' }
  ),
  planning_paths: policy(
    repositoryPaths({ mayCoverTheRest: true }),
    'Files that do not count as work, such as plans. `**, !src/**` demands a change in `src`.',
    { default: '', inHook: true }
  ),
  allow_no_op: policy(
    KINDS.boolean,
    'Lets a step claim that no change was needed. Has no effect for `Feature`, `Bugfix` or `Refactor`.',
    { default: 'false', variables: ['ALLOW_NO_OP'] }
  ),
  no_diff_reason: policy(
    KINDS.text,
    'Why it is fine for this workflow to change nothing. Such a run then ends as `NO_DIFF_SUCCESS`, unless its implementation did not run or reported trouble.',
    { inHook: 'With `--require`, a turn may change nothing.' }
  ),
  weakened_checks: policy(
    oneOf(WEAKENING_POLICIES),
    'What to do when the change skips or deletes tests, or otherwise switches a check off: `block`, `warn` or `ignore`. `strict` also blocks on what would only warn. Defaults to `block` for an agent run, with `mode: prove` and with `prove_change: require` or `strict`, and otherwise to `warn`.',
    { defaultIn: { hook: 'block' }, inHook: '`strict`, `block`, `warn` or `ignore`.' }
  ),
  accept_label: policy(
    KINDS.text,
    'A label by which a person accepts weakened checks and an unproved change. It covers what the pull request held when they added it, and that is then a warning.'
  ),
  offline: policy(KINDS.boolean, 'Lets git alone decide: no request is made, and CI is not read.', {
    default: 'false',
    only: 'cli'
  }),
  install_hook: policy(
    oneOf(AGENT_NAMES),
    "In a step before the agent, installs the stop hook for `claude`, `codex`, `gemini` or `copilot`, with this step's inputs as its policy. The step judges nothing and sets no state.",
    { only: 'action' }
  ),
  hook_require: policy(
    oneOf(HOOK_REQUIREMENTS),
    'With `install_hook`, each turn must change something and get this far: `commit` or `push`. The hook does not read `require`.',
    { only: 'action' }
  ),

  needs: ci(kind('json', needs), 'The `needs` context, through `toJSON`. Each job in it must have succeeded.'),
  checks: ci(
    oneOf(CHECK_SCOPES),
    "What to read from the API: `all` checks, the base branch's `required` ones, or nothing beyond `needs`. Defaults to `needs` when that input is given, else `all`."
  ),
  expect_checks: ci(KINDS.names, 'Checks or workflows that must report, whichever event started them.', {
    default: ''
  }),
  ignore_checks: ci(
    KINDS.jobNames,
    'Checks, workflows and `needs` jobs that are not waited for, may fail and verify nothing. A failed required check still blocks. It also takes `toJSON(needs)`.',
    { default: '' }
  ),
  allowed_skips: ci(KINDS.jobNames, 'The `needs` jobs that may be skipped. It also takes `toJSON(needs)`.', {
    default: ''
  }),
  allow_no_checks: ci(KINDS.boolean, 'Lets a change pass on which no check ran.', { default: 'false' }),
  checks_timeout: ci(KINDS.duration, 'The longest wait, retries included. `0` reads once and does not wait.', {
    default: '30m',
    defaultIn: { cli: '0' }
  }),
  checks_grace: ci(
    KINDS.duration,
    'How long checks get to appear, and a pull request to catch up with its branch. Capped by `checks_timeout`, except with `own_status`.',
    { default: '30s' }
  ),
  own_status: ci(
    KINDS.text,
    'The commit status that a later step posts with this verdict. The gate neither counts it nor waits for it.'
  ),
  job_status: ci(oneOf(JOB_STATUSES), 'The status of the job so far: `success`, `failure` or `cancelled`.', {
    default: 'success',
    fromRunner: '${{ job.status }}'
  }),
  check_run_id: ci(kind('number', checkRunId), "The gate's own check run, which it must not wait for.", {
    fromRunner: '${{ job.check_run_id }}'
  }),

  implementation_completed: marker(
    'implementation_completed',
    'outcomes',
    'A boolean, or the outcomes of the steps that did the work. Empty means that they did not run.',
    { emptyIsEvidence: true }
  ),
  verification_completed: marker(
    'verification_completed',
    'outcomes',
    'A boolean, or the outcomes of the steps that checked the work. Empty means that they did not run.',
    { emptyIsEvidence: true }
  ),
  publish_state_reached: marker('publish_state_reached', 'boolean', 'Claims that the work was published.'),
  terminal_no_op: marker(
    'terminal_no_op',
    'boolean',
    'Claims that no change was needed. Needs `terminal_state` and `terminal_reason`.'
  ),
  terminal_failure: marker('terminal_failure', 'boolean', 'Declares that the run failed.'),
  terminal_success: marker(
    'terminal_success',
    'boolean',
    'Claims success. It proves nothing, and must not contradict the other markers.'
  ),
  hollow_success_detected: marker(
    'hollow_success_detected',
    'boolean',
    'Signals that an earlier step found the run hollow.'
  ),
  terminal_state: marker(
    'terminal_state',
    'state',
    'The state that an earlier step reached. A failing state stands; a success must be proven.'
  ),
  terminal_reason: marker('terminal_reason', 'text', 'The reason for `terminal_state` or `superseded_by`.'),
  required_next_action: marker('required_next_action', 'text', 'What to do about a failing `terminal_state`.'),
  verification_summary: marker('verification_summary', 'text', 'What verified the work, for the summary.'),
  observed_phases: marker('observed_phases', 'list', 'The phases that ran, for diagnostics.'),
  followup: marker(
    'followup',
    'number or url',
    'An open issue or pull request in this repository that carries the remaining work.'
  ),
  superseded_by: marker(
    'superseded_by',
    'number or url',
    'The issue or pull request in this repository that replaces this work. Needs `terminal_reason`.'
  ),
  finalizer_step_status: marker(
    'finalizer_step_status',
    'outcome',
    '`ok`, `failed`, or the outcome of the reporting step.'
  ),
  markers: markers(kind('json', z.string()), 'Markers as a JSON object.'),
  markers_file: markers(KINDS.path, 'A file that holds markers as a JSON object.'),

  verify_command: other(
    KINDS.command,
    'A shell command that the gate runs in the checkout, such as `npm test`. Exit code 0 proves verification. It does not get the token.',
    { inHook: 'A shell command that must exit 0 after a turn that changed something.' }
  ),
  verify_timeout: other(KINDS.timeLimit, 'How long each run of `verify_command` may take. Defaults to 6 hours.', {
    defaultIn: { hook: '10m' },
    inHook: 'How long that command may take.'
  }),
  prove_change: other(
    oneOf(PROOF_POLICIES),
    'Also runs `verify_command` on the old code and with the old tests. If no test notices the change, `report` warns and `require` fails. `strict` also fails on a rewritten or loosened test, until a person accepts it. With `mode: prove`, it defaults to `report`.'
  ),
  proof_ignore: other(
    repositoryPaths({ mayCoverTheRest: true }),
    'Files that the proof leaves as they are, such as `Dockerfile, deploy/`. A change to them needs no test.',
    { default: '' }
  ),
  test_reports: other(
    KINDS.fileGlobs,
    'JUnit XML reports. A failed test fails the run; no file or no executed test leaves it unverified.',
    { default: '' }
  ),
  baseline_test_reports: other(
    KINDS.fileGlobs,
    'JUnit XML reports from before the work. A test that failed there must not be missing from `test_reports`, or skipped.',
    { default: '' }
  ),
  agent_execution_file: other(
    KINDS.path,
    'The JSON log of Claude Code, Codex, Gemini CLI, Copilot CLI or opencode. Empty, missing or without a successful result, it is an agent error.',
    { emptyIsEvidence: true }
  ),
  finalizer_command: other(
    KINDS.command,
    'A shell command that reads the evidence on standard input and prints a narrative. It does not get the token.'
  ),
  narrative: other(KINDS.verbatim, 'A narrative for people. It is shown, and decides nothing.', {
    variables: ['AGENTIC_FINALIZER_NARRATIVE']
  }),
  narrative_file: other(KINDS.path, 'A file that holds the narrative. A missing one is a reporting failure.'),
  doc_review_outcome: other(kind('outcome', reviewOutcome), 'The outcome of the documentation review step.'),
  doc_review_feedback: other(
    KINDS.verbatim,
    'What the documentation review said. It is searched for keywords and never printed. Empty means that it left none.',
    { emptyIsEvidence: true, variables: ['DOC_REVIEW_FEEDBACK'] }
  ),
  doc_review_feedback_file: other(KINDS.path, 'A file that holds that feedback.'),
  review_thread_id: other(KINDS.text, 'The review thread or comment, for the checkpoint.', {
    variables: ['REVIEW_THREAD_ID', 'REVIEW_COMMENT_ID']
  })
} satisfies Record<string, Input>

export type InputName = keyof typeof INPUTS
export const INPUT_NAMES = Object.keys(INPUTS) as InputName[]

export function inputsOf(host: HostName): InputName[] {
  return INPUT_NAMES.filter((name) => (host === 'hook' ? INPUTS[name].inHook : (INPUTS[name].only ?? host) === host))
}

export type Environment = Readonly<Record<string, string | undefined>>

/** What a host hands to the pipeline. An input that was not passed at all is undefined. */
export interface Invocation {
  readonly host: HostName
  readonly inputs: Partial<Record<InputName, string>>
  readonly env: Environment
  readonly workspace: string
}
