// The patterns of GitHub's branch and path filters, which are neither globs nor regular expressions.
import { ANYTHING, literal, matchesWhole, type PatternPiece } from '../contract/wildcards.js'

interface Pattern {
  readonly isNegative: boolean
  readonly pieces: readonly PatternPiece[]
}

/** Folders, a wildcard, or one character with its optional `?` or `+`. */
const TOKEN = /(?<=^|\/)\*\*\/|\*\*?|(\[[^\]]*\]|\\[*?+[\]!\\]|[^*?+[\\])([?+]?)/guy
const BRACKETS = /^\[(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d-\d|[a-zA-Z\d])+\]$/
const WILDCARDS: Partial<Record<string, PatternPiece>> = {
  '*': { ...ANYTHING, accepts: (character) => character !== '/' },
  '**': ANYTHING,
  // GitHub's own examples have this stand for no folder too.
  '**/': { ...ANYTHING, endsWith: '/' }
}

function oneOf(brackets: string): PatternPiece | undefined {
  if (!BRACKETS.test(brackets)) return undefined
  const ranges = [...brackets.matchAll(/(\w)(?:-(\w))?/g)].map(([, first = '', last = first]) => ({ first, last }))
  if (ranges.some(({ first, last }) => first > last)) return undefined
  return { accepts: (character) => ranges.some(({ first, last }) => first <= character && character <= last) }
}

function pieceOf([token, character, quantifier]: RegExpExecArray): PatternPiece | undefined {
  if (character === undefined) return WILDCARDS[token]
  const piece = character.startsWith('[') ? oneOf(character) : literal(character.replace(/^\\/, ''))
  return piece && { ...piece, isOptional: quantifier === '?', repeats: quantifier === '+' }
}

function readPattern(text: string): Pattern | undefined {
  const body = text.replace(/^!/, '')
  const tokens = [...body.matchAll(TOKEN)]
  const pieces = tokens.map(pieceOf)
  const isWhole = body !== '' && tokens.map(([token]) => token).join('') === body
  return isWhole && pieces.every((piece) => piece !== undefined) ? { isNegative: body !== text, pieces } : undefined
}

/** False for what GitHub refuses, such as `c++`, and for what its documentation gives no meaning. */
export const isValidPattern = (text: string): boolean => readPattern(text) !== undefined

/** Whether a list of valid patterns selects a name. The last one that matches decides. */
export function filterMatcher(texts: readonly string[]): (name: string) => boolean {
  const patterns = texts.flatMap((text) => readPattern(text) ?? [])
  return (name) => {
    const characters = [...name]
    return patterns.findLast(({ pieces }) => matchesWhole(pieces, characters))?.isNegative === false
  }
}
