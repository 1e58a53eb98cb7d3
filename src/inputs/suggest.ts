import distance from 'damerau-levenshtein'

const fold = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]/g, '')

export interface Suggestion {
  readonly name: string
  /** Near enough to be a slip of the hand rather than another word. */
  readonly isNearMiss: boolean
}

export function nearest(word: string, names: readonly string[]): Suggestion {
  const typed = fold(word.slice(0, 100))
  const best = names
    .map((name) => ({ name, edits: distance(typed, fold(name)).steps }))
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
