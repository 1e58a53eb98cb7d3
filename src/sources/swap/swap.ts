import { chmodSync, existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { foldersAbove } from '../../contract/change.js'
import type { Clock } from '../clock.js'
import { statsOf } from '../files.js'
import type { Git } from '../git/git.js'
import { readStatus } from '../git/uncommitted.js'
import { messageOf } from '../unavailable.js'
import { copyOut, create, isSameState, obstacleAbove, stateOnDisk, type FileState } from './disk.js'

/** A file's time comes from a clock that may be a tick behind. */
const TICK_MS = 20

/** What stands in for some files. Undefined takes one away. */
export type Overlay = ReadonlyMap<string, FileState | undefined>

/** Builds and caches take a file of the same second for unchanged. */
export const nextSecond = (clock: Clock): Promise<void> =>
  clock.sleep(1000 + TICK_MS - (Date.now() % 1000), new AbortController().signal)

/**
 * Lays other versions of files over a checkout, and takes them off again. Whatever it finds there that it did not
 * write itself, it copies to `folder` before it removes it, and leaves in place if it cannot.
 */
export class Swap {
  readonly folder = mkdtempSync(join(tmpdir(), 'proof-of-done-kept-'))
  readonly #git: Git
  readonly #isLeftAlone: (path: string) => boolean
  readonly #began = Date.now() - TICK_MS
  readonly #originals = new Map<string, FileState | undefined>()
  /** What each of those paths holds, as far as this has written it. */
  readonly #written = new Map<string, FileState | undefined>()
  readonly #removedFolders = new Map<string, number>()
  #round = 0

  /** `uncommitted` are files that count as delivered, and that git could not give back. */
  constructor(git: Git, uncommitted: readonly string[], isLeftAlone: (path: string) => boolean) {
    this.#git = git
    this.#isLeftAlone = isLeftAlone
    for (const path of uncommitted) if (this.#remember(path)) copyOut(git.root, path, join(this.folder, 'before'))
  }

  /** Undoes what has happened since the last call, and lays `overlay` over the originals. Returns what failed. */
  async lay(overlay: Overlay): Promise<string[]> {
    const faults: string[] = []
    const orNote = (step: () => unknown): void => {
      try {
        step()
      } catch (error) {
        faults.push(messageOf(error))
      }
    }
    if (this.#round++) await this.#undoStrays(orNote).catch((error) => faults.push(messageOf(error)))
    for (const path of overlay.keys()) this.#remember(path)

    // All removals come first: a file may become a folder, and a full disk gets its room back.
    const due = new Map<string, FileState>()
    for (const [path, original] of this.#originals)
      orNote(() => {
        const wanted = overlay.has(path) ? overlay.get(path) : original
        const found = stateOnDisk(this.#git.root, path)
        if (isSameState(found, wanted)) return void this.#written.set(path, wanted)
        if (found) this.#remove(path, !isSameState(found, this.#written.get(path)))
        this.#written.set(path, undefined)
        if (wanted) due.set(path, wanted)
      })
    for (const [path, wanted] of due) orNote(() => this.#write(path, wanted))
    if (!overlay.size)
      for (const [path, mode] of [...this.#removedFolders].sort()) orNote(() => this.#bringBack(path, mode))
    return faults
  }

  /** Removes the folder if nothing had to be kept. */
  hasKeptFiles(): boolean {
    const hasKept = readdirSync(this.folder).length > 0
    if (!hasKept) rmdirSync(this.folder)
    return hasKept
  }

  #remember(path: string): FileState | undefined {
    if (!this.#originals.has(path)) {
      this.#originals.set(path, stateOnDisk(this.#git.root, path))
      this.#written.set(path, this.#originals.get(path))
    }
    return this.#originals.get(path)
  }

  async #undoStrays(orNote: (step: () => unknown) => void, mayRepeat = true): Promise<void> {
    const { root } = this.#git
    const { paths } = await readStatus(this.#git)
    const all = paths.filter((path) => !this.#originals.has(path) && !this.#isLeftAlone(path))
    // Without its rule, an ignored file would look like one that the command left.
    const rules = mayRepeat ? all.filter((path) => basename(path) === '.gitignore') : []
    const cleared: string[] = []
    for (const path of rules.length ? rules : all)
      orNote(() => {
        const isThere = !obstacleAbove(root, path) && statsOf(join(root, path))
        if (!path.endsWith('/') && isThere && existsSync(join(root, path, '.git')))
          throw new Error(`the submodule ${path} was changed`)
        if (isThere) this.#remove(path, true)
        cleared.push(path)
      })
    // It passes over the paths that the index lacks, and replaces nothing.
    const input = cleared.map((path) => `${path}\0`).join('')
    if (input) await this.#git.bytes(['checkout-index', '--quiet', '-z', '--stdin'], { input, mayDecline: true })
    if (rules.length) await this.#undoStrays(orNote, false)
  }

  #remove(path: string, isForeign: boolean): void {
    const { root } = this.#git
    if (isForeign) copyOut(root, path, join(this.folder, String(this.#round - 1)))
    rmSync(join(root, path), { recursive: true })
    for (const folder of foldersAbove(path).reverse()) {
      if (readdirSync(join(root, folder)).length) break
      const { mode, birthtimeMs } = lstatSync(join(root, folder))
      if (birthtimeMs < this.#began && !this.#removedFolders.has(folder)) this.#removedFolders.set(folder, mode)
      rmdirSync(join(root, folder))
    }
  }

  #write(path: string, wanted: FileState): void {
    const { root } = this.#git
    // Whatever stands in an original's way came after it, even if git ignores it.
    const obstacle = obstacleAbove(root, path) ?? path
    if (wanted === this.#originals.get(path) && statsOf(join(root, obstacle))) this.#remove(obstacle, true)
    create(root, path, wanted)
    this.#written.set(path, wanted)
  }

  #bringBack(path: string, mode: number): void {
    const full = join(this.#git.root, path)
    if (obstacleAbove(this.#git.root, `${path}/file`)) return
    mkdirSync(full, { recursive: true })
    chmodSync(full, mode)
  }
}
