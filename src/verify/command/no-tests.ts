/** How each runner says that it ran no test, and that it ran some. A line may have a prefix, as turbo gives it. */
const SUMMARIES: Readonly<Record<string, { none: RegExp; some: RegExp }>> = {
  'Jest, Vitest, Playwright, Deno': {
    none: /No test(?:s| files| modules) found|\bTests:? +\d+ (?:skipped|todo)(?:, \d+ total| \(\d+\))|\| 0 passed \| 0 failed/,
    some: /\b[1-9]\d* passed\b/
  },
  'node:test': { none: /[#ℹ] pass 0\r?$/, some: /[#ℹ] pass [1-9]/ },
  'Mocha, Bun': { none: /(?:^|\s)0 pass(?:ing \(|\r?$)/, some: /(?:^|\s)[1-9]\d* pass(?:ing)?\b/ },
  pytest: {
    none: /\bno tests ran in |(?:^|= )(?:\d+ (?:skipped|deselected|warnings?),? )+in [\d.]+s/,
    some: /\b[1-9]\d* x(?:passed|failed)\b/
  },
  unittest: { none: /\bRan 0 tests\b/, some: /\bRan [1-9]\d* tests?\b/ },
  Go: {
    none: /\[no test(?: files|s to run)\]/,
    some: /(?:^|\s)ok +\t(?!.*\[no tests)|--- PASS: |"Action":"pass".*"Test":/
  },
  cargo: { none: /test result: ok\. 0 passed/, some: /\b[1-9]\d* tests? run\b/ },
  'Maven, Gradle': {
    none: /No tests to run\.|Tests are skipped\.|Tests run: 0,|:test NO-SOURCE/,
    some: /Tests run: [1-9]|> Task \S*[tT]est(?: UP-TO-DATE| FROM-CACHE)?\r?$/
  },
  'RSpec, Jasmine': { none: /\b0 examples, |No specs found/, some: /\b[1-9]\d* (?:example|spec)s?, / },
  'PHPUnit, .NET, CTest': {
    none: /No tests executed!|No test is available in|No tests were found!/,
    some: /\bOK \([1-9]|\bPassed: +[1-9]|% tests passed, /
  }
}

const saying = (what: 'none' | 'some'): RegExp =>
  new RegExp(
    Object.values(SUMMARIES)
      .map((summary) => summary[what].source)
      .join('|'),
    'm'
  )

const [NO_TEST_RAN, SOME_TEST_RAN] = [saying('none'), saying('some')]

export const saysNoTestRan = (output: string): boolean => NO_TEST_RAN.test(output) && !SOME_TEST_RAN.test(output)
