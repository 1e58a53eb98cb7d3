import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { pathsOf } from '../../contract/change.js'
import { modifiedAt } from '../../sources/files.js'
import { diffTrees } from '../../sources/git/diff-tree.js'
import { Git } from '../../sources/git/git.js'
import { ignoredFiles } from '../../sources/git/ignored.js'
import type { ProofFolder } from '../../sources/git/proof-folder.js'
import { messageOf } from '../../sources/unavailable.js'
import { Unprovable } from '../unprovable.js'
import { builtFrom } from './build-output.js'
import { unlockIndex } from './claim.js'
import { pruneAbove } from './disk.js'
import { Journal } from './journal.js'
import { KeptFiles } from './kept.js'
import { lay, type Layout, type Overlay } from './lay.js'
import { putBack } from './put-back.js'
import { headOf } from './restore.js'

/** The checkout that a swap works in. */
export interface SwapSite {
  /** It must go on working after a cancellation. */
  readonly git: Git
  readonly head: string
  readonly folder: ProofFolder
  readonly kept: KeptFiles
  /** The folders in which processes start. */
  readonly staying: readonly string[]
  /** The files of the new side. */
  readonly files: readonly string[]
  /** When the verification began. An ignored file that was written since may be its build output. */
  readonly since: number
}

/** Shows one layout after another in a checkout, with the originals safe in the git folder. */
export class Swap {
  /** Every path that has been swapped so far. */
  readonly touched = new Set<string>()
  readonly #site: SwapSite
  readonly #journal: Journal
  readonly #files: ReadonlySet<string>
  #overlay: Overlay = new Map()
  /** Why nothing more may be shown. */
  #obstacle?: Unprovable

  constructor(site: SwapSite) {
    this.#site = site
    this.#journal = new Journal(site.folder)
    this.#files = new Set(site.files)
  }

  /** Only after `takeOff`, since a new journal replaces the old. */
  async show(layout: Omit<Layout, 'outputs'>): Promise<void> {
    const { git, head, staying, files } = this.#site
    const { overlay, aside = [] } = layout
    if (this.#obstacle) throw this.#obstacle
    if (!overlay.size && !aside.length) return
    const gone = [...overlay].flatMap(([path, state]) => (state ? [] : path))
    const present = [...files, ...overlay.keys()].filter((path) => !overlay.has(path) || overlay.get(path))
    const outputs = await this.outputsOf(gone, present)
    this.#overlay = overlay
    for (const path of [...overlay.keys(), ...aside]) this.touched.add(path)
    try {
      lay(git.root, this.#journal, head, { ...layout, outputs }, staying)
    } catch (error) {
      throw new Unprovable('not_swapped', `the files could not be swapped: ${messageOf(error)}`)
    }
  }

  /** Puts the originals back. Returns the swapped files that were edited meanwhile. */
  async takeOff(): Promise<readonly string[]> {
    const { git, head, kept, files } = this.#site
    // Should git fail to answer, the originals must still go back.
    const now = await headOf(git).catch(() => head)
    const changes = now === head ? [] : await diffTrees(git, head, now)
    const moved = new Set(pathsOf(changes))
    const { edited, faults } = putBack(git.root, this.#journal, kept, (path) => moved.has(path))
    if (faults[0]) throw (this.#obstacle = new Unprovable('not_restored', `a file did not go back: ${faults[0]}`))

    const oldOnly = [...this.#overlay].flatMap(([path, state]) => (state && !this.#files.has(path) ? path : []))
    this.#overlay = new Map()
    if (now !== head) throw (this.#obstacle = new Unprovable('disturbed', 'HEAD moved while files were swapped'))
    this.discard(await this.outputsOf(oldOnly, files))
    return edited
  }

  /** The ignored files that a run built from these sources, and from none of the `others`. */
  async outputsOf(sources: readonly string[], others: readonly string[] = []): Promise<string[]> {
    const { git, since } = this.#site
    const outputs = sources.length ? builtFrom(await ignoredFiles(git), sources, others) : []
    return outputs.filter((path) => (modifiedAt(join(git.root, path)) ?? 0) >= since)
  }

  discard(outputs: readonly string[]): void {
    const { git, since } = this.#site
    for (const path of outputs) {
      rmSync(join(git.root, path), { force: true })
      pruneAbove(git.root, path, ({ birthtimeMs }) => birthtimeMs >= since)
    }
  }

  /** Ends the swap. False if some original is still away, and the journal must stay for `restore`. */
  async close(): Promise<boolean> {
    if (!this.#journal.isSettled()) await this.takeOff().catch(() => undefined)
    if (!this.#journal.isSettled()) return false
    unlockIndex(this.#site.folder)
    this.#journal.remove()
    return true
  }
}
