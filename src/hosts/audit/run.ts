import { existsSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Readable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import { count } from '../../contract/message.js'
import type { Work } from '../../contract/work.js'
import { quote } from '../../inputs/problems.js'
import type { Environment } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { findRoot } from '../../sources/files.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { weakenedBy } from '../../weakened/work.js'
import { CommitLog, type ListedCommit } from '../../work/commit.js'
import { UsageError, type Printout } from '../cli/usage.js'
import { asJson, asText, branchLineOf, lastLineOf, type AuditTally } from './printout.js'

export interface AuditRequest {
  /** Without one, the present branch is judged as one change. */
  readonly range?: string
  readonly repoPath: string
  readonly baseRef?: string
  readonly isJson: boolean
}

async function audit(
  works: AsyncIterable<[ListedCommit, Work]>,
  isJson: boolean,
  env: Environment
): Promise<AuditTally> {
  const tally = { commits: 0, blocked: 0, warned: 0, unread: 0 }
  const { stdout, stderr } = process
  const showProgress = (text: string): unknown => stderr.isTTY && env.TERM !== 'dumb' && stderr.write(`\r\x1b[K${text}`)
  for await (const [commit, work] of works) {
    const found = await weakenedBy(work)
    const lines = (isJson ? asJson : asText)({ ...commit, ...found })
    showProgress('')
    if (lines.length) stdout.write(`${lines.join('\n')}\n`)
    if (found.findings.length) tally[found.findings.some(({ blocks }) => blocks) ? 'blocked' : 'warned']++
    tally.unread += found.unread.length
    showProgress(`Read ${count(++tally.commits, 'commit')}`)
    // Parsing never waits, so without this nothing would take what git has read ahead.
    await setImmediate()
  }
  showProgress('')
  return tally
}

const UNSHALLOW = 'The clone is shallow: run "git fetch --unshallow" first.'

async function auditRange(
  log: CommitLog,
  range: string,
  isJson: boolean,
  env: Environment
): Promise<[AuditTally, string[]]> {
  const [commits, isShallow] = await Promise.all([attempt(log.list(range)), log.isShallow()])
  if (commits instanceof Unavailable) {
    if (commits.why.subkind !== 'unknown_revision') throw commits
    // The last 50 commits of a shorter history are all of them.
    if (!isShallow && /^HEAD~\d+\.\.(?:HEAD)?$/.test(range)) return auditRange(log, 'HEAD', isJson, env)
    const next = isShallow ? UNSHALLOW : 'Check that both of its ends exist. HEAD alone takes the whole history.'
    throw new UsageError(`${quote(range)} is not a range of commits in this repository. ${next}`)
  }
  const tally = await audit(log.worksOf(commits, isShallow), isJson, env)
  const edge =
    isShallow && commits.some(({ parent }) => !parent)
      ? [`What the oldest commit changed is not known. ${UNSHALLOW}`]
      : []
  return [tally, [...edge, lastLineOf(tally)]]
}

async function auditBranch(
  log: CommitLog,
  { baseRef, isJson }: AuditRequest,
  env: Environment
): Promise<[AuditTally, string[]]> {
  const branch = await log.branch(baseRef)
  if (!branch) {
    const next = (await log.isShallow()) ? UNSHALLOW : 'Name one with --base-ref, or give a range of commits.'
    throw new UsageError(`No base was found that shares a commit with this branch. ${next}`)
  }
  const tally = await audit(Readable.from([branch]), isJson, env)
  return [tally, [logLine(branchLineOf(tally, ...branch))]]
}

/** Findings are written as they come, and the printout holds what is left to say. */
export async function runAudit(request: AuditRequest, env: Environment): Promise<Printout> {
  const { range, baseRef, isJson } = request
  const path = resolve(request.repoPath)
  if (range !== undefined && (/^-|^$/.test(range) || baseRef))
    throw new UsageError('audit takes one range of commits, such as HEAD~200..HEAD, or else --base-ref.')
  if (!existsSync(path)) throw new UsageError(`The folder ${quote(path)} does not exist.`)
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(path, name)))
  const root = isBare ? path : findRoot(path)
  if (!root) throw new UsageError(`${quote(path)} is not in a git repository. Name one with --repo-path.`)
  if (isBare && !range) throw new UsageError('A bare repository has no present branch. Give a range of commits.')

  const log = new CommitLog(root, env)
  const ended = await attempt(range ? auditRange(log, range, isJson, env) : auditBranch(log, request, env))
  if (!(ended instanceof Unavailable)) return { stdout: '', stderr: ended[1], exitCode: ended[0].blocked ? 1 : 0 }
  const cure =
    ended.why.subkind === 'partial_clone'
      ? ' Run "git fetch --refetch --no-filter" first, or clone without --filter.'
      : ''
  const what = range ? 'history' : 'branch'
  return { stdout: '', stderr: [logLine(`The ${what} could not be read: ${ended.message}.${cure}`)], exitCode: 2 }
}
