import { redact } from '../contract/seal.js'
import { quote } from '../inputs/problems.js'
import type { Settings } from '../inputs/settings.js'
import { readStart } from '../sources/files.js'
import { NARRATIVE_LIMIT_BYTES, NARRATIVE_READ_BYTES, type Narration } from './narrator.js'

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
