import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { quote } from '../../inputs/problems.js'
import type { Environment } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { systemClock } from '../../sources/clock.js'
import { findRoot } from '../../sources/files.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { restoreCheckout } from '../../verify/swap/restore.js'
import { UsageError, type Printout } from './usage.js'

/** Puts back the files of a proof that was killed, and does nothing else. */
export async function runRestore(repoPath: string, env: Environment): Promise<Printout> {
  const path = resolve(repoPath)
  const root = existsSync(path) ? findRoot(path) : undefined
  if (!root) throw new UsageError(`${quote(path)} is not in a git checkout. Name one with --repo-path.`)
  const session = { env, limitMs: systemClock.limits.gitMs, signal: new AbortController().signal }
  const lines = await attempt(restoreCheckout(root, session))
  if (lines instanceof Unavailable)
    return { stdout: '', stderr: [logLine(`Nothing more was done, since ${lines.message}.`)], exitCode: 2 }
  return { stdout: lines.map(logLine).join('\n') || 'No proof has left files swapped here.', stderr: [], exitCode: 0 }
}
