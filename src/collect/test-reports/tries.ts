import { isFromPytest, mayBeRepeated, type CaseElement, type TestCase } from './test-case.js'

/** Failures past this much text are reported at once, and can no longer turn out flaky. */
const HELD_CHARACTERS = 2 ** 21

/**
 * Makes one case of a test's several tries. It serves one suite element, since equal names in two are
 * as likely to be two files or two browsers.
 */
export class Tries {
  readonly #onCase: (found: TestCase) => void
  readonly #failedOnce = new Map<string, TestCase>()
  #heldCharacters = 0
  #lastPass: { name?: string; key: string; found: TestCase } | undefined

  constructor(onCase: (found: TestCase) => void) {
    this.#onCase = onCase
  }

  add(found: TestCase, element: CaseElement): void {
    if (found.notATest || found.result === 'skipped' || !mayBeRepeated(element)) return this.#onCase(found)
    const { name, file, line } = element.attributes
    const key = file || line ? [found.id, file, line].join('\n') : found.id
    const last = this.#lastPass
    // Names are far cheaper to compare than keys.
    const isRetry = last?.name === name && last?.key === key && (found.result === 'failed' || isFromPytest(element))
    if (isRetry) this.#lastPass = undefined
    else this.#releasePass()

    const earlier = this.#failedOnce.size ? this.#failedOnce.get(key) : undefined
    if (earlier) earlier.result = found.result === 'passed' ? 'flaky' : 'failed'
    else if (found.result === 'passed')
      this.#lastPass = { name, key, found: isRetry ? { ...found, retried: true } : found }
    else this.#holdFailure(key, found)
  }

  end(): void {
    this.#releasePass()
    for (const found of this.#failedOnce.values()) this.#onCase(found)
  }

  #releasePass(): void {
    if (this.#lastPass) this.#onCase(this.#lastPass.found)
    this.#lastPass = undefined
  }

  #holdFailure(key: string, found: TestCase): void {
    this.#heldCharacters += key.length
    if (this.#heldCharacters > HELD_CHARACTERS) this.#onCase(found)
    // A name is a slice that keeps its whole chunk of the report in memory, and a copy is not.
    else this.#failedOnce.set(key, structuredClone(found))
  }
}
