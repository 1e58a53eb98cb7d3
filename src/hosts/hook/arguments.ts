import { AGENT_NAMES, type AgentName } from '../../contract/hook.js'
import { quote } from '../../inputs/problems.js'
import { didYouMean, flagOf, readFlags, UsageError, type Options } from '../cli/arguments.js'
import { POLICY_NAMES, type PolicyText } from './policy.js'

const STEPS = ['install', 'uninstall', 'start', 'stop'] as const

export interface HookCommand {
  readonly step: (typeof STEPS)[number]
  readonly agent: AgentName
  readonly scope: Scope
  readonly policy: PolicyText
}

/** Whose settings hold the hook. */
export const SCOPES = ['project', 'user'] as const
export type Scope = (typeof SCOPES)[number]

const OPTIONS: Options = {
  ...Object.fromEntries(POLICY_NAMES.map((name) => [flagOf(name), { type: 'string' }])),
  user: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' }
}

function choose<T extends string>(what: string, word: string | undefined, words: readonly T[]): T {
  const chosen = words.find((known) => known === word)
  if (chosen) return chosen
  const fault = word === undefined ? `Name the ${what}` : `There is no ${what} ${quote(word)}`
  throw new UsageError(`${fault}.${didYouMean(word ?? '', words) || ` Choose from ${words.join(', ')}.`}`)
}

export function parseHookCommand(args: readonly string[]): HookCommand | 'help' {
  const { flags, positionals } = readFlags(args, OPTIONS)
  if (flags.has('help')) return 'help'
  const [step, agent, extra] = positionals
  const command = { step: choose('hook command', step, STEPS), agent: choose('agent', agent, AGENT_NAMES) }
  if (extra !== undefined)
    throw new UsageError(`${quote(extra)} belongs to no flag. Put a value that has spaces or wildcards in quotes.`)
  if (flags.get('user')) throw new UsageError('--user takes no value.')
  return {
    ...command,
    scope: flags.has('user') ? 'user' : 'project',
    policy: Object.fromEntries(POLICY_NAMES.map((name) => [name, flags.get(flagOf(name))]))
  }
}
