import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Environment } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { Unavailable } from '../../sources/unavailable.js'
import { findWeakenings } from '../../weakened/find.js'
import { UsageError } from '../cli/arguments.js'
import type { Printout } from '../cli/printout.js'
import { HELP, parseAuditArguments, type AuditRequest } from './arguments.js'
import { changesOf } from './history.js'
import { asJson, asText, summaryOf, type Tally } from './printout.js'
import { Progress } from './progress.js'
import { commitsIn, openRepository } from './range.js'

async function audit({ range, repoPath, format }: AuditRequest, env: Environment, cwd: string): Promise<Tally> {
  const git = openRepository(resolve(cwd, repoPath), env)
  const commits = await commitsIn(git, range)
  const tally = { commits: 0, blocked: 0, warned: 0 }
  const progress = new Progress(process.stderr, env)
  try {
    progress.show(0, commits.length)
    for await (const { changes, ...commit } of changesOf(git, commits)) {
      const found = await findWeakenings(changes)
      const lines = (format === 'json' ? asJson : asText)({ ...commit, ...found })
      if (lines.length && process.stdout.isTTY) progress.erase()
      if (lines.length) process.stdout.write(`${lines.join('\n')}\n`)
      if (found.findings.length) tally[found.findings.some(({ blocks }) => blocks) ? 'blocked' : 'warned']++
      progress.show(++tally.commits, commits.length)
      // Parsing never waits, so without this nothing would take what git has read ahead.
      await setImmediate()
    }
  } finally {
    progress.erase()
  }
  return tally
}

/** `proof-of-done audit`. Findings are written as they come, and the printout holds what is left to say. */
export async function runAudit(args: readonly string[], env: Environment, cwd: string): Promise<Printout> {
  try {
    const request = parseAuditArguments(args)
    if (request === 'help') return { stdout: HELP, stderr: [], exitCode: 0 }
    const tally = await audit(request, env, cwd)
    return { stdout: '', stderr: [summaryOf(tally)], exitCode: tally.blocked ? 1 : 0 }
  } catch (error) {
    if (error instanceof UsageError)
      return { stdout: '', stderr: [logLine(error.message), 'See proof-of-done audit --help.'], exitCode: 2 }
    if (!(error instanceof Unavailable)) throw error
    return { stdout: '', stderr: [logLine(`The range could not be read: ${error.message}.`)], exitCode: 2 }
  }
}
