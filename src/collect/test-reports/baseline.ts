import type { Weakening } from '../../contract/weakening.js'
import type { TestCase } from './test-case.js'

const MOST_TESTS = 1_000_000

interface Before {
  readonly name: string
  readonly report: string
  failed: number
  passed: number
  executedNow: number
  isSkippedNow?: boolean
}

/** A test that a report names has no line. */
export type LostTest = Omit<Weakening, 'line'> & { readonly line: null }

/** The tests that ran before the work, and what became of each. Tests that share an id are told apart by number. */
export class Baseline {
  readonly #tests = new Map<string, Before>()

  addEarlier({ id, name, result, notATest }: TestCase, report: string): void {
    if (notATest || result === 'skipped') return
    if (this.#tests.size >= MOST_TESTS) throw new Error('the baseline holds more than a million tests')
    // A copy, since a slice would keep its whole chunk of the report in memory.
    const [key, copy] = structuredClone([id, name])
    const before = this.#tests.get(id) ?? { name: copy ?? name, report, failed: 0, passed: 0, executedNow: 0 }
    before[result === 'failed' ? 'failed' : 'passed']++
    this.#tests.set(key ?? id, before)
  }

  addLater({ id, result }: TestCase): void {
    const before = this.#tests.get(id)
    if (before && result === 'skipped') before.isSkippedNow = true
    else if (before) before.executedNow++
  }

  lost(): LostTest[] {
    return [...this.#tests.values()]
      .filter(({ failed, passed, executedNow }) => executedNow < failed + passed)
      .map(({ name, report, failed, executedNow, isSkippedNow }): LostTest => {
        const blocks = executedNow < failed
        return {
          code: isSkippedNow ? 'test_skipped' : 'tests_deleted',
          blocks,
          path: report,
          line: null,
          test: name,
          reason: `The test "${name}" ${blocks ? 'failed' : 'passed'} before the work, and is now ${isSkippedNow ? 'skipped' : 'missing'}.`
        }
      })
  }
}
