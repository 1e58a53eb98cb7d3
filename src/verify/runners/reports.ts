import { posix } from 'node:path'
import { isFile, type NamedTest, type RunnerReading, type TestSource } from './runner.js'

/** A case of a JUnit report that ran. */
export interface ReportedTest extends NamedTest {
  readonly hasFailed: boolean
  /** It stands for a file that did not load, or for a hook. */
  readonly isStandIn: boolean
}

const FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|exs)$/
const PARAMETERS = /(?<=\w)[[(].*[\])]$|(?<=^Test\w*)\/.*/

export const REPORTS: TestSource = {
  // Any runner may have written them, but a plain script writes none.
  reads: /(?<!\.(?:sh|bash))$/,
  // Reports have no standard for a place. One that is neither a file nor a dotted name may be anywhere.
  isIn(where, path) {
    if (FILE.test(where)) return isFile(where, path)
    const isDotted = /^\w+(?:\.[\w$]+)+$/.test(where) && /\.(?:py|java)$/.test(path)
    return !isDotted || where.split(/[.$]/).includes(posix.parse(path).name)
  }
}

export function readReports(tests: readonly ReportedTest[]): RunnerReading[] {
  const failures = tests.filter(({ hasFailed }) => hasFailed)
  const failed = failures.flatMap(({ title, name, where, isStandIn }) =>
    isStandIn ? [] : { title, name: name.replace(PARAMETERS, ''), where }
  )
  const unloaded = failures.flatMap(({ name, where, isStandIn }) =>
    !isStandIn ? [] : /\w\.\w/.test(name) ? name : where
  )
  return tests.length ? [{ source: REPORTS, failed, unloaded, summaries: 1, hasFailure: failures.length > 0 }] : []
}
