import { join } from 'node:path'
import { blobOf, contentOf } from '../../../contract/change.js'
import type { ChangedFile, ChangedFiles, Contents } from '../../../contract/changed-files.js'
import { sizeName, statsOf, textOf } from '../../../sources/files.js'
import { bothSides, type Blob } from '../../../sources/git/changed-files.js'
import type { Git } from '../../../sources/git/git.js'
import { readStoredBlobs } from '../../../sources/git/stored-blobs.js'
import { bytesAt, type Stamp } from './stamps.js'

/** Some files, as they are or were at one moment. */
export interface Version {
  has(path: string): boolean
  read(paths: readonly string[], limitBytes: number): Promise<Blob[]>
}

export async function inCommit(git: Git, commit: string, paths: readonly string[]): Promise<Version> {
  const wanted = new Set(paths)
  const blobs = new Map<string, string | undefined>()
  await git.eachRecord(['ls-tree', '-r', '-z', commit], (record) => {
    const tab = record.indexOf('\t')
    const path = record.slice(tab + 1)
    if (wanted.has(path)) {
      const [mode = '', , id = ''] = record.slice(0, tab).split(' ')
      blobs.set(path, blobOf(contentOf(mode, id)))
    }
    return tab > 0
  })
  return {
    has: (path) => blobs.has(path),
    async read(asked, limitBytes): Promise<Blob[]> {
      const ids = asked.flatMap((path) => blobs.get(path) ?? [])
      const texts = await readStoredBlobs(git, ids, limitBytes)
      return asked.map((path) => texts.get(blobs.get(path) ?? '') ?? '')
    }
  }
}

export function onDisk(root: string): Version {
  const read = (path: string, limitBytes: number): Blob => {
    const stats = statsOf(path)
    if (!stats?.isFile()) return ''
    if (stats.size > limitBytes) return { unread: `it is larger than ${sizeName(limitBytes)}` }
    const bytes = bytesAt(path)
    return bytes ? textOf(bytes) : { unread: 'it cannot be opened' }
  }
  return {
    has: (path) => statsOf(join(root, path)) !== undefined,
    read: (paths, limitBytes) => Promise.resolve(paths.map((path) => read(join(root, path), limitBytes)))
  }
}

/** A commit with the edits that were uncommitted on top of it. */
export function withEdits(commit: Version, edits: ReadonlyMap<string, Stamp>): Version {
  const textOfEdit = ({ stats, digest, text = '' }: Stamp): Blob =>
    stats === null || digest ? text : { unread: 'too much was uncommitted before the turn to keep a copy of it' }
  return {
    has: (path) => (edits.has(path) ? edits.get(path)?.stats !== null : commit.has(path)),
    async read(paths, limitBytes): Promise<Blob[]> {
      const committed = await commit.read(paths, limitBytes)
      return paths.map((path, index) => {
        const edit = edits.get(path)
        return edit ? textOfEdit(edit) : (committed[index] ?? '')
      })
    }
  }
}

export function changesBetween(before: Version, after: Version, paths: readonly string[]): ChangedFiles {
  const files = paths.flatMap((path): ChangedFile[] => {
    if (before.has(path)) return [{ path, status: after.has(path) ? 'modified' : 'deleted' }]
    return after.has(path) ? [{ path, status: 'added' }] : []
  })
  const read = async (asked: readonly ChangedFile[], limitBytes: number): Promise<Contents[]> => {
    const names = asked.map(({ path }) => path)
    const [earlier, later] = await Promise.all([before.read(names, limitBytes), after.read(names, limitBytes)])
    return names.map((_, index) => bothSides(earlier[index], later[index]))
  }
  return { files, isComplete: true, read }
}
