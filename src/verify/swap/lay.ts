import { mkdirSync, renameSync, rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { foldersAbove } from '../../contract/change.js'
import { statsOf } from '../../sources/files.js'
import {
  digestOfState,
  draftOf,
  handOver,
  isEmptyFolder,
  move,
  obstacleAbove,
  statsIn,
  writeState,
  type FileState
} from './disk.js'
import { Journal, type JournalEntry } from './journal.js'

/** What stands in for some files. Undefined takes one away, with the folders that it leaves empty. */
export type Overlay = ReadonlyMap<string, FileState | undefined>

/** How the checkout is to differ for one run. */
export interface Layout {
  readonly overlay: Overlay
  /** Test files that a narrow run leaves out. Their folders stay, since the command may name them. */
  readonly aside?: readonly string[]
  /** Ignored files that were built from a file that is taken away. */
  readonly outputs?: readonly string[]
}

/** Innermost first. A process cannot start in a folder that is gone, so those above `staying` are left. */
function foldersEmptiedBy(root: string, { overlay }: Layout, staying: readonly string[]): string[] {
  const isInUse = (folder: string): boolean => staying.some((path) => `${path}/`.startsWith(`${folder}/`))
  const folders = [...overlay].flatMap(([path, state]) => (state ? [] : foldersAbove(path)))
  return [...new Set(folders)].filter((folder) => !isInUse(folder)).sort((one, other) => other.length - one.length)
}

/** A folder is renamed and not removed, so that a shell in it finds itself there again. */
function moveFolderAside(folder: string, slot: string): void {
  try {
    if (isEmptyFolder(folder)) renameSync(folder, slot)
  } catch {
    // On another file system, or in use on Windows, it stays where it is.
  }
}

function writeStandIns(root: string, journal: Journal, overlay: Overlay): void {
  const files = [...overlay].flatMap(([path, state]) => (state ? { path, state } : []))
  // A folder that stayed for a shell's sake must give way to a file.
  for (const { path } of files) if (isEmptyFolder(join(root, path))) rmdirSync(join(root, path))
  for (const { path } of files) {
    const obstacle = obstacleAbove(root, path) ?? (statsOf(join(root, path)) && path)
    if (obstacle) throw new Error(`${obstacle} is in the way of the other side's ${path}`)
  }
  const folders = [...new Set(files.flatMap(({ path }) => foldersAbove(path)))].filter((one) => !statsIn(root, one))
  journal.writeStandIns({ files: files.map(({ path, state }) => [path, digestOfState(state)]), folders })
  for (const folder of folders) {
    mkdirSync(join(root, folder), { recursive: true })
    handOver(root, join(root, folder))
  }
  const draft = draftOf(journal.slot(0))
  for (const { path, state } of files) {
    writeState(draft, state)
    handOver(root, draft)
    move(draft, join(root, path))
  }
}

/** Moves the originals into the git folder, and writes what stands in for them. Whatever it throws, `putBack` undoes it. */
export function lay(root: string, journal: Journal, head: string, layout: Layout, staying: readonly string[]): void {
  const { overlay, aside = [], outputs = [] } = layout
  // Where letter case is ignored, a renamed file answers to its old name too. It must leave under its own.
  const goneFirst = [...overlay.keys()].sort((one, other) => Number(!!overlay.get(one)) - Number(!!overlay.get(other)))
  const entries = [
    ...[...goneFirst, ...aside].map((path): JournalEntry => ({ path, kind: 'file' })),
    ...outputs.map((path): JournalEntry => ({ path, kind: 'output' })),
    ...foldersEmptiedBy(root, layout, staying).map((path): JournalEntry => ({ path, kind: 'folder' }))
  ]
  journal.write(head, entries)
  for (const [index, { path, kind }] of entries.entries()) {
    const stats = statsIn(root, path)
    if (stats && kind === 'folder') moveFolderAside(join(root, path), journal.slot(index))
    else if (stats && !stats.isDirectory()) move(join(root, path), journal.slot(index))
  }
  writeStandIns(root, journal, overlay)
}
