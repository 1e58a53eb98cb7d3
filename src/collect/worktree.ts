import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Evidence } from '../contract/evidence.js'
import { HOSTS } from '../contract/hosts.js'
import { sample } from '../contract/lists.js'
import { quote } from '../inputs/problems.js'
import type { Request } from '../inputs/request.js'
import { findRoot, pathInRepository } from '../sources/files.js'
import { readCheckout, readOtherWorktrees, type Checkout } from '../sources/git/checkout.js'
import { Git, type GitSession } from '../sources/git/git.js'
import type { FetchBlobs } from '../sources/git/sparse-untracked.js'
import { readUncommitted, type Uncommitted } from '../sources/git/uncommitted.js'
import { ahead, Unresolved } from '../sources/unavailable.js'
import type { Context } from '../subject/context.js'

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
export function checkoutRootOf(request: Request): string | undefined {
  const { workspace, host } = request
  const path = existingRepoPath(request)
  // A runner's workspace may lie inside some other repository. A terminal's folder is meant to.
  const root = findRoot(path, HOSTS[host].searchesAboveWorkspace ? undefined : workspace)
  if (!root && path !== resolve(workspace)) throw badRepoPath(request, 'is not in a git checkout')
  return root
}

export async function openWorktree(
  request: Request,
  session: GitSession,
  fetchBlobs: FetchBlobs
): Promise<Worktree | undefined> {
  const root = checkoutRootOf(request)
  if (!root) return undefined
  const git = new Git(root, session)
  const checkout = ahead(readCheckout(git))
  const uncommitted = ahead(readUncommitted(git, checkout, fetchBlobs))
  return { checkout: await checkout, uncommitted }
}

/** `accountedFor` are uncommitted files that the remote branch holds, or that a warning names. */
export async function worktreeEvidence(
  { checkout, uncommitted: scan }: Worktree,
  { repository, isExcused, isNamedFile }: Context,
  accountedFor: readonly string[] = []
): Promise<Evidence['git']> {
  const { head, branch, operation } = checkout
  const { paths, unreadable: folders } = await scan
  // A linked worktree inside the checkout is listed as an untracked folder, and has a status of its own.
  const linked = paths.length ? await readOtherWorktrees(checkout) : []
  const committed = new Set([
    ...accountedFor,
    ...linked.map(({ path }) => `${pathInRepository(checkout.git.root, path)}/`)
  ])
  const [uncommitted, excused]: [string[], string[]] = [[], []]
  for (const path of paths)
    if (!isNamedFile(path) && !committed.has(path)) (isExcused(path) ? excused : uncommitted).push(path)
  const unreadable = folders.filter((folder) => ![folder, `${folder}file`].some(isExcused))
  return {
    status: 'read',
    head_sha: head,
    branch: branch ?? null,
    remote: repository.remote,
    push_remote: repository.homeRemotes[0] ?? 'origin',
    dirty_worktree: uncommitted.length > 0 || unreadable.length > 0 || operation !== undefined,
    uncommitted: sample(uncommitted),
    unreadable: sample(unreadable),
    excused: sample(excused),
    operation: operation ?? null
  }
}
