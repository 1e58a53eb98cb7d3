import * as z from 'zod'
import type { Matcher } from '../../../inputs/globs.js'
import { OBJECT_ID } from '../../../inputs/references.js'
import { readCheckout, type Checkout } from '../../../sources/git/checkout.js'
import type { Git } from '../../../sources/git/git.js'
import { readUncommitted } from '../../../sources/git/uncommitted.js'
import { digestOf, identityOf, stampSchema, stampsOf, type Stamp } from './stamps.js'

export const snapshotSchema = z.object({
  root: z.string(),
  takenAt: z.number(),
  head: z.string().regex(OBJECT_ID),
  branch: z.string().optional(),
  operation: z.string().optional(),
  /** Where the branches and remote-tracking refs stood. */
  tips: z.array(z.string()),
  uncommitted: z.array(z.tuple([z.string(), stampSchema]))
})

/** The checkout as a turn began. */
export type Snapshot = z.output<typeof snapshotSchema>

/** The checkout as it is now. */
export interface Present {
  readonly checkout: Checkout
  readonly uncommitted: ReadonlyMap<string, Stamp>
}

export async function readPresent(git: Git, isExcused: Matcher = (): boolean => false): Promise<Present> {
  const reading = readCheckout(git)
  const [checkout, { paths }] = await Promise.all([reading, readUncommitted(git, reading, () => Promise.resolve([]))])
  const counted = paths.filter((path) => !isExcused(path))
  return { checkout, uncommitted: await stampsOf(git, counted) }
}

export function snapshotOf({ checkout, uncommitted }: Present): Snapshot {
  const { git, head, branch, operation, refs } = checkout
  const tips = [...new Set(refs.values())]
  return { root: git.root, takenAt: Date.now(), head, branch, operation, tips, uncommitted: [...uncommitted] }
}

/** Changes with an edit, a commit, a switch of branch or a push. */
export function fingerprintOf({ checkout: { head, branch, operation, refs }, uncommitted }: Present): string {
  const refsAtHead = [...refs].filter(([, sha]) => sha === head)
  const files = [...uncommitted].map(([path, stamp]) => `${path}\0${identityOf(stamp)}`).sort()
  return digestOf(JSON.stringify([head, branch, operation, refsAtHead, files]))
}
