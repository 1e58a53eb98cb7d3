import { InvalidArgumentError, Option } from 'commander'
import { HOSTS, type HostName } from '../../contract/hosts.js'
import { INPUTS, inputsOf, type Environment, type InputName, type Invocation } from '../../inputs/table.js'
import { keyword } from '../../inputs/values.js'
import { FORMATS } from './usage.js'

export type Flags = Partial<Record<string, string>>

/** Its value is kept under the input's own name. */
class InputFlag extends Option {
  // `--no-diff-reason` negates nothing.
  override negate = false

  override attributeName(): string {
    return this.name().replaceAll('-', '_')
  }
}

export function flagFor(name: InputName, host: HostName): Option {
  const { kind, description, defaultIn, inHook, variables } = INPUTS[name]
  const fallback = name === 'require' && host === 'hook' ? '' : (defaultIn?.[host] ?? INPUTS[name].default)
  const notes = [
    (host === 'hook' && typeof inHook === 'string' ? inHook : description).replaceAll('`', ''),
    fallback && `Default: ${fallback}${kind.name === 'path' ? '' : '.'}`,
    host === 'cli' && variables && `Variable: ${variables.join(', ')}.`
  ]
  const value = kind.name === 'boolean' ? '[boolean]' : `<${kind.name}>`
  const flag = new InputFlag(`${HOSTS.cli.spell(name)} ${value}`, notes.filter(Boolean).join(' '))
  return flag.argParser((text: string, earlier?: string) => {
    if (earlier === undefined || earlier === text) return text
    if (kind.isList) return `${earlier}, ${text}`
    throw new InvalidArgumentError('The flag is given twice.')
  })
}

export const formatFlag = (meaning: string): Option =>
  new Option('--format <text|json>', meaning).argParser((text) => {
    const format = keyword(FORMATS).safeParse(text).data
    if (!format) throw new InvalidArgumentError('Use text or json.')
    return format
  })

/** A recipe runner exports its context as RECIPE_VAR_name, and an output's field as RECIPE_VAR_output__field. */
function fromVariables(name: InputName, env: Environment): string | undefined {
  const { variables = [], group, emptyIsEvidence } = INPUTS[name]
  const spellings = (variable: string): string[] => [
    variable,
    `RECIPE_VAR_${variable.toLowerCase().replace(/^worktree_setup_/, '$&_')}`
  ]
  const isPolicy = group !== 'Markers' && name !== 'token' && name !== 'mode' && variables.length > 0
  return (isPolicy ? variables.flatMap(spellings) : variables)
    .map((variable) => env[variable])
    .find((value) => (emptyIsEvidence ? value !== undefined : value?.trim()))
}

export function inputsFrom(flags: Flags, env: Environment): Invocation['inputs'] {
  // A pull request named by a flag replaces one named by a variable, in either spelling.
  const hasPullFlag = (flags.pr_number ?? flags.pr_url) !== undefined
  const valueOf = (name: InputName): string | undefined =>
    flags[name] ?? (hasPullFlag && name.startsWith('pr_') ? undefined : fromVariables(name, env))
  return Object.fromEntries(inputsOf('cli').map((name) => [name, valueOf(name)]))
}
