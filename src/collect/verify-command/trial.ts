import type { VerifyCommand } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import type { Checkout } from '../../sources/git/checkout.js'
import type { ShellSession } from '../../sources/shell.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import type { Context } from '../../subject/context.js'
import type { Account } from '../../work/run/account.js'
import { ignoredImports } from './ignored-imports.js'
import { runVerifyCommand } from './run.js'

/** Where and how `verify_command` runs. */
export interface Bench {
  readonly command: string
  readonly session: ShellSession
  /** It makes what it is given safe to show. */
  readonly log: (lines: string) => void
}

/** The verify command's result, and the commit that it ran on. */
export interface Trial {
  readonly command: VerifyCommand
  readonly head: string
}

export async function runTrial(bench: Bench, context: Context, checkout: Checkout, account: Account): Promise<Trial> {
  // Before the command, since what that generates a fresh clone can generate too.
  const ignored = await attempt(ignoredImports(context, checkout.git, account))
  const result = await runVerifyCommand(bench.command, bench.session, bench.log)
  const ignored_imports = sample(ignored instanceof Unavailable ? [] : [...new Set(ignored)])
  return { command: { ...result, ignored_imports }, head: checkout.head }
}
