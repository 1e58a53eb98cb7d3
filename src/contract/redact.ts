import type { Evidence } from './evidence.js'

const EVIDENCE_LIMIT_BYTES = 64 * 1024
const NAME_BYTES = 400
const PROSE_BYTES = 2000
const PROSE_FIELDS = new Set(['terminal_reason', 'required_next_action', 'no_diff_reason', 'summary'])
const MESSAGE_BYTES = 800
const MESSAGE_FIELDS = new Set(['reason', 'next', 'detail', 'cause', 'diff'])
const OUTPUT_BYTES = 4000
const MOST_PROBLEMS = 10
const PHASES_LIMIT = { count: 64, bytes: 100 }

/** Removes the given secrets, GitHub tokens, the credential that actions/checkout stores, and those of URLs. */
export function redact(text: string, secrets: readonly string[]): string {
  return (
    secrets
      // A placeholder token such as "x" would take ordinary words with it.
      .filter((secret) => secret.length >= 8)
      .reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
      .replace(/\b(?:gh[pousr]_|github_pat_)\w{20,}/g, '***')
      // "x-access-token:" in base64, and the token after it.
      .replace(/eC1hY2Nlc3MtdG9rZW46[\w+/=]*/g, '***')
      .replace(/:\/\/[^\s/@]{1,500}@/g, '://***@')
  )
}

/** A detail quotes another program, which may have printed a remote. */
function withoutAddresses(text: string): string {
  return text.replace(/\b\w+:\/\/[^\s')]+|[\w.-]+@[\w.-]+:[^\s')]+/g, '[an address]')
}

const jsonBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value))

function clip(text: string, bytes: number): string {
  if (jsonBytes(text) <= bytes) return text
  let kept = ''
  let room = bytes - jsonBytes('…')
  for (const character of text) {
    room -= jsonBytes(character) - 2
    if (room < 0) break
    kept += character
  }
  return `${kept}…`
}

const reversed = (text: string): string => [...text].reverse().join('')

function bytesFor(field: string): number {
  if (field === 'observed_phases') return PHASES_LIMIT.bytes
  if (PROSE_FIELDS.has(field)) return PROSE_BYTES
  return MESSAGE_FIELDS.has(field) ? MESSAGE_BYTES : NAME_BYTES
}

/** Redacts the evidence and cuts its texts and lists to fit. Counts stay whole, and only counts decide. */
export function redactAndBound(evidence: Evidence, secrets: readonly string[]): Evidence {
  const bounded = {
    ...evidence,
    problems: evidence.problems.slice(0, MOST_PROBLEMS),
    observed_phases: evidence.observed_phases.slice(-PHASES_LIMIT.count)
  }
  const cut = (value: unknown, field: string, items: number): unknown => {
    if (typeof value === 'string' && field === 'output_end')
      return reversed(clip(reversed(redact(value, secrets)), OUTPUT_BYTES))
    if (typeof value === 'string')
      return clip(redact(field === 'detail' ? withoutAddresses(value) : value, secrets), bytesFor(field))
    if (Array.isArray(value))
      return value.slice(0, field === 'first' ? items : undefined).map((item: unknown) => cut(item, field, items))
    if (typeof value !== 'object' || value === null) return value
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cut(inner, key, items)]))
  }
  for (let items = 32; ; items >>= 1) {
    const document = cut(bounded, '', items)
    if (items === 0 || jsonBytes(document) < EVIDENCE_LIMIT_BYTES) return document as Evidence
  }
}
