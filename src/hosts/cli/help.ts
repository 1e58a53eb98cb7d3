import { GROUPS, INPUT_NAMES, INPUTS, type InputName } from '../../inputs/table.js'
import { flagOf } from './arguments.js'

const INTRODUCTION = `Did this development run really finish? Reads git, the pull request and CI,
and exits 0 only if success is proven.

Usage:
  proof-of-done [flags]              judge the current checkout
  proof-of-done collect [flags]      print the evidence document
  proof-of-done classify FILE|-      replay an evidence document, offline
  proof-of-done doc-review [flags]   run the documentation-review checkpoint

Examples:
  proof-of-done                      is this branch's pull request green?
  proof-of-done --checks-timeout 10m --require pull_request
  proof-of-done --implementation-completed true --test-reports 'reports/*.xml'
  proof-of-done collect | proof-of-done classify - --format json

Exit codes: 0 success, 1 a failing state, 2 could not evaluate.
The token comes from GH_TOKEN, GITHUB_TOKEN or "gh auth token", and the API
address from GITHUB_API_URL. Markers are also read from upper-case variables.

Output:
  --format <text|json>
      key=value lines (the default), or an object with the key workflow_result.
  -h, --help
  --version`

function describe(name: InputName): string {
  const { value, description, cliDefault = INPUTS[name].default, variables } = INPUTS[name]
  const notes = [
    description.replaceAll('`', ''),
    cliDefault && `Default: ${cliDefault}.`,
    variables && `Variable: ${variables.join(', ')}.`
  ]
  const lines =
    notes
      .filter(Boolean)
      .join(' ')
      .match(/\S.{0,72}(?=\s|$)/g) ?? []
  return [
    `  --${flagOf(name)} ${value === 'boolean' ? '[boolean]' : `<${value}>`}`,
    ...lines.map((line) => `      ${line}`)
  ].join('\n')
}

export function helpText(): string {
  const groups = GROUPS.map((group) =>
    [`${group}:`, ...INPUT_NAMES.filter((name) => INPUTS[name].group === group).map(describe)].join('\n')
  )
  return [INTRODUCTION, ...groups].join('\n\n')
}
