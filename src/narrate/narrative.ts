import { redact } from '../contract/seal.js'
import { quote } from '../inputs/problems.js'
import { given } from '../inputs/settings.js'
import type { Invocation } from '../inputs/table.js'
import { readStart } from '../sources/files.js'
import { NARRATIVE_LIMIT_BYTES, NARRATIVE_READ_BYTES, type Narration } from './narrator.js'
import { pathOf } from '../collect/step-files.js'

async function fromFile(invocation: Invocation): Promise<Narration | undefined> {
  const path = pathOf(invocation, 'narrative_file')
  if (!path) return undefined
  const bytes = await readStart(path, NARRATIVE_READ_BYTES)
  if (bytes) return { text: new TextDecoder().decode(bytes) }
  return {
    text: '',
    failure: `narrative_file ${quote(given(invocation, 'narrative_file'))} is missing or cannot be read`
  }
}

/** The narrative from whichever sources were given, cut at a whole character. Undefined if there is none. */
export async function gatherNarrative(
  invocation: Invocation,
  spoken: Narration | undefined,
  secrets: readonly string[]
): Promise<Narration | undefined> {
  const typed = given(invocation, 'narrative')
  const parts = [spoken, typed === undefined ? undefined : { text: typed }, await fromFile(invocation)].filter(
    (part) => part !== undefined
  )
  if (!parts.length) return undefined
  const whole = parts
    .flatMap(({ text }) => (text ? [redact(text.slice(0, NARRATIVE_READ_BYTES), secrets)] : []))
    .join('\n')
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(NARRATIVE_LIMIT_BYTES))
  return { text: whole.slice(0, read), failure: parts.find(({ failure }) => failure)?.failure }
}
