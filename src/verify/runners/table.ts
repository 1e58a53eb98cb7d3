import { CARGO_TEST } from './cargo.js'
import { GO_TEST } from './go.js'
import { JEST, MOCHA, NODE_TEST, VITEST } from './javascript.js'
import { GRADLE_TEST, SUREFIRE } from './jvm.js'
import { PYTEST, UNITTEST } from './python.js'
import type { RunnerReading, TestRunner } from './runner.js'

export const TEST_RUNNERS: readonly TestRunner[] = [
  PYTEST,
  UNITTEST,
  JEST,
  VITEST,
  MOCHA,
  NODE_TEST,
  GO_TEST,
  CARGO_TEST,
  SUREFIRE,
  GRADLE_TEST
]

/** What turbo, pnpm, npm-run-all or Compose puts before each line of a task. */
const TASK_PREFIX = /^(?:|\S+(?: [\w:-]+)?: |\[[^\]]+\] |\S+ +\| )$/
const LONGEST_SUMMARY = 500

/** Each runner's share of a command's output, which must be without colour. One that never came to its end has none. */
export function readOutput(output: string): RunnerReading[] {
  const lines = output.split(/\r*\n|\r/)
  return TEST_RUNNERS.flatMap((runner) => {
    const prefixes = lines.flatMap((line) => {
      const at = line.slice(0, LONGEST_SUMMARY).search(runner.summary)
      return at >= 0 && TASK_PREFIX.test(line.slice(0, at)) ? line.slice(0, at) : []
    })
    if (!prefixes.length) return []
    const ofTask = (prefix: string): string[] =>
      lines.flatMap((line) => (`${line} `.startsWith(prefix) ? line.slice(prefix.length) : []))
    const own = `${[...new Set(prefixes)].flatMap(ofTask).join('\n')}\n`
    const summaries = runner.alwaysGoesOn ? 1 : prefixes.length
    return { ...runner.read(own), source: runner, summaries, hasFailure: runner.failure.test(own) }
  })
}
