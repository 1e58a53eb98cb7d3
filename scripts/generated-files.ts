import { readFileSync } from 'node:fs'
import { Document } from 'yaml'
import * as z from 'zod'
import { DECISION } from '../src/classify/decision.js'
import { evidenceSchema } from '../src/contract/evidence.js'
import { DOCUMENT_OUTPUTS, resultSchema } from '../src/contract/result.js'
import { Templates } from '../src/hosts/init/templates.js'
import { guessedJob } from '../src/hosts/init/test-job.js'
import { GROUPS, UNSET } from '../src/inputs/kinds.js'
import { markerFileSchema } from '../src/inputs/marker-file.js'
import { INPUT_NAMES, INPUTS, inputsOf, type InputName } from '../src/inputs/table.js'

const NOTICE = 'Written by "npm run generate". Edit its sources in src/ and scripts/.'

const OUTPUTS = [
  ...Object.entries(DOCUMENT_OUTPUTS),
  ...Object.entries(resultSchema.shape).map(([name, field]) => [name, field.description ?? ''] as const)
]

function actionDefault(name: InputName): string | undefined {
  const input = INPUTS[name]
  return input.emptyIsEvidence
    ? UNSET
    : (input.fromRunner ?? (input.kind.name === 'path' ? undefined : input.default || undefined))
}

