import { parseArgs } from 'node:util'
import { quote } from '../../inputs/problems.js'
import { likelyMeant } from '../../inputs/suggest.js'
import { INPUTS, inputsOf, type Environment, type InputName, type Invocation } from '../../inputs/table.js'
import { boolean, keyword } from '../../inputs/values.js'

export class UsageError extends Error {}

const INPUT_NAMES = inputsOf('cli')
const COMMANDS = ['collect', 'classify', 'doc-review'] as const
/** These have arguments of their own, and must come first. */
const OTHER_COMMANDS = ['audit', 'hook']
const FORMATS = ['text', 'json'] as const
const MODES = { collect: 'collect', 'doc-review': 'doc_review' }

export type Command =
  | { readonly kind: 'version' }
  | { readonly kind: 'help'; readonly page?: string }
  | { readonly kind: 'classify'; readonly file: string; readonly format: Format }
  | { readonly kind: 'run'; readonly inputs: Invocation['inputs']; readonly format: Format }

export type Format = (typeof FORMATS)[number]

export const flagOf = (name: string): string => name.replaceAll('_', '-')

export type Options = Record<string, { type: 'string' | 'boolean'; short?: string }>

const OPTIONS: Options = {
  ...Object.fromEntries(INPUT_NAMES.map((name) => [flagOf(name), { type: 'string' }])),
  format: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' }
}

const SWITCHES = INPUT_NAMES.filter((name) => INPUTS[name].kind.name === 'boolean').map((name) => `--${flagOf(name)}`)

export function didYouMean(word: string, names: readonly string[], prefix = ''): string {
  const meant = likelyMeant(word, names)
  return meant ? ` Did you mean ${prefix}${meant}?` : ''
}

/** `--allow-no-op` alone means true. */
function withSwitchValues(args: readonly string[]): string[] {
  return args.map((arg, index) => {
    const next = args[index + 1]
    const hasValue =
      next !== undefined &&
      (boolean.safeParse(next).success || !(next.startsWith('-') || COMMANDS.some((command) => command === next)))
    return SWITCHES.includes(arg) && !hasValue ? `${arg}=true` : arg
  })
}

export function readFlags(
  args: readonly string[],
  options: Options
): { flags: Map<string, string>; positionals: string[] } {
  const { tokens, positionals } = parseArgs({
    args: withSwitchValues(args),
    options,
    strict: false,
    tokens: true
  })
  const flags = new Map<string, string>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { name, rawName, value, inlineValue } = token
    if (!Object.hasOwn(options, name))
      throw new UsageError(`There is no flag ${quote(rawName)}.${didYouMean(name, Object.keys(options), '--')}`)
    if (options[name]?.type === 'string' && (value === undefined || (!inlineValue && value.startsWith('--'))))
      throw new UsageError(`${rawName} needs a value.`)
    const earlier = flags.get(name)
    const isList = INPUT_NAMES.some((input) => flagOf(input) === name && INPUTS[input].kind.isList)
    if (earlier !== undefined && value !== undefined && earlier !== value && !isList)
      throw new UsageError(`${rawName} is given twice.`)
    flags.set(name, earlier !== undefined && isList ? `${earlier}, ${value}` : (value ?? ''))
  }
  return { flags, positionals }
}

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

export function parseCommand(args: readonly string[], env: Environment): Command {
  const { flags, positionals } = readFlags(args, OPTIONS)
  if (positionals[0] === 'help') return { kind: 'help', page: positionals[1] }
  if (flags.has('help')) return { kind: 'help', page: positionals[0] }
  if (flags.has('version')) return { kind: 'version' }
  const format = keyword(FORMATS).safeParse(flags.get('format') ?? 'text').data
  if (!format) throw new UsageError(`--format cannot be ${quote(flags.get('format'))}. Use text or json.`)
  flags.delete('format')

  const [word, ...operands] = positionals
  const command = COMMANDS.find((known) => known === word)
  if (word !== undefined && !command) {
    if (OTHER_COMMANDS.includes(word)) throw new UsageError(`Put ${word} before its flags.`)
    const hint = /[./]/.test(word)
      ? ' If the shell expanded a glob, put the glob in quotes.'
      : didYouMean(word, [...COMMANDS, ...OTHER_COMMANDS])
    throw new UsageError(`There is no command ${quote(word)}.${hint}`)
  }
  if (command === 'classify') {
    const [file, ...extra] = operands
    if (file === undefined || extra.length) throw new UsageError('classify takes one file, or - for standard input.')
    if (flags.size)
      throw new UsageError(
        `classify takes its policy from the evidence, so --${[...flags.keys()][0]} would have no effect.`
      )
    return { kind: 'classify', file, format }
  }
  if (operands.length) throw new UsageError(`${command} takes no operand, but got ${quote(operands[0])}.`)

  // A pull request named by a flag replaces one named by a variable, in either spelling.
  const hasPullFlag = flags.has('pr-number') || flags.has('pr-url')
  const valueOf = (name: InputName): string | undefined =>
    flags.get(flagOf(name)) ?? (hasPullFlag && name.startsWith('pr_') ? undefined : fromVariables(name, env))
  const inputs = Object.fromEntries(INPUT_NAMES.map((name) => [name, valueOf(name)]))
  return { kind: 'run', inputs: command ? { ...inputs, mode: MODES[command] } : inputs, format }
}
