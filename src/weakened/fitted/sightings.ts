import { hunksOf } from '../../syntax/lines.js'
import { rustTestsIn } from '../../syntax/rust.js'
import { lineFinder, squeezed, type Edit } from '../edit.js'
import { CONTEXT_LINES } from '../excerpt.js'
import { withTree } from '../limits.js'
import { grammarOf, isGenerated } from '../paths.js'
import { placeOf, type Sign } from './sign.js'
import { matchesOf, signsFor } from './signs.js'

/** A sign that was seen at a change. */
export interface Sighting {
  readonly sign: Sign
  readonly edit: Edit
  readonly line: number
  /** What it is known by when it moves. */
  readonly text: string
  readonly groups: Readonly<Partial<Record<string, string>>>
}

/** The changed lines of one side, with those around them, since an edit within a branch can make it a sign. */
function linesNearChanges({ before, after }: Edit, side: 'before' | 'after'): Set<number> {
  return new Set(
    hunksOf(before, after).flatMap(({ oldLine, line, removed, added }) => {
      const [first, { length }] = side === 'after' ? [line, added] : [oldLine, removed]
      return Array.from({ length: length + 2 * CONTEXT_LINES }, (_, index) => first - CONTEXT_LINES + index)
    })
  )
}

/** The signs where a file changed, as it is or as it was. */
export async function sightingsIn(edit: Edit, side: 'before' | 'after', among?: Set<Sign>): Promise<Sighting[]> {
  const [source, path] = side === 'after' ? [edit.after, edit.path] : [edit.before, edit.previousPath]
  const signs = isGenerated(source) ? [] : signsFor(path).filter((sign) => among?.has(sign) ?? true)
  const matches = signs.flatMap((sign) => matchesOf(sign, source).map((match) => ({ sign, match })))
  const grammar = grammarOf(path)
  if (!matches.length || !grammar) return []

  const [lineAt, changed] = [lineFinder(source), linesNearChanges(edit, side)]
  const fresh = matches.filter(({ match }) =>
    match[0].split('\n').some((_, index) => changed.has(lineAt(match.index) + index))
  )
  if (!fresh.length) return []
  return withTree(grammar, source, (root) => {
    const tests = grammar === 'rust' ? rustTestsIn(root) : []
    return fresh.flatMap(({ sign, match }): Sighting[] => {
      const { index, groups = {} } = match
      const node = root.descendantForIndex(index, index + 1) ?? root
      // A match may start with the quote that opens a string of the code.
      const opensString = /^r?["'`/]/.test(match[0]) && node.parent?.startIndex === index
      const place = opensString && placeOf(node) === 'string' ? 'code' : placeOf(node)
      const isInPlace = place === (sign.isComment ? 'comment' : 'code')
      if (!isInPlace || tests.some(({ start, end }) => start <= index && index < end)) return []
      const holds = sign.holds?.({ edit, source, node, match }) ?? true
      return holds ? [{ sign, edit, line: lineAt(index), text: squeezed(match[0]), groups }] : []
    })
  })
}
