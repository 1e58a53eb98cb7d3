import type { VerifyCommand } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import type { Clock } from '../../sources/clock.js'
import type { LocalHistory } from '../../sources/git/local-history.js'
import type { ShellSession } from '../../sources/shell.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import type { Context } from '../../subject/context.js'
import type { MeasuredSubject } from '../../work/run/measure.js'
import type { Proved } from '../proof/prove.js'
import { ignoredImports } from './ignored-imports.js'
import { runVerifyCommand } from './run.js'

/** Where and how `verify_command` runs. */
export interface Bench {
  readonly command: string
  readonly session: ShellSession
  /** It makes what it is given safe to show. */
  readonly log: (lines: string) => void
  readonly clock: Clock
  readonly context: Context
  readonly local: LocalHistory
  readonly measured: MeasuredSubject
}

/** The verify command's result, and the commit that it ran on. */
export interface Trial {
  readonly command: VerifyCommand
  readonly head: string
  readonly tookMs: number
  readonly proved?: Proved
}

export async function runTrial({ command, session, log, context, local, measured }: Bench): Promise<Trial> {
  const { checkout } = local
  // Before the command, since what that generates a fresh clone can generate too.
  const ignored = await attempt(ignoredImports(context, checkout.git, measured))
  const began = performance.now()
  const result = await runVerifyCommand(command, session, log)
  const ignored_imports = sample(ignored instanceof Unavailable ? [] : [...new Set(ignored)])
  return { command: { ...result, ignored_imports }, head: checkout.head, tookMs: performance.now() - began }
}
