import { StringDecoder } from 'node:string_decoder'
import { stripVTControlCharacters } from 'node:util'
import { NOT_RUN, type VerifyCommand } from '../../contract/evidence.js'
import { sizeName } from '../../sources/files.js'
import type { Ending } from '../../sources/process.js'
import { runShell, type ShellSession } from '../../sources/shell.js'
import { saysNoTestRan } from './no-tests.js'
import { strictScript } from './strict.js'

const LOGGED_BYTES = 32 * 2 ** 20
const LONGEST_LINE = 64 * 1024
const KEPT_BYTES = 16 * 1024
const SHOWN_LINES = 40

/** A console that redraws its progress, as Gradle's does, moves up where others would end the line. */
export const withoutEscapes = (text: string): string => stripVTControlCharacters(text.replace(/\p{Cc}\[\d*A/gu, '\n'))

/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take: (lines: string) => void): (chunk?: Buffer) => void {
  const decoder = new StringDecoder()
  let unfinished = ''
  return (chunk) => {
    const text = unfinished + (chunk ? decoder.write(chunk) : decoder.end())
    const whole = text.lastIndexOf('\n') + 1
    const end = chunk && text.length - whole <= LONGEST_LINE ? whole : text.length
    unfinished = text.slice(end)
    if (end) take(withoutEscapes(text.slice(0, end)).replace(/\r?\n$/, ''))
  }
}

function endOf(output: Buffer): string {
  return withoutEscapes(output.toString())
    .trimEnd()
    .split(/\r\n|[\r\n]/)
    .slice(-SHOWN_LINES)
    .join('\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
}

/** One run of the command. */
export interface CommandRun {
  readonly command: VerifyCommand
  readonly ending: Ending
  /** Without colour, and with one stream after the other, so that their lines do not mix. Of a flood, the end. */
  readonly output: string
}

/** `log` gets some lines at a time, as the command printed them, and must make them safe to show. */
export async function runVerifyCommand(
  command: string,
  session: ShellSession,
  log?: (lines: string) => void
): Promise<CommandRun> {
  const { script, hasLenientPipe } = await strictScript(command)
  const printed = { stdout: '', stderr: '' }
  let [bytes, end] = [0, Buffer.alloc(0)]
  const readerOf = (stream: keyof typeof printed): ((chunk?: Buffer) => void) =>
    lineReader((lines) => {
      printed[stream] += `${lines}\n`
      if (printed[stream].length > LOGGED_BYTES) printed[stream] = printed[stream].slice(-LOGGED_BYTES / 2)
      if (bytes < LOGGED_BYTES) log?.(lines)
    })
  const readers = { stdout: readerOf('stdout'), stderr: readerOf('stderr') }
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
  const output = printed.stdout + printed.stderr
  const result: VerifyCommand =
    ending.code === 0
      ? {
          ...NOT_RUN,
          result: 'passed',
          lenient_pipe: hasLenientPipe,
          no_test_ran: bytes <= LOGGED_BYTES && saysNoTestRan(output)
        }
      : {
          ...NOT_RUN,
          result: 'failed',
          ending: ending.words,
          cut_off: ending.kind !== 'exited',
          output_end: endOf(end)
        }
  return { command: result, ending, output }
}
