import { hunksOf } from '../../syntax/lines.js'
import { rustTestsIn } from '../../syntax/rust.js'
import { lineFinder, squeezed, type Edit } from '../edit.js'
import { withTree } from '../limits.js'
import { grammarOf, isGenerated } from '../paths.js'
import { placeOf, type Sign } from './sign.js'
import { matchesOf, signsFor } from './signs.js'

/** A sign that was seen on a changed line. */
export interface Sighting {
  readonly sign: Sign
  readonly edit: Edit
  readonly line: number
  /** What it is known by when it moves. */
  readonly text: string
  readonly groups: Readonly<Partial<Record<string, string>>>
}

function changedLines({ before, after }: Edit, side: 'before' | 'after'): Set<number> {
  return new Set(
    hunksOf(before, after).flatMap(({ oldLine, line, removed, added }) =>
      side === 'after' ? added.map((_, index) => line + index) : removed.map((_, index) => oldLine + index)
    )
  )
}

/** The signs on the lines that a file gained, or on those that it lost. */
export async function sightingsIn(edit: Edit, side: 'before' | 'after', among?: Set<Sign>): Promise<Sighting[]> {
  const [source, path] = side === 'after' ? [edit.after, edit.path] : [edit.before, edit.previousPath]
  const signs = isGenerated(source) ? [] : signsFor(path).filter((sign) => among?.has(sign) ?? true)
  const matches = signs.flatMap((sign) => matchesOf(sign, source).map((match) => ({ sign, match })))
  const grammar = grammarOf(path)
  if (!matches.length || !grammar) return []

  const [lineAt, changed] = [lineFinder(source), changedLines(edit, side)]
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
      const opensString = /^["'`/]/.test(match[0]) && node.parent?.startIndex === index
      const place = opensString && placeOf(node) === 'string' ? 'code' : placeOf(node)
      const isInPlace = place === (sign.isComment ? 'comment' : 'code')
      if (!isInPlace || tests.some(({ start, end }) => start <= index && index < end)) return []
      const holds = sign.holds?.({ edit, source, node, match }) ?? true
      return holds ? [{ sign, edit, line: lineAt(index), text: squeezed(match[0]), groups }] : []
    })
  })
}