function actionYml(): string {
  const document = new Document({
    name: 'Proof of Done',
    description: 'Fails the job unless git, the pull request and CI prove that the development run really finished.',
    branding: { icon: 'check-circle', color: 'green' },
    inputs: Object.fromEntries(
      inputsOf('action').map((name) => [name, { description: INPUTS[name].description, default: actionDefault(name) }])
    ),
    outputs: Object.fromEntries(OUTPUTS.map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action/index.js' }
  })
  return `# ${NOTICE}\n${document.toString({ lineWidth: 0, singleQuote: true })}`
}

function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

function inputRow(name: InputName): string[] {
  const { kind, description, defaultIn, only } = INPUTS[name]
  const cliDefault = defaultIn?.cli
  const fallback = actionDefault(name)?.replace(/^\$\{\{ (.*) \}\}$/, '$1')
  return [
    `\`${name}\``,
    `${kind.name}${fallback ? `, default \`${fallback}\`` : ''}${cliDefault ? ` (CLI: \`${cliDefault}\`)` : ''}`,
    `${description}${only ? ` ${only === 'cli' ? 'CLI' : 'Action'} only.` : ''}`
  ]
}

const VALUES = `Every input is optional, and an empty value is the same as leaving it out. The exceptions are the inputs whose default is \`unset\`. For those, an empty value means that a step did not run or wrote nothing, which counts against the run.

A misspelt input fails the gate, since the runner would only warn of it.

| Value | How to write it |
| --- | --- |
| boolean | \`true\` or \`false\`, \`1\` or \`0\`, \`yes\` or \`no\`. Booleans, states and keywords ignore letter case and surrounding space |
| list | Separated by commas or line ends, or a JSON array. A comma inside parentheses or braces does not separate: \`test (ubuntu, 20)\` |
| names | A list. Only \`*\` is special. A name matches a check, its workflow, or \`workflow / check\` |
| globs | A list. They match dot files, \`dir/\` covers all below it, and a leading \`!\` excludes. \`ignore_uncommitted\`, \`planning_paths\` and \`proof_ignore\` start at the root of the repository, and may not match every file. The last two may be \`**\` with an exclusion |
| path | Relative to the workspace. A file that an input names counts neither as uncommitted nor as a change |
| duration | \`500ms\`, \`30s\`, \`10m\`, \`1h\`, or bare seconds |
| outcomes | A boolean, or step outcomes separated by commas or spaces. If any is \`failure\`, a step failed. If all are \`success\`, it is true. Otherwise the steps did not run. Prefer commas, because a mistyped step id then leaves an empty item, which is refused |`

const MARKER_FORMS = `A marker is a claim by an earlier step, such as that the tests ran, or that no change was needed (a _no-op_). It may come in three forms. If two of them disagree, the gate fails.

- The inputs below.
- A JSON object in \`markers\` or \`markers_file\` ([schema](../schemas/markers.schema.json)). It may also hold \`prior_terminal_state\` and any field of an earlier \`workflow_result\`. There, \`finalizer_step_status\` may be \`{status, reporting_failure}\`.
- Environment variables, such as \`VERIFICATION_COMPLETED\`, \`RECIPE_VAR_verification_completed\` or \`RECIPE_VAR_tests__verification_completed\`.

An agent can write the last two forms itself, so the Action trusts them less, and takes its policy from inputs alone. In those forms:

- A no-op needs \`allow_no_op\` or \`no_diff_reason\`. So does \`followup\` or \`superseded_by\`, if the run changed nothing.
- If the run changed something, its \`_completed\` inputs, its \`test_reports\` and \`require\` must all hold. \`publish_state_reached\`, \`followup\` and \`superseded_by\` do not make up for them.
- A pull request counts only if it is the checkout's own.`

const LIMITS = table(
  ['What', 'Limit', 'Past it'],
  [
    ['`markers_file`, a document for `classify`', '1 MiB', '`FAILED_INVALID_EVIDENCE`'],
    ['Each test report, the agent log', '1 GiB', '`FAILED_INVALID_EVIDENCE`'],
    ['Check suites and checks on a commit', '2,000 and 50,000', '`BLOCKED_CI`'],
    ['One git command', '2 minutes, 128 MiB of output', '`FAILED_MISSING_TOOLING`'],
    [
      'Changed files seen through the API',
      '300, or 3,000 in a pull request',
      '`FAILED_PR_METADATA_UNAVAILABLE`, if none of those is meaningful'
    ],
    ['`verify_command`', '`verify_timeout`, 1 GiB of output', 'It is ended with its children: failed verification'],
    ['Files searched for weakened checks', '[See there](weakened-checks.md#limits)', 'A warning'],
    ['A file that the proof swaps', '64 MiB', 'The proof is `unknown`'],
    ['`finalizer_command`', '5 minutes, 1 GiB of output', 'It is ended with its children: a reporting failure'],
    ['The narrative', '64 KiB', 'Cut'],
    ['`doc_review_feedback_file`', '16 MiB', 'The review needs attention'],
    [
      'The evidence document',
      '64 KiB',
      'Lists keep their counts and first items; reasons keep 2,000 bytes, and `observed_phases` its last 64'
    ],
    ['Any one input, on Linux', '128 KiB', 'The runner cannot start the step. Use the `_file` inputs']
  ]
)

const COMMON: readonly InputName[] = [
  'implementation_completed',
  'verify_command',
  'prove_change',
  'no_diff_reason',
  'require',
  'weakened_checks',
  'accept_label',
  'expect_checks',
  'ignore_checks',
  'ignore_uncommitted'
]

function inputsPage(): string {
  const listOf = (names: readonly InputName[]): string => table(['Input', 'Value', 'Meaning'], names.map(inputRow))
  const groups = GROUPS.toSorted((one, other) => Number(one === 'Markers') - Number(other === 'Markers')).map(
    (group) => [
      `## ${group}`,
      ...(group === 'Markers' ? [MARKER_FORMS] : []),
      listOf(INPUT_NAMES.filter((name) => INPUTS[name].group === group && !COMMON.includes(name)))
    ]
  )
  const outputs = OUTPUTS.map(([name, description]) => `- \`${name}\`: ${description}`).join('\n')
  const aboutOutputs =
    'They are written for every state. There are JSON Schemas for the [result](../schemas/result.schema.json) and the [evidence](../schemas/evidence.schema.json).'
  return [
    `<!-- ${NOTICE} -->`,
    '# Inputs and outputs',
    '## What most people need',
    listOf(COMMON),
    '## Values',
    VALUES,
    ...groups.flat(),
    '## Outputs',
    aboutOutputs,
    outputs,
    '## Limits',
    `${LIMITS}\n`
  ].join('\n\n')
}

/** The page is written by hand, but for its table of the decision. */
function statesPage(): string {
  const rows = DECISION.map(({ when, gives, inHook = '' }, index) => [
    String(index + 1),
    when,
    gives === 'That state' ? gives : `[\`${gives}\`](#${gives.toLowerCase()})`,
    inHook.replace('--require', '`$&`')
  ])
  const decision = table(['#', 'When', 'State', 'In the hook'], rows)
  return readFileSync('docs/states.md', 'utf8').replace(/^\| # \|.*(?:\n\|.*)*/m, () => decision)
}

function jsonSchema(title: string, schema: z.ZodType): string {
  return `${JSON.stringify({ title, ...z.toJSONSchema(schema, { io: 'input' }) }, null, 2)}\n`
}

/** The examples that show what `init` writes and prints. */
function examples(): Record<string, string> {
  const templates = new Templates('templates', 'OWNER/proof-of-done@v1')
  const gate = templates.agentStep('anthropics/claude-code-action', 'claude', 'npm test')
  return {
    'examples/required-check.yml': templates.fill('required-check.yml'),
    'examples/required-check-without-waiting.yml': templates.withoutWaiting(['CI', 'Lint', 'Docs']),
    'examples/proof.yml': templates.proof(guessedJob({ install: 'npm ci', test: 'npm test' })),
    'examples/claude.yml': templates.fill('claude.yml', { SCHEMA: templates.fill('claude-schema.txt'), GATE: gate })
  }
}

/** Each generated file, by its path. */
export function generatedFiles(): Record<string, string> {
  return {
    ...examples(),
    'action.yml': actionYml(),
    'docs/inputs.md': inputsPage(),
    'docs/states.md': statesPage(),
    'schemas/evidence.schema.json': jsonSchema('Proof of Done evidence, version 1', evidenceSchema),
    'schemas/result.schema.json': jsonSchema('Proof of Done workflow_result, version 1', resultSchema),
    'schemas/markers.schema.json': jsonSchema('Proof of Done markers', markerFileSchema())
  }
}
