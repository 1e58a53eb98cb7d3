import { groupBy } from '../contract/lists.js'

export function sum<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0)
}

/** Matches the items of two sides one to one, in rounds from the strictest key to the loosest. */
export class Pairing<T> {
  /** From the old item to the new. */
  readonly pairs = new Map<T, T>()
  readonly gone: Set<T>
  readonly added: Set<T>

  constructor(before: Iterable<T>, after: Iterable<T>) {
    this.gone = new Set(before)
    this.added = new Set(after)
  }

  pair(old: T, now: T): void {
    this.pairs.set(old, now)
    this.gone.delete(old)
    this.added.delete(now)
  }

  /** An item without a key sits the round out. Items of one key are paired in order. */
  by(keyOf: (item: T) => string | null): this {
    if (!this.gone.size) return this
    const candidates = groupBy([...this.added].reverse(), keyOf)
    candidates.delete(null)
    for (const old of this.gone) {
      const now = candidates.get(keyOf(old))?.pop()
      if (now !== undefined) this.pair(old, now)
    }
    return this
  }
}

const MOST_CHARACTERS = 8 * 2 ** 20

/** What was made of the latest texts. In a history, the old side of one commit is the new side of an earlier one. */
export class Remembered<T> {
  readonly #byText = new Map<string, T>()
  #characters = 0

  get(text: string): T | undefined {
    return this.#byText.get(text)
  }

  keep(text: string, made: T): T {
    if (!this.#byText.has(text)) this.#characters += text.length
    this.#byText.set(text, made)
    for (const oldest of this.#byText.keys()) {
      if (this.#characters <= MOST_CHARACTERS) break
      this.#byText.delete(oldest)
      this.#characters -= oldest.length
    }
    return made
  }
}
