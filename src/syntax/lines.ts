import { structuredPatch } from 'diff'

/** Past this, a file counts as written anew, since the search takes time by the square of the edits. */
const MOST_EDITS = 3000

/** Lines that take the place of others. Lines count from 1, and a side that has none gives the line after. */
export interface Hunk {
  readonly oldLine: number
  readonly line: number
  readonly removed: readonly string[]
  readonly added: readonly string[]
}

export function hunksOf(before: string, after: string): Hunk[] {
  const [old = '', now = ''] = [before, after].map(
    (text) => text && text.replaceAll('\r\n', '\n').replace(/\n?$/, '\n')
  )
  const patch = structuredPatch('', '', old, now, '', '', { context: 0, maxEditLength: MOST_EDITS })
  if (!patch)
    return [{ oldLine: 1, line: 1, removed: old.split('\n').slice(0, -1), added: now.split('\n').slice(0, -1) }]
  return patch.hunks.map(({ oldStart, newStart, lines }) => {
    const marked = (sign: string): string[] => lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []))
    return { oldLine: oldStart, line: newStart, removed: marked('-'), added: marked('+') }
  })
}
