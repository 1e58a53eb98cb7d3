import * as z from 'zod'
import { pathsOf } from '../../contract/change.js'
import type { Matcher } from '../../inputs/globs.js'
import { OBJECT_ID } from '../../inputs/references.js'
import { pathInRepository } from '../../sources/files.js'
import { readCheckout, readOtherWorktrees, type Checkout, type OtherWorktree } from '../../sources/git/checkout.js'
import { Git, type GitSession } from '../../sources/git/git.js'
import { refuseIfSwapped } from '../../sources/git/proof-folder.js'
import { readUncommitted } from '../../sources/git/uncommitted.js'
import { digestOf, identityOf, stampSchema, stampsOf, type Stamp } from './stamps.js'

export const snapshotSchema = z.object({
  root: z.string(),
  takenAt: z.number(),
  head: z.string().regex(OBJECT_ID),
  branch: z.string().optional(),
  operation: z.string().optional(),
  /** Where the branches and remote-tracking refs stood. */
  tips: z.array(z.string()),
  /** The other worktrees that were there. An older note does not say. */
  worktrees: z.array(z.string()).optional(),
  uncommitted: z.array(z.tuple([z.string(), stampSchema]))
})

/** The checkout as a turn began. */
export type Snapshot = z.output<typeof snapshotSchema>

/** The checkout as it is now. */
export interface Present {
  readonly checkout: Checkout
  readonly worktrees: readonly OtherWorktree[]
  readonly uncommitted: ReadonlyMap<string, Stamp>
}

export async function readPresent(root: string, session: GitSession, isExcused?: Matcher): Promise<Present> {
  refuseIfSwapped(root)
  const git = new Git(root, session)
  const reading = readCheckout(git)
  const [checkout, worktrees, { paths }] = await Promise.all([
    reading,
    reading.then(readOtherWorktrees),
    readUncommitted(git, reading, () => Promise.resolve([]))
  ])
  // A worktree inside the checkout is listed as an untracked folder.
  const nested = worktrees.map(({ path }) => `${pathInRepository(root, path)}/`)
  const counted = paths.filter((path) => !isExcused?.(path) && !nested.includes(path))
  return { checkout, worktrees, uncommitted: await stampsOf(git, counted) }
}

export function snapshotOf({ checkout, worktrees, uncommitted }: Present): Snapshot {
  const { git, head, branch, operation, refs } = checkout
  const tips = [...new Set([...refs.values(), ...worktrees.map((worktree) => worktree.head)])]
  const position = { root: git.root, takenAt: Date.now(), head, branch, operation, tips }
  return { ...position, worktrees: pathsOf(worktrees), uncommitted: [...uncommitted] }
}

export function addedWorktrees({ worktrees: known }: Snapshot, { worktrees }: Present): OtherWorktree[] {
  return known ? worktrees.filter(({ path }) => !known.includes(path)) : []
}

/** Changes with an edit, a commit, a switch of branch or a push. */
export function fingerprintOf({ checkout: { head, branch, operation, refs }, uncommitted }: Present): string {
  const refsAtHead = [...refs].filter(([, sha]) => sha === head)
  const files = [...uncommitted].map(([path, stamp]) => `${path}\0${identityOf(stamp)}`).sort()
  return digestOf(JSON.stringify([head, branch, operation, refsAtHead, files]))
}
