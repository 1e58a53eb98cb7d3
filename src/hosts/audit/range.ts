import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from '../../inputs/problems.js'
import type { Environment } from '../../inputs/table.js'
import { findRoot } from '../../sources/git/checkout.js'
import { Git } from '../../sources/git/git.js'
import { labelledIds } from '../../sources/git/output.js'
import { Unavailable } from '../../sources/unavailable.js'
import { UsageError } from '../cli/arguments.js'

const GIT_LIMIT_MS = 600_000
const UNKNOWN_RANGE = /bad revision|bad object|invalid (?:revision range|symmetric difference)|unknown revision/i

export interface ListedCommit {
  readonly sha: string
  readonly subject: string
}

export function openRepository(path: string, env: Environment): Git {
  if (!existsSync(path)) throw new UsageError(`The folder ${quote(path)} does not exist.`)
  const isBare = ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(path, name)))
  const root = isBare ? path : findRoot(path, undefined)
  if (!root) throw new UsageError(`${quote(path)} is not in a git repository. Name one with --repo-path.`)
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as const]
  )
  const { signal } = new AbortController()
  return new Git(root, { env: Object.fromEntries(variables), limitMs: GIT_LIMIT_MS, signal })
}

/** Newest first, without merges. */
export async function commitsIn(git: Git, range: string): Promise<ListedCommit[]> {
  try {
    const listed = await git.read(
      ['log', '--no-merges', '--encoding=UTF-8', '--format=%H %s', range, '--'],
      labelledIds
    )
    return listed.map(([sha, subject]) => ({ sha, subject }))
  } catch (error) {
    if (!(error instanceof Unavailable && UNKNOWN_RANGE.test(error.message))) throw error
    const isShallow = await git.read(['rev-parse', '--is-shallow-repository'], (output) => output.trim() === 'true')
    const next = isShallow
      ? 'The clone is shallow: run "git fetch --unshallow" first.'
      : 'Check that both of its ends exist. HEAD alone takes the whole history.'
    throw new UsageError(`${quote(range)} is not a range of commits in this repository. ${next}`)
  }
}
