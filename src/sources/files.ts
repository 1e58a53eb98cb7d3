import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  createReadStream,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats
} from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import type { Blob } from '../contract/work.js'
import type { TextFile } from '../inputs/request.js'
import { isDiskFault, messageOf, Unavailable } from './unavailable.js'

export function sizeName(bytes: number): string {
  if (bytes < 2 ** 20) return `${Math.round(bytes / 1024)} KiB`
  return bytes < 2 ** 30 ? `${bytes / 2 ** 20} MiB` : `${bytes / 2 ** 30} GiB`
}

export const tooLarge = (limitBytes: number): Blob => ({ unread: `it is larger than ${sizeName(limitBytes)}` })

export function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK)
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** The size of a regular file; undefined for anything else, since a pipe or a device could block for ever. */
export function sizeOf(path: string): number | undefined {
  try {
    const stats = statSync(path)
    return stats.isFile() ? stats.size : undefined
  } catch {
    return undefined
  }
}

export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

export function modifiedAt(path: string): number | undefined {
  return statsOf(path)?.mtimeMs
}

/** Whether it was written again some time after it was created. False where the file system keeps no time of birth. */
export function wasRewritten(path: string): boolean {
  const { birthtimeMs = 0, mtimeMs = 0 } = statsOf(path) ?? {}
  return birthtimeMs > 0 && mtimeMs - birthtimeMs > 1000
}

export function readText(path: string, limitBytes: number, { fatal = true } = {}): TextFile {
  const size = sizeOf(path)
  if (size === undefined) return { failure: 'missing', detail: 'does not exist or is not a file' }
  if (size > limitBytes) return { failure: 'unreadable', detail: `is larger than ${sizeName(limitBytes)}` }
  try {
    return { text: new TextDecoder('utf-8', { fatal }).decode(readFileSync(path)) }
  } catch (error) {
    return { failure: 'unreadable', detail: `cannot be read as UTF-8 text (${messageOf(error)})` }
  }
}

export async function readStart(path: string, bytes: number): Promise<Buffer | undefined> {
  if (sizeOf(path) === undefined) return undefined
  return createReadStream(path, { end: bytes - 1 })
    .toArray()
    .then(
      (chunks: Buffer[]) => Buffer.concat(chunks),
      () => undefined
    )
}

/** Where a write to `path` would land. A link may point at a file that does not exist yet. */
function behindLinks(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path)
  return statsOf(path) ? behindLinks(resolve(realpathSync.native(dirname(path)), readlinkSync(path))) : path
}

/** Whole or not at all, through a link, and with the mode and owner that the file had. */
export function replaceFile(path: string, text: string, modeIfNew = 0o666): void {
  const target = behindLinks(path)
  const old = statsOf(target)
  const draft = `${target}.${process.pid}.tmp`
  // A rename would not ask whether the file itself may be written.
  if (old) accessSync(target, constants.W_OK)
  mkdirSync(dirname(target), { recursive: true })
  try {
    writeFileSync(draft, text, { mode: old ? 0o600 : modeIfNew, flush: true })
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid)
    if (old) chmodSync(draft, old.mode)
    renameSync(draft, target)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** The root of the checkout that holds `path`. It asks no git, so that "no checkout" differs from "no git". */
export function findRoot(path: string, ceiling?: string): string | undefined {
  const stop = ceiling && realpathSync.native(ceiling)
  for (let folder = realpathSync.native(path); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    if (folder === stop || folder === dirname(folder)) return undefined
  }
}

/** A file's path as git writes it. Undefined if it lies outside the repository. */
export function pathInRepository(root: string, file: string): string | undefined {
  const real = (path: string): string => (existsSync(path) ? realpathSync.native(path) : path)
  const path = relative(real(root), real(file)).replaceAll(sep, '/')
  return path.startsWith('../') || isAbsolute(path) ? undefined : path
}

/** A place for what git insists on writing, outside the repository. A full or missing temporary folder is a cause, not a crash. */
export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  let folder: string | undefined
  try {
    folder = await mkdtemp(join(tmpdir(), 'proof-of-done-'))
    return await use(folder)
  } catch (error) {
    const detail = `the temporary folder cannot be written: ${messageOf(error)}`
    throw isDiskFault(error) ? new Unavailable('git', detail, { subkind: 'temporary_folder' }) : error
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true }).catch(() => undefined)
  }
}
