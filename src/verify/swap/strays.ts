import { existsSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { modifiedAt, statsOf } from '../../sources/files.js'
import { Git } from '../../sources/git/git.js'
import { readStatus } from '../../sources/git/uncommitted.js'
import { Copies } from './copies.js'
import { pruneAbove, statsIn, TICK_MS } from './disk.js'
import { KeptFiles } from './kept.js'

/** What a run, or a person, writes in a checkout beside the swapped files. */
export class Strays {
  readonly #git: Git
  readonly #isLeftAlone: (path: string) => boolean
  /** The files that were uncommitted when the proof began, each with its time. */
  readonly #before: ReadonlyMap<string, number | undefined>
  readonly #began = Date.now() - TICK_MS

  constructor(git: Git, uncommitted: readonly string[], isLeftAlone: (path: string) => boolean) {
    this.#git = git
    this.#isLeftAlone = isLeftAlone
    this.#before = new Map(uncommitted.map((path) => [path, modifiedAt(join(git.root, path))]))
  }

  /** Those that were clean and no longer are, and uncommitted ones that were written again, other than by a swap. */
  async list(swapped: ReadonlySet<string>): Promise<string[]> {
    const rewritten = [...this.#before].flatMap(([path, time]) =>
      swapped.has(path) || this.#isLeftAlone(path) || modifiedAt(join(this.#git.root, path)) === time ? [] : path
    )
    return [...(await this.#newlyUncommitted()), ...rewritten]
  }

  /** Moves them to the kept files, and gives back what git or `copies` has of them. */
  async undo(kept: KeptFiles, copies: Copies): Promise<void> {
    const { root } = this.#git
    for (const file of copies.files.filter((one) => copies.differs(one))) {
      if (statsOf(file)) kept.keep(file, relative(root, file))
      copies.giveBack(file)
    }
    const paths = await this.#newlyUncommitted()
    // Without its rule, an ignored file would look like one that the command left.
    const rules = paths.filter((path) => basename(path) === '.gitignore')
    await this.#undo(rules, kept)
    await this.#undo(rules.length ? await this.#newlyUncommitted() : paths, kept)
  }

  async #newlyUncommitted(): Promise<string[]> {
    return (await readStatus(this.#git)).paths.filter((path) => !this.#before.has(path) && !this.#isLeftAlone(path))
  }

  async #undo(paths: readonly string[], kept: KeptFiles): Promise<void> {
    const { root } = this.#git
    for (const path of paths.filter((one) => statsIn(root, one))) {
      if (!path.endsWith('/') && existsSync(join(root, path, '.git')))
        throw new Error(`the submodule ${path} was changed`)
      kept.keep(join(root, path), path.replace(/\/$/, ''))
      pruneAbove(root, path, ({ birthtimeMs }) => birthtimeMs >= this.#began)
    }
    // It passes over the paths that the index lacks, and replaces nothing.
    const input = paths.map((path) => `${path}\0`).join('')
    if (input) await this.#git.bytes(['checkout-index', '--quiet', '-z', '--stdin'], { input, mayDecline: true })
  }
}
