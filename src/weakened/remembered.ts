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
