import { StringDecoder } from 'node:string_decoder'
import { stripVTControlCharacters } from 'node:util'
import { NOT_RUN, type VerifyCommand } from '../../contract/evidence.js'
import { sizeName } from '../../sources/files.js'
import { runShell, type ShellSession } from '../../sources/shell.js'

const LOGGED_BYTES = 32 * 2 ** 20
const LONGEST_LINE = 64 * 1024
const KEPT_BYTES = 16 * 1024
const SHOWN_LINES = 40

/** Hands on whole lines, so that a secret is not split between two calls. */
function lineReader(take: (line: string) => void): (chunk?: Buffer) => void {
  const decoder = new StringDecoder()
  let unfinished = ''
  return (chunk) => {
    const lines = (unfinished + (chunk ? decoder.write(chunk) : decoder.end())).split(/\r?\n/)
    unfinished = lines.pop() ?? ''
    if (unfinished && (!chunk || unfinished.length > LONGEST_LINE)) {
      lines.push(unfinished)
      unfinished = ''
    }
    for (const line of lines) take(stripVTControlCharacters(line))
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

/** `log` gets each line as the command printed it, and must make it safe to show. */
export async function runVerifyCommand(
  command: string,
  session: ShellSession,
  log?: (line: string) => void
): Promise<VerifyCommand> {
  const readers = log && { stdout: lineReader(log), stderr: lineReader(log) }
  let [bytes, end] = [0, Buffer.alloc(0)]
  const ending = await runShell(command, session, {
    stopsAtFirstFailure: true,
    onOutput: (chunk, stream) => {
      end = Buffer.concat([end, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES)
      if (bytes < LOGGED_BYTES) readers?.[stream](chunk)
      bytes += chunk.length
    }
  })
  if (bytes > LOGGED_BYTES) log?.(`Only the first ${sizeName(LOGGED_BYTES)} of the output are in this log.`)
  else for (const flush of Object.values(readers ?? {})) flush()
  return ending.code === 0
    ? { ...NOT_RUN, result: 'passed' }
    : { ...NOT_RUN, result: 'failed', ending: ending.words, cut_off: ending.kind !== 'exited', output_end: endOf(end) }
}
