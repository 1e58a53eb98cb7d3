import { signOfFailure, type TestCase } from './test-case.js'

const TOTAL = /^\s*(pass|fail|cancelled) (\d+)\s*$/
const LOW_COVERAGE = /^\s*Error: ([\d.]+% \w+ coverage does not meet threshold of [\d.]+%)/
/** A report with more passes than this is not made of empty suites alone. */
const HELD_PASSES = 200

/**
 * The comments that end a report of Node's runner. Only they show a test that failed after its subtests passed,
 * or that every passed case is an empty suite.
 */
export class NodeTotals {
  readonly #onCase: (found: TestCase) => void
  readonly #totals = new Map<string, number>()
  #passes: TestCase[] | undefined = []
  #lowCoverage: string | undefined

  constructor(onCase: (found: TestCase) => void) {
    this.#onCase = onCase
  }

  addPass(found: TestCase): void {
    if (!this.#passes) return this.#onCase(found)
    if (this.#passes.push(found) < HELD_PASSES) return
    for (const held of this.#passes) this.#onCase(held)
    this.#passes = undefined
  }

  addComment(text: string): void {
    // A test's own diagnostics are comments too, and the totals come after them.
    const [, total, count] = TOTAL.exec(text) ?? []
    if (total) this.#totals.set(total, Number(count))
    this.#lowCoverage ??= LOW_COVERAGE.exec(text)?.[1]
  }

  end(hasShownFailure: boolean): void {
    const nonePassed = this.#totals.get('pass') === 0
    for (const held of this.#passes ?? []) this.#onCase(nonePassed ? { ...held, result: 'skipped' } : held)
    if (this.#lowCoverage) this.#onCase(signOfFailure(`the run itself (${this.#lowCoverage})`))
    const counts = ['fail', 'cancelled']
      .filter((total) => this.#totals.get(total))
      .map((total) => `${total} ${this.#totals.get(total)}`)
    if (counts.length && !hasShownFailure)
      this.#onCase(signOfFailure(`a test with subtests (the report's totals say ${counts.join(', ')})`))
  }
}
