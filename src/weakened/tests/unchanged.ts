// Most of a changed file is as it was. Those definitions are cut out before parsing, and their pieces put back after.
import { inFileOrder, type Definition, type Piece, type Pieces, type Extent } from './pieces.js'

// Each search that fails reads the rest of the file.
const MOST_MISSES = 100

/** A stretch of the new text, and where the same text starts in the known one. */
export interface Cut {
  readonly start: number
  end: number
  readonly knownStart: number
}

/** For each definition that starts a line, the next one at the same depth and in the same column. */
function successorsIn({ pieces, source }: Pieces): Map<Definition, Definition | undefined> {
  const successors = new Map<Definition, Definition | undefined>()
  const root = { end: Infinity, last: undefined as { definition: Definition; indentation: string } | undefined }
  const open = [root]
  for (const piece of pieces) {
    while ((open.at(-1) ?? root).end <= piece.start) open.pop()
    const holder = open.at(-1) ?? root
    open.push({ end: piece.end, last: undefined })
    if (piece.piece !== 'definition') continue
    const indentation = /(?:^|\n)([ \t]*)$/.exec(source.slice(Math.max(0, piece.start - 40), piece.start))?.[1]
    if (indentation === undefined) continue
    if (holder.last?.indentation === indentation) successors.set(holder.last.definition, piece)
    successors.set(piece, undefined)
    holder.last = { definition: piece, indentation }
  }
  return successors
}

/** Definitions that the source has unchanged, between two neighbours that stay to show that nothing wraps them. */
export function cutsIn(source: string, known: Pieces): Cut[] {
  const cuts: Cut[] = []
  const expectedAt = new Map<Definition, number>()
  let [position, knownPosition, misses] = [0, 0, 0]
  for (const [definition, next] of known.isSelfContained ? successorsIn(known) : []) {
    if (!next || definition.start < knownPosition) continue
    const text = known.source.slice(definition.start, next.name?.end ?? next.end)
    const length = next.start - definition.start
    const expected = expectedAt.get(definition) ?? -1
    const isInRow = expected >= position && source.startsWith(text, expected)
    const start = isInRow ? expected : source.indexOf(text, position)
    if (start < 0 && ++misses > MOST_MISSES) break
    if (start < 0) continue
    expectedAt.set(next, start + length)
    position = isInRow ? start + length : start
    if (!isInRow) continue
    knownPosition = next.start
    const last = cuts.at(-1)
    if (last?.end === start && last.knownStart - last.start === definition.start - start) last.end = position
    else cuts.push({ start, end: position, knownStart: definition.start })
  }
  return cuts
}

export function without(cuts: readonly Cut[], source: string): string {
  const kept = cuts.map(({ start }, index) => source.slice(cuts[index - 1]?.end ?? 0, start))
  return kept.join('') + source.slice(cuts.at(-1)?.end ?? 0)
}

function moved<T extends Extent | Piece>(item: T, move: (offset: number) => number): T {
  const [start, end] = [move(item.start), move(item.end)]
  if (start === item.start && end === item.end) return item
  if (!('name' in item)) return { ...item, start, end }
  return { ...item, start, end, name: item.name && moved(item.name, move), body: item.body && moved(item.body, move) }
}

/** The pieces of the whole source. Undefined if a cut lay where no definition can stand, such as in a new comment. */
export function restored(rest: Pieces, cuts: readonly Cut[], source: string, known: Pieces): Pieces | undefined {
  const widened = (offset: number): number =>
    cuts.reduce((at, { start, end }) => (at >= start ? at + end - start : at), offset)
  const whole = <T extends Extent>(parsed: readonly T[], remembered: readonly T[]): T[] => [
    ...parsed.map((item) => moved(item, widened)),
    ...cuts.flatMap(({ start, end, knownStart }) =>
      remembered
        .filter((item) => item.start >= knownStart && item.start < knownStart + end - start)
        .map((item) => moved(item, (offset) => offset - knownStart + start))
    )
  ]
  const starts = new Set(rest.pieces.flatMap(({ piece, start }) => (piece === 'definition' ? widened(start) : [])))
  if (!rest.isSelfContained || !cuts.every(({ end }) => starts.has(end))) return undefined
  const [pieces, comments] = [whole(rest.pieces, known.pieces), whole(rest.comments, known.comments)]
  return { ...rest, source, pieces: pieces.sort(inFileOrder), comments: comments.sort((a, b) => a.start - b.start) }
}
