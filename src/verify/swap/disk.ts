import { createHash } from 'node:crypto'
import {
  chmodSync,
  closeSync,
  cpSync,
  fsyncSync,
  lchownSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
  type Stats
} from 'node:fs'
import { dirname, join } from 'node:path'
import { foldersAbove } from '../../contract/change.js'
import { statsOf } from '../../sources/files.js'

/** A file's time comes from a clock that may be a tick behind. */
export const TICK_MS = 20

/** A file or a link as it lies in a checkout. */
export interface FileState {
  /** For a link, its target. */
  readonly bytes: Buffer
  readonly isLink: boolean
  readonly permissions: number
}

/** A file or a link that stands where one of the path's folders should. */
export function obstacleAbove(root: string, path: string): string | undefined {
  return foldersAbove(path).find((folder) => statsOf(join(root, folder))?.isDirectory() === false)
}

/** Undefined for a folder, for nothing, and for whatever lies behind a link. */
export function stateOnDisk(root: string, path: string): FileState | undefined {
  const full = join(root, path)
  const stats = obstacleAbove(root, path) ? undefined : statsOf(full)
  if (stats?.isSymbolicLink()) return { bytes: readlinkSync(full, 'buffer'), isLink: true, permissions: 0 }
  return stats?.isFile() ? { bytes: readFileSync(full), isLink: false, permissions: stats.mode & 0o7777 } : undefined
}

export function isSameState(one: FileState | undefined, other: FileState | undefined): boolean {
  if (!one || !other) return one === other
  const isSameMode = one.permissions === other.permissions || one.isLink || process.platform === 'win32'
  return one.isLink === other.isLink && isSameMode && one.bytes.equals(other.bytes)
}

/** Tells a file that the proof wrote from one that somebody has edited since. */
export const digestOfState = ({ bytes, isLink }: FileState): string =>
  createHash('sha256').update(String(isLink)).update(bytes).digest('hex')

/** What stands at a path, unless it lies behind a link. */
export const statsIn = (root: string, path: string): Stats | undefined =>
  obstacleAbove(root, path) ? undefined : statsOf(join(root, path))

/** Run as root, as in a container, the proof hands what it makes to the owner of the checkout. */
export function handOver(root: string, made: string): void {
  const { uid, gid } = process.getuid?.() === 0 ? lstatSync(root) : { uid: 0, gid: 0 }
  if (uid !== 0) lchownSync(made, uid, gid)
}

export function writeState(path: string, { bytes, isLink, permissions }: FileState): void {
  if (isLink) return symlinkSync(bytes, path)
  writeFileSync(path, bytes, { flag: 'wx' })
  chmodSync(path, permissions)
}

/** Where a copy grows until it is whole. The name is fixed, so that one that a kill left behind can be found. */
export const draftOf = (path: string): string => join(dirname(path), '.proof-of-done-draft')

export const isAcrossDevices = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === 'EXDEV'

/** Whole or not at all. Across file systems, the source is removed only once its copy is on the disk. */
export function move(from: string, to: string): void {
  try {
    return renameSync(from, to)
  } catch (error) {
    if (!isAcrossDevices(error)) throw error
  }
  const [draft, stats] = [draftOf(to), lstatSync(from)]
  try {
    cpSync(from, draft, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true })
    if (stats.isFile()) flush(draft)
    if (process.getuid?.() === 0) lchownSync(draft, stats.uid, stats.gid)
    renameSync(draft, to)
  } finally {
    rmSync(draft, { recursive: true, force: true })
  }
  rmSync(from, { recursive: true })
}

function flush(path: string): void {
  // Windows flushes only what is open for writing.
  const descriptor = openSync(path, process.platform === 'win32' ? 'r+' : 'r')
  try {
    fsyncSync(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

export const isEmptyFolder = (path: string): boolean =>
  statsOf(path)?.isDirectory() === true && readdirSync(path).length === 0

/** Removes the folders above a path, from the inside, while they are empty and `mayGo`. */
export function pruneAbove(root: string, path: string, mayGo: (folder: Stats) => boolean): void {
  for (const folder of foldersAbove(path).reverse()) {
    const stats = statsIn(root, folder)
    if (!stats || !isEmptyFolder(join(root, folder)) || !mayGo(stats)) return
    rmdirSync(join(root, folder))
  }
}
