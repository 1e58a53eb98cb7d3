const fold = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '')

/** Edits from one word to the other, where swapping two neighbours is one edit. */
function distance(from: string, to: string): number {
  const rows: number[][] = []
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity
  for (let i = 0; i <= from.length; i++) {
    const row: number[] = []
    rows.push(row)
    for (let j = 0; j <= to.length; j++) {
      const swapped = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1]
      const replace = at(i - 1, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1)
      row.push(
        i && j
          ? Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replace, swapped ? at(i - 2, j - 2) + 1 : Infinity)
          : i + j
      )
    }
  }
  return at(from.length, to.length)
}

export interface Suggestion {
  readonly name: string
  /** Near enough to be a slip of the hand rather than another word. */
  readonly isNearMiss: boolean
}

export function nearest(word: string, names: readonly string[]): Suggestion {
  const typed = fold(word.slice(0, 100))
  const best = names
    .map((name) => ({ name, edits: distance(typed, fold(name)) }))
    .reduce((one, other) => (other.edits < one.edits ? other : one))
  const tolerance = best.name.length < 8 ? 1 : best.name.length < 16 ? 2 : 3
  return { name: best.name, isNearMiss: best.edits <= tolerance }
}

/** Offers the name that was probably meant: a near miss, or else the shortest that begins with what was typed. */
export function didYouMean(word: string, names: readonly string[]): string {
  const { name, isNearMiss } = nearest(word, names)
  const begun = fold(word).length > 1 ? names.filter((known) => fold(known).startsWith(fold(word))) : []
  const meant = isNearMiss ? name : begun.sort((one, other) => one.length - other.length)[0]
  return meant ? ` Did you mean ${meant}?` : ''
}
