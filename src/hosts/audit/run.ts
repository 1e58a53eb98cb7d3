import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { quote } from '../../inputs/problems.js'
import type { Environment } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { findRoot } from '../../sources/files.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { weakenedBy } from '../../weakened/work.js'
import { CommitLog } from '../../work/commit.js'
import { UsageError, type Printout } from '../cli/usage.js'
import { asJson, asText, lastLineOf, type AuditTally } from './printout.js'
import { ProgressLine } from './progress.js'

function openRepository(path: string, env: Environment): CommitLog {
  if (!existsSync(path)) throw new UsageError(`The folder ${quote(path)} does not exist.`)
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(path, name)))
  const root = isBare ? path : findRoot(path)
  if (!root) throw new UsageError(`${quote(path)} is not in a git repository. Name one with --repo-path.`)
  return new CommitLog(root, env)
}

async function audit(log: CommitLog, range: string, isJson: boolean, env: Environment): Promise<AuditTally> {
  const commits = await log.list(range)
  const tally = { commits: 0, blocked: 0, warned: 0 }
  const progress = new ProgressLine(process.stderr, env)
  try {
    progress.show(0, commits.length)
    for await (const [commit, work] of log.worksOf(commits)) {
      const found = await weakenedBy(work)
      const lines = (isJson ? asJson : asText)({ ...commit, ...found })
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

/** Findings are written as they come, and the printout holds what is left to say. */
export async function runAudit(range: string, repoPath: string, isJson: boolean, env: Environment): Promise<Printout> {
  if (/^-|^$/.test(range)) throw new UsageError('audit takes one range of commits, such as HEAD~200..HEAD.')
  const log = openRepository(resolve(repoPath), env)
  const tally = await attempt(audit(log, range, isJson, env))
  if (!(tally instanceof Unavailable))
    return { stdout: '', stderr: [lastLineOf(tally)], exitCode: tally.blocked ? 1 : 0 }
  if (tally.why.subkind !== 'unknown_revision')
    return { stdout: '', stderr: [logLine(`The range could not be read: ${tally.message}.`)], exitCode: 2 }
  const next = (await log.isShallow())
    ? 'The clone is shallow: run "git fetch --unshallow" first.'
    : 'Check that both of its ends exist. HEAD alone takes the whole history.'
  throw new UsageError(`${quote(range)} is not a range of commits in this repository. ${next}`)
}
