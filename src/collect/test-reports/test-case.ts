export interface TestCase {
  /** The same for a test in any run. Tests that a report does not tell apart share one. */
  id: string
  name: string
  result: 'passed' | 'skipped' | 'failed' | 'flaky'
  /** The runner tried it again, and counts it as passed. */
  retried?: true
  /** It stands for a file that did not load, a hook or the run itself, so it disappears when that is mended. */
  notATest?: true
}

export type Attributes = Readonly<Partial<Record<string, string>>>

/** A `testcase` element, with what its children and its surroundings say. */
export interface CaseElement {
  readonly attributes: Attributes
  /** The `testsuites` and `testsuite` elements around it, outermost first. */
  readonly suites: readonly Attributes[]
  readonly suiteId: string
  failure?: Attributes
  skipped?: Attributes
  wasRetried?: boolean
  hasSkipProperty?: boolean
}
