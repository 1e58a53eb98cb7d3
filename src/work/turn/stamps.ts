import { createHash } from 'node:crypto'
import { existsSync, readlinkSync, type Stats } from 'node:fs'
import { join } from 'node:path'
import * as z from 'zod'
import type { Blob, FileMode, Tree } from '../../contract/work.js'
import { statsOf } from '../../sources/files.js'
import type { Git } from '../../sources/git/git.js'
import { objectId } from '../../sources/git/output.js'
import { readStatus } from '../../sources/git/uncommitted.js'
import { blobOnDisk } from '../../sources/trees.js'
import { normalised } from '../../weakened/edit.js'
import { mayHoldSign } from '../../weakened/fitted/signs.js'
import { LIMITS } from '../../weakened/limits.js'
import { kindOf, mayHoldChecks } from '../../weakened/paths.js'
import { holdsHint, isSource } from '../../weakened/source/hint.js'

/** Past these, a file is known by its size and times, so that a heap of untracked data slows no turn. */
const MOST_READ = { files: 1000, bytes: 16 * 2 ** 20 }

export const stampSchema = z.object({
  /** Null if nothing is there. */
  stats: z.string().nullable(),
  digest: z.string().optional(),
  /** Kept only where a weakened check could be found, so that other files, which may hold secrets, are not copied. */
  text: z.string().optional()
})

/** What is at a path, well enough to tell later whether it changed. */
export type Stamp = z.output<typeof stampSchema>

export const digestOf = (data: string | Buffer): string => createHash('sha256').update(data).digest('base64')

export const identityOf = ({ stats, digest }: Stamp): string | null => digest ?? stats

export function isSame(one: Stamp, other: Stamp): boolean {
  return one.digest && other.digest ? one.digest === other.digest : one.stats === other.stats
}

async function submoduleDigest(git: Git): Promise<string> {
  const [head, { paths }] = await Promise.all([
    git.read(['rev-parse', '--quiet', '--verify', 'HEAD'], objectId, { mayDecline: true }),
    readStatus(git)
  ])
  const stamps = [...(await stampsOf(git, paths))].map(([path, stamp]) => [path, identityOf(stamp)])
  return digestOf(JSON.stringify([head, stamps]))
}

const holdsChecks = (path: string): boolean => mayHoldChecks(path) && !['other', 'ignored'].includes(kindOf(path))

function contentStamp(path: string, bytes: Buffer, { mode }: Stats): Omit<Stamp, 'stats'> {
  const mayTell = (text: string): boolean => holdsHint(text) || mayHoldSign(path, normalised(text))
  const isKept = holdsChecks(path) || bytes.includes('<'.repeat(7)) || (isSource(path) && mayTell(bytes.toString()))
  return { digest: `${mode & 0o100}${digestOf(bytes)}`, text: isKept ? bytes.toString() : undefined }
}

export async function stampsOf(git: Git, paths: readonly string[]): Promise<Map<string, Stamp>> {
  const stamps = new Map<string, Stamp>()
  const room = { ...MOST_READ }
  const fits = ({ size }: Stats): boolean => size <= LIMITS.fileBytes && room.files-- > 0 && (room.bytes -= size) >= 0
  const checksFirst = paths.length > MOST_READ.files ? new Set([...paths.filter(holdsChecks), ...paths]) : paths
  for (const path of checksFirst) {
    const absolute = join(git.root, path)
    const found = statsOf(absolute)
    const stats = found ? `${found.size} ${found.mtimeMs} ${found.ctimeMs}` : null
    const bytes = found?.isFile() && fits(found) ? blobOnDisk(absolute, LIMITS.fileBytes) : undefined
    if (found && Buffer.isBuffer(bytes)) stamps.set(path, { stats, ...contentStamp(path, bytes, found) })
    else if (found?.isSymbolicLink()) stamps.set(path, { stats, digest: `link to ${readlinkSync(absolute)}` })
    else if (!found?.isDirectory()) stamps.set(path, { stats })
    // Git ends the name of an untracked repository with a slash. What happens in there is not this checkout's work.
    else if (path.endsWith('/') || !existsSync(join(absolute, '.git'))) stamps.set(path, { stats, digest: 'folder' })
    else stamps.set(path, { stats, digest: await submoduleDigest(git.at(absolute)) })
  }
  return stamps
}

/** A tree with the edits that were uncommitted on top of it. */
export function withEdits(tree: Tree, edits: ReadonlyMap<string, Stamp>): Tree {
  const overlaid = <T>(
    committed: Map<string, T>,
    paths: readonly string[],
    valueOf: (edit: Stamp) => T
  ): Map<string, T> => {
    for (const path of paths) {
      const edit = edits.get(path)
      if (edit?.stats) committed.set(path, valueOf(edit))
      else if (edit) committed.delete(path)
    }
    return committed
  }
  const modeOf = ({ digest }: Stamp): FileMode => (digest?.startsWith('64') ? 'executable' : 'file')
  const blobOf = ({ digest, text = '' }: Stamp): Blob =>
    digest ? Buffer.from(text) : { unread: 'too much was uncommitted before the turn to keep a copy of it' }
  return {
    list: async (paths) => overlaid(await tree.list(paths), paths, modeOf),
    read: async (paths, limitBytes) => overlaid(await tree.read(paths, limitBytes), paths, blobOf)
  }
}
