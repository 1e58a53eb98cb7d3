/** Answers each question once. */
export class Memo {
  readonly #answers = new Map<string, Promise<unknown>>()
  readonly #failed = new Set<string>()

  get<T>(key: string, read: () => Promise<T>): Promise<T> {
    const known = this.#answers.get(key)
    if (known) return known as Promise<T>
    const answer = read()
    this.#answers.set(key, answer)
    answer.catch(() => this.#failed.add(key))
    return answer
  }

  /** The answer, if the question has been asked. */
  peek<T>(key: string): Promise<T> | undefined {
    return this.#answers.get(key) as Promise<T> | undefined
  }

  forgetFailures(): void {
    for (const key of this.#failed) this.#answers.delete(key)
    this.#failed.clear()
  }
}
