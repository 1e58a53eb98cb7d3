import { StringDecoder } from 'node:string_decoder'
import { stripVTControlCharacters } from 'node:util'
import { NOT_RUN, type VerifyCommand } from '../../contract/evidence.js'
import { sizeName } from '../../sources/files.js'
import { runShell, type ShellSession } from '../../sources/shell.js'
import { strictScript } from './strict.js'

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

const NO_TEST_RAN = saying('none')
const SOME_TEST_RAN = saying('some')

const LOGGED_BYTES = 32 * 2 ** 20
const LONGEST_LINE = 64 * 1024
const KEPT_BYTES = 16 * 1024
const SHOWN_LINES = 40

/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take: (lines: string) => void): (chunk?: Buffer) => void {
  const decoder = new StringDecoder()
  let unfinished = ''
  return (chunk) => {
    const text = unfinished + (chunk ? decoder.write(chunk) : decoder.end())
    const whole = text.lastIndexOf('\n') + 1
    const end = chunk && text.length - whole <= LONGEST_LINE ? whole : text.length
    unfinished = text.slice(end)
    if (end) take(stripVTControlCharacters(text.slice(0, end)).replace(/\r?\n$/, ''))
  }
}

function endOf(output: Buffer): string {
  return stripVTControlCharacters(output.toString())
    .trimEnd()
    .split(/\r\n|[\r\n]/)
    .slice(-SHOWN_LINES)
    .join('\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
}

/** `log` gets some lines at a time, as the command printed them, and must make them safe to show. */
export async function runVerifyCommand(
  command: string,
  session: ShellSession,
  log?: (lines: string) => void
): Promise<VerifyCommand> {
  const { script, hasLenientPipe } = await strictScript(command)
  let [bytes, end, saysNone, saysSome] = [0, Buffer.alloc(0), false, false]
  const take = (lines: string): void => {
    saysSome ||= SOME_TEST_RAN.test(lines)
    saysNone ||= !saysSome && NO_TEST_RAN.test(lines)
    if (bytes < LOGGED_BYTES) log?.(lines)
  }
  const readers = { stdout: lineReader(take), stderr: lineReader(take) }
  const ending = await runShell(script, session, {
    stopsAtFirstFailure: true,
    onOutput: (chunk, stream) => {
      end = Buffer.concat([end, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES)
      readers[stream](chunk)
      bytes += chunk.length
    }
  })
  for (const flush of Object.values(readers)) flush()
  if (bytes > LOGGED_BYTES) log?.(`Only the first ${sizeName(LOGGED_BYTES)} of the output are in this log.`)
  return ending.code === 0
    ? { ...NOT_RUN, result: 'passed', lenient_pipe: hasLenientPipe, no_test_ran: saysNone && !saysSome }
    : { ...NOT_RUN, result: 'failed', ending: ending.words, cut_off: ending.kind !== 'exited', output_end: endOf(end) }
}
