import { GROUPS } from '../../inputs/input.js'
import { INPUTS, inputsOf, type InputName } from '../../inputs/table.js'
import { didYouMean, flagOf, UsageError } from './arguments.js'

const OVERVIEW = `Did this development run really finish? Reads git, the pull request and CI,
and exits 0 only if success is proven.

Usage:
  proof-of-done [flags]              judge the current checkout
  proof-of-done hook install AGENT   send an agent back until its work is done
  proof-of-done audit RANGE          show the checks that commits switched off
  proof-of-done collect [flags]      print the evidence document
  proof-of-done classify FILE|-      replay an evidence document, offline
  proof-of-done doc-review [flags]   run the documentation-review checkpoint

Common flags:
  --verify-command <command>   run this to verify the work
  --require <keyword>          commit (default), push, pull_request or merge
  --base-ref <branch>          what the work is compared with
  --start-sha <revision>       count only the work after this commit
  --checks-timeout <duration>  wait this long for CI. Default: 0
  --offline                    let git alone decide
  --format <text|json>

Exit codes: 0 success, 1 a failing state, 2 could not evaluate.

"proof-of-done help flags" lists every flag, and "proof-of-done help COMMAND"
explains a command. "proof-of-done --version" prints the release.`

const COLLECT = `Reads git, the pull request and CI as the gate does, and prints the evidence
document instead of a verdict. It always exits 0.

Usage:
  proof-of-done collect [flags] > ../evidence.json

It takes the gate's flags: see "proof-of-done help flags". Write the document
outside the checkout: inside, it would be an uncommitted file.`

const CLASSIFY = `Gives the verdict for a stored evidence document, with no git and no network.

Usage:
  proof-of-done classify FILE [--format <text|json>]
  proof-of-done collect | proof-of-done classify -

The document is what collect prints, or a run's finalization_evidence output.
It holds the policy too, so there are no other flags.`

const DOC_REVIEW = `Runs the documentation-review checkpoint alone. It always exits 0.

Usage:
  proof-of-done doc-review [flags]`

const FLAGS = `The token comes from GH_TOKEN, GITHUB_TOKEN or "gh auth token", and the API
address from GITHUB_API_URL. Markers are also read from upper-case variables.

Output:
  --format <text|json>
      key=value lines (the default), or an object with the key workflow_result.`

function describeFlag(name: InputName): string {
  const { kind, description, defaultIn, variables } = INPUTS[name]
  const fallback = defaultIn?.cli ?? (kind.name === 'path' ? undefined : INPUTS[name].default)
  const notes = [
    description.replaceAll('`', ''),
    fallback && `Default: ${fallback}.`,
    variables && `Variable: ${variables.join(', ')}.`
  ]
  const lines =
    notes
      .filter(Boolean)
      .join(' ')
      .match(/\S.{0,72}(?=\s|$)/g) ?? []
  return [
    `  --${flagOf(name)} ${kind.name === 'boolean' ? '[boolean]' : `<${kind.name}>`}`,
    ...lines.map((line) => `      ${line}`)
  ].join('\n')
}

function flagsUnder(title: string, isListed: (name: InputName) => boolean): string {
  return [`${title}:`, ...inputsOf('cli').filter(isListed).map(describeFlag)].join('\n')
}

const PAGES = new Map<string, () => string | Promise<string>>([
  [
    'flags',
    (): string =>
      [FLAGS, ...GROUPS.map((group) => flagsUnder(group, (name) => INPUTS[name].group === group))].join('\n\n')
  ],
  ['hook', async (): Promise<string> => (await import('../hook/help.js')).HELP],
  ['audit', async (): Promise<string> => (await import('../audit/arguments.js')).HELP],
  ['collect', (): string => COLLECT],
  ['classify', (): string => CLASSIFY],
  ['doc-review', (): string => `${DOC_REVIEW}\n\n${flagsUnder('Flags', (name) => name.includes('review_'))}`]
])

export async function helpPage(name: string | undefined): Promise<string> {
  if (name === undefined) return OVERVIEW
  const page = PAGES.get(name)
  if (page) return page()
  throw new UsageError(`There is no help page of that name.${didYouMean(name, [...PAGES.keys()])}`)
}
