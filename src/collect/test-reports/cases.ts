import {
  isFromNode,
  outcomeOf,
  signOfFailure,
  suiteIdOf,
  type Attributes,
  type CaseElement,
  type TestCase
} from './test-case.js'
import { NodeTotals } from './node-totals.js'
import { Tries } from './tries.js'
import { streamXml, type XmlListener } from './xml.js'

export type { TestCase }

const DEEPEST = 1000
const FAILURES = new Set(['failure', 'error'])
const RETRIES = new Set(['flakyFailure', 'flakyError', 'rerunFailure', 'rerunError'])

interface Suite {
  readonly name: string
  /** Its attributes, after those of the suites around it. */
  readonly path: readonly Attributes[]
  readonly id: string
  readonly tries: Tries
  readonly ranNothing: boolean
  readonly declaredFailures: number
  readonly failureElementsBefore: number
  readonly failedCasesBefore: number
  hasOwnFailure?: boolean
}

const isSuite = (tag: string): boolean => tag === 'testsuite' || tag === 'testsuites'
const countOf = (text: string | undefined): number => Number(text) || 0

class Report implements XmlListener {
  readonly #onCase: (found: TestCase) => void
  readonly #suites: Suite[] = []
  readonly #cases: CaseElement[] = []
  readonly #nodeTotals: NodeTotals
  #depth = 0
  #failureElements = 0
  #failedCases = 0

  constructor(onCase: (found: TestCase) => void) {
    this.#onCase = (found): void => {
      if (found.result === 'failed') this.#failedCases++
      onCase(found)
    }
    this.#nodeTotals = new NodeTotals(this.#onCase)
  }

  open(tag: string, attributes: Attributes): void {
    if (this.#depth++ > DEEPEST) throw new Error(`it is nested more than ${DEEPEST} deep`)
    const suite = this.#suites.at(-1)
    const element = this.#cases.at(-1)
    if (isSuite(tag)) this.#openSuite(tag, attributes, suite)
    else if (!suite) throw new Error(`its root is ${tag}, not testsuites or testsuite`)
    else if (tag === 'testcase') this.#openCase(attributes, suite)
    else if (element) this.#describe(element, tag, attributes)
    else if (FAILURES.has(tag)) suite.hasOwnFailure = true
  }

  close(tag: string): void {
    this.#depth--
    if (tag === 'testcase') this.#closeCase()
    else if (isSuite(tag)) this.#closeSuite()
  }

  comment(text: string): void {
    if (this.#depth <= 1) this.#nodeTotals.addComment(text)
  }

  end(): void {
    this.#nodeTotals.end(this.#failedCases > 0)
  }

  #openCase({ name, classname, file, line, status, result }: Attributes, suite: Suite): void {
    // saxes keeps attributes in a dictionary, which is slow to ask again and again.
    this.#cases.push({
      attributes: { name, classname, file, line, status, result },
      suites: suite.path,
      suiteId: suite.id
    })
  }

  #describe(element: CaseElement, tag: string, attributes: Attributes): void {
    if (FAILURES.has(tag) || RETRIES.has(tag)) this.#failureElements++
    if (FAILURES.has(tag)) element.failure ??= attributes
    else if (RETRIES.has(tag)) element.wasRetried = true
    else if (tag === 'skipped') element.skipped = attributes
    else if (tag === 'property') element.hasSkipProperty ||= attributes.name === 'skip' || attributes.name === 'fixme'
  }

  #closeCase(): void {
    const element = this.#cases.pop()
    const suite = this.#suites.at(-1)
    if (!element || !suite) return
    const found = outcomeOf(element)
    if (found.result === 'failed' && !element.failure) this.#failureElements++
    if (found.result === 'passed' && suite.ranNothing) this.#onCase({ ...found, result: 'skipped' })
    else if (found.result === 'passed' && isFromNode(element)) this.#nodeTotals.addPass(found)
    else suite.tries.add(found, element)
  }

  #openSuite(tag: string, attributes: Attributes, parent: Suite | undefined): void {
    const { name, tests, skipped, disabled, failures, errors } = attributes
    const path = [...(parent?.path ?? []), { name, id: attributes.id, failures, errors }]
    this.#suites.push({
      name: name?.trim() || (tag === 'testsuites' ? 'all tests' : 'a suite without a name'),
      path,
      id: suiteIdOf(name ?? ''),
      tries: new Tries(this.#onCase),
      ranNothing: tests ? Number(tests) <= countOf(skipped) + countOf(disabled) : (parent?.ranNothing ?? false),
      declaredFailures: countOf(failures) + countOf(errors),
      failureElementsBefore: this.#failureElements,
      failedCasesBefore: this.#failedCases
    })
  }

  #closeSuite(): void {
    const suite = this.#suites.pop()
    if (!suite) return
    suite.tries.end()
    // A suite that crashed or did not compile may have no test case to show for it.
    const hasHiddenFailure =
      this.#failedCases === suite.failedCasesBefore &&
      suite.declaredFailures > this.#failureElements - suite.failureElementsBefore
    if (suite.hasOwnFailure || hasHiddenFailure) this.#onCase(signOfFailure(`${suite.name} (the suite itself)`))
  }
}

/** Hands on the tests of one JUnit XML document as it streams, in no fixed order. Throws if it is not a whole one. */
export async function readCases(chunks: AsyncIterable<string>, onCase: (found: TestCase) => void): Promise<void> {
  const report = new Report(onCase)
  await streamXml(chunks, report)
  report.end()
}
