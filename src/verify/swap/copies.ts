import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { statsOf } from '../../sources/files.js'

/** Copies of files that stay in their places during a proof, and that git could not give back. */
export class Copies {
  readonly #copies = new Map<string, string>()

  /** `files` are whole paths, since a report may lie outside the checkout. */
  constructor(folder: string, files: readonly string[]) {
    mkdirSync(folder, { recursive: true })
    for (const file of files.filter((one) => statsOf(one)?.isFile())) {
      const copy = join(folder, String(this.#copies.size))
      copyFileSync(file, copy)
      this.#copies.set(file, copy)
    }
  }

  get files(): string[] {
    return [...this.#copies.keys()]
  }

  differs(file: string): boolean {
    const copy = this.#copies.get(file)
    return copy !== undefined && !(statsOf(file)?.isFile() && readFileSync(file).equals(readFileSync(copy)))
  }

  giveBack(file: string): void {
    mkdirSync(dirname(file), { recursive: true })
    copyFileSync(this.#copies.get(file) ?? file, file)
  }
}
