import { parseArgs } from 'node:util'
import * as z from 'zod'
import { quote } from '../../inputs/problems.js'
import { didYouMean, UsageError } from '../cli/arguments.js'

export const HELP = `Shows the checks that each commit of a range switched off, as the gate would
find them. It leaves out merges, and needs no worktree and no network.

Usage:
  proof-of-done audit RANGE [flags]

Examples:
  proof-of-done audit HEAD~200..HEAD     the last 200 commits
  proof-of-done audit origin/main..HEAD  the commits of this branch

Flags:
  --repo-path <path>    a checkout or a bare repository. Default: this folder.
  --format <text|json>  json prints one line for each commit.
  -h, --help

Exit codes: 0 nothing would block, 1 something would, 2 could not read the range.`

const OPTIONS = {
  'repo-path': { type: 'string' },
  format: { type: 'string' },
  help: { type: 'boolean', short: 'h' }
} as const

const Flags = z.object({
  'repo-path': z.string('--repo-path needs a value.').min(1, '--repo-path needs a value.').default('.'),
  format: z.enum(['text', 'json'], '--format must be text or json.').default('text')
})

export interface AuditRequest {
  readonly range: string
  readonly repoPath: string
  readonly format: 'text' | 'json'
}

export function parseAuditArguments(args: readonly string[]): AuditRequest | 'help' {
  const { values, positionals } = parseArgs({ args: [...args], options: OPTIONS, strict: false })
  if (values.help) return 'help'
  const unknown = Object.keys(values).find((name) => !Object.hasOwn(OPTIONS, name))
  if (unknown !== undefined)
    throw new UsageError(`audit has no flag ${quote(unknown)}.${didYouMean(unknown, Object.keys(OPTIONS), '--')}`)
  const flags = Flags.safeParse(values)
  if (!flags.success) throw new UsageError(flags.error.issues[0]?.message)
  const [range, ...extra] = positionals
  if (!range || range.startsWith('-') || extra.length)
    throw new UsageError('audit takes one range of commits, such as HEAD~200..HEAD.')
  return { range, repoPath: flags.data['repo-path'], format: flags.data.format }
}
