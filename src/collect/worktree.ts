import { existsSync, realpathSync } from 'node:fs'
import { relative, resolve, sep } from 'node:path'
import type { Evidence } from '../contract/evidence.js'
import { HOSTS } from '../contract/hosts.js'
import { sample } from '../contract/sample.js'
import { pathMatcher } from '../inputs/globs.js'
import { quote } from '../inputs/problems.js'
import type { Request } from '../inputs/request.js'
import type { Repository } from '../subject/repository.js'
import { findRoot, readCheckout, type Checkout } from '../sources/git/checkout.js'
import { readUncommitted, type Uncommitted } from '../sources/git/uncommitted.js'
import { Git, type GitSession } from '../sources/git/git.js'
import { ahead, Unresolved } from '../sources/unavailable.js'

/** A checkout, with the slow scan of its files already under way. */
export interface Worktree {
  readonly checkout: Checkout
  readonly uncommitted: Promise<Uncommitted>
}

function badRepoPath({ settings }: Request, fault: string): Unresolved {
  const cure = 'Set repo_path to the checkout or linked worktree, relative to the workspace.'
  return new Unresolved('input_invalid', `repo_path ${quote(settings.repo_path.typed)} ${fault}.`, cure)
}

export function existingRepoPath(request: Request): string {
  const path = request.settings.repo_path.absolute
  if (!existsSync(path)) throw badRepoPath(request, 'does not exist')
  return path
}

/** Undefined when the workspace holds no checkout. */
export async function openWorktree(request: Request, path: string, session: GitSession): Promise<Worktree | undefined> {
  const { workspace, host } = request
  // A runner's workspace may lie inside some other repository. A terminal's folder is meant to.
  const root = findRoot(path, HOSTS[host].searchesAboveWorkspace ? undefined : workspace)
  if (!root && path === resolve(workspace)) return undefined
  if (!root) throw badRepoPath(request, 'is not in a git checkout')
  const git = new Git(root, session)
  const checkout = ahead(readCheckout(git))
  const uncommitted = ahead(readUncommitted(git, checkout, () => Promise.resolve([])))
  return { checkout: await checkout, uncommitted }
}

export async function worktreeEvidence(
  worktree: Worktree,
  place: Repository,
  globs: readonly string[],
  namedFiles: readonly string[]
): Promise<Evidence['git']> {
  const { git, head, branch, operation } = worktree.checkout
  const inRepository = (path: string): string =>
    relative(git.root, existsSync(path) ? realpathSync.native(path) : path).replaceAll(sep, '/')
  const named = new Set(namedFiles.map(inRepository))
  const isExcused = pathMatcher(globs)
  const [uncommitted, excused]: [string[], string[]] = [[], []]
  for (const path of (await worktree.uncommitted).paths)
    if (!named.has(path)) (isExcused(path) ? excused : uncommitted).push(path)
  return {
    status: 'read',
    head_sha: head,
    branch: branch ?? null,
    remote: place.remote,
    push_remote: place.homeRemotes[0] ?? 'origin',
    unreadable: sample([]),
    dirty_worktree: uncommitted.length > 0 || operation !== undefined,
    uncommitted: sample(uncommitted),
    excused: sample(excused),
    operation: operation ?? null
  }
}
