import {
  chmodSync,
  cpSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync
} from 'node:fs'
import { dirname, join } from 'node:path'
import { foldersAbove } from '../../contract/change.js'
import { statsOf } from '../files.js'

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

/** It refuses a path that is taken, so it writes through no link. Root hands the file to its folder's owner. */
export function create(root: string, path: string, { bytes, isLink, permissions }: FileState): void {
  const obstacle = obstacleAbove(root, path)
  if (obstacle) throw new Error(`${obstacle} is in the way of ${path}`)
  const full = join(root, path)
  const made = foldersAbove(path).filter((folder) => !statsOf(join(root, folder)))
  const { uid, gid } = lstatSync(dirname(join(root, made[0] ?? path)))
  mkdirSync(dirname(full), { recursive: true })
  if (isLink) symlinkSync(bytes, full)
  else writeFileSync(full, bytes, { flag: 'wx', mode: permissions })
  if (process.getuid?.() === 0 && uid !== 0) for (const one of [...made, path]) lchownSync(join(root, one), uid, gid)
  if (!isLink) chmodSync(full, permissions)
}

export function copyOut(root: string, path: string, folder: string): void {
  cpSync(join(root, path), join(folder, path), { recursive: true, verbatimSymlinks: true })
}
