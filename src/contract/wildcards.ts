/** One piece of a pattern: a character, or a run of them. */
export interface PatternPiece {
  readonly accepts: (character: string) => boolean
  readonly isOptional?: boolean
  readonly repeats?: boolean
  /** The last character of a run that is not empty. */
  readonly endsWith?: string
}

export const ANYTHING: PatternPiece = { accepts: () => true, isOptional: true, repeats: true }
export const literal = (wanted: string): PatternPiece => ({ accepts: (character) => character === wanted })

/** Every position at which `piece` can end, when it begins at one of `starts`. Both lists ascend. */
function endsOf(piece: PatternPiece, text: readonly string[], starts: readonly number[]): number[] {
  const ends: number[] = []
  let nextStart = 0
  let isInside = false
  for (let at = starts[0] ?? 0; isInside || nextStart < starts.length; at++) {
    const startsHere = starts[nextStart] === at
    if (startsHere) nextStart++
    const canEnd = isInside && (piece.endsWith === undefined || piece.endsWith === text[at - 1])
    if (canEnd || (startsHere && piece.isOptional)) ends.push(at)
    const character = text[at]
    const mayGoOn: boolean = startsHere || (isInside && piece.repeats === true)
    isInside = mayGoOn && character !== undefined && piece.accepts(character)
  }
  return ends
}

/** Follows all ways to match at once, where a regular expression would backtrack, so each piece reads the text once. */
export function matchesWhole(pieces: readonly PatternPiece[], text: readonly string[]): boolean {
  let positions = [0]
  for (const piece of pieces) {
    positions = endsOf(piece, text, positions)
    if (!positions.length) return false
  }
  return positions.at(-1) === text.length
}

/** Check names hold `/`, `(` and `[`, so only the wildcard is special in their globs. */
export function matchesName(glob: string, name: string, wildcard = '*'): boolean {
  if (!glob.includes(wildcard)) return glob === name
  return matchesWhole(
    [...glob].map((character) => (character === wildcard ? ANYTHING : literal(character))),
    [...name]
  )
}
