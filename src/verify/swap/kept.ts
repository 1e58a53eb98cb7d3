import { mkdirSync, mkdtempSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { statsOf } from '../../sources/files.js'
import { move, obstacleAbove } from './disk.js'

/** Where a proof puts what it must take out of the way, and did not write itself. It is made when first needed. */
export class KeptFiles {
  /** As the checkout named them. */
  readonly paths: string[] = []
  folder?: string
  readonly #parent: string

  constructor(parent: string) {
    this.#parent = parent
  }

  /** Moves `file` here, under the path that it had in the checkout. An earlier file of that path stays too. */
  keep(file: string, path: string): void {
    mkdirSync(this.#parent, { recursive: true })
    const folder = (this.folder ??= mkdtempSync(join(this.#parent, 'proof-of-done-kept-')))
    let place = path
    for (let copy = 2; obstacleAbove(folder, place) ?? statsOf(join(folder, place)); copy++) place = `${copy}/${path}`
    mkdirSync(dirname(join(folder, place)), { recursive: true })
    move(file, join(folder, place))
    if (!this.paths.includes(path)) this.paths.push(path)
  }
}
