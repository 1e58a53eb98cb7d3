import { runShell, type ShellSession } from '../sources/shell.js'
import { redact } from '../contract/redact.js'
import { quote } from '../inputs/problems.js'
import type { Settings } from '../inputs/settings.js'
import { readStart } from '../sources/files.js'

const NARRATIVE_LIMIT_BYTES = 64 * 1024
// A little more is read, so that a secret which straddles the cut is still recognised.
const NARRATIVE_READ_BYTES = NARRATIVE_LIMIT_BYTES + 1024

export interface Narration {
  readonly text: string
  /** Why reporting failed. */
  readonly failure?: string
}

export async function runNarrator(command: string, session: ShellSession, evidence: string): Promise<Narration> {
  const kept: Buffer[] = []
  let [bytes, complaint] = [0, Buffer.alloc(0)]
  const ending = await runShell(command, session, {
    input: evidence,
    onOutput: (chunk, stream) => {
      if (stream === 'stderr') complaint = Buffer.concat([complaint, chunk]).subarray(-2000)
      else if (bytes < NARRATIVE_READ_BYTES) {
        kept.push(chunk)
        bytes += chunk.length
      }
    }
  })
  const lastWords =
    ending.kind === 'exited' &&
    complaint
      .toString()
      .trim()
      .split(/[\r\n]+/)
      .at(-1)
  return {
    text: Buffer.concat(kept).toString(),
    failure: ending.code === 0 ? undefined : `finalizer_command ${ending.words}${lastWords ? ` (${lastWords})` : ''}`
  }
}

async function fromFile({ narrative_file: path }: Settings): Promise<Narration | undefined> {
  if (!path) return undefined
  const bytes = await readStart(path.absolute, NARRATIVE_READ_BYTES)
  if (bytes) return { text: new TextDecoder().decode(bytes) }
  return {
    text: '',
    failure: `narrative_file ${quote(path.typed)} is missing or cannot be read`
  }
}

/** The narrative from whichever sources were given, cut at a whole character. Undefined if there is none. */
export async function gatherNarrative(
  settings: Settings,
  spoken: Narration | undefined,
  secrets: readonly string[]
): Promise<Narration | undefined> {
  const typed = settings.narrative
  const parts = [spoken, typed === undefined ? undefined : { text: typed }, await fromFile(settings)].filter(
    (part) => part !== undefined
  )
  if (!parts.length) return undefined
  const whole = parts
    .flatMap(({ text }) => (text ? [redact(text.slice(0, NARRATIVE_READ_BYTES), secrets)] : []))
    .join('\n')
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(NARRATIVE_LIMIT_BYTES))
  return { text: whole.slice(0, read), failure: parts.find(({ failure }) => failure)?.failure }
}
