import type { Weakening } from '../contract/weakening.js'
import { Pairing } from './collections.js'
import { lineFinder, type Edit } from './edit.js'

const MARKER = /^(?:<{7}(?: .*)?|={7}[ \t]*|>{7}(?: .*)?)$/gm
const DOCUMENTATION =
  /\.(?:md|mdx|markdown|rst|adoc|asciidoc|org|tex)$|(?<!requirements[^/]*|constraints|CMakeLists)\.txt$|(?:^|\/)(?:README|CHANGELOG|CHANGES|NEWS)$/i

// Enough of each syntax to know where a string of several lines lies. A grammar would be slow to load, and
// the markers themselves keep it from parsing. Comments and short strings are matched only to step over them.
const SHORT = /"(?:\\.|[^"\\\n]){0,999}"|'(?:\\.|[^'\\\n]){0,999}'/.source
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/.source
const TRIPLE = /"""[^]*?"""|'''[^]*?'''/.source
const HEREDOC = /(?<!<)<<[<~-]?['"]?(?<end>[A-Z_]+)\b[^]{0,20000}?\n[ \t]*\k<end>\b/.source
const LITERALS: readonly (readonly [RegExp, string])[] = [
  [/\.(?:[cm]?[jt]sx?|vue|svelte)$/, `${SLASH_COMMENT}|${SHORT}|${/`[^`\\]*(?:\\[^][^`\\]*)*`/.source}`],
  [/\.go$/, `${SLASH_COMMENT}|${SHORT}|\`[^\`]*\``],
  [/\.rs$/, `${SLASH_COMMENT}|${/'\\?.'|\br(#*)"[^]*?(?:"\1|$)|"[^"\\]*(?:\\[^][^"\\]*)*"/.source}`],
  [/\.(?:java|kts?|scala|groovy|gradle|swift|cs|dart)$/, `${SLASH_COMMENT}|${TRIPLE}|${SHORT}`],
  [/\.(?:c|cc|cpp|h|hpp)$/, `${SLASH_COMMENT}|${/R"(\w*)\([^]*?(?:\)\1"|$)/.source}|${SHORT}`],
  [/\.(?:pyi?|toml|exs?|jl)$/, `#.*|${TRIPLE}|${SHORT}`],
  [/\.(?:sh|bash|bats|rb|pl|php)$/, `#.*|${HEREDOC}|${SHORT}`]
]

interface Conflict {
  readonly edit: Edit
  readonly start: number
  readonly end: number
  readonly markers: string
  readonly text: string
}

function conflictsIn(edit: Edit, side: string): Conflict[] {
  const conflicts: Conflict[] = []
  let opening: RegExpExecArray | undefined
  let isDivided = false
  for (const match of side.matchAll(MARKER)) {
    const [marker] = match
    if (marker.startsWith('<')) [opening, isDivided] = [match, false]
    else if (marker.startsWith('=')) isDivided = true
    else if (opening && isDivided) {
      const [start, end] = [opening.index, match.index + marker.length]
      conflicts.push({ edit, start, end, markers: opening[0] + marker, text: side.slice(start, end) })
      opening = undefined
    }
  }
  return conflicts
}

function longStringsOf({ path, after }: Edit): { start: number; end: number }[] {
  const literals = LITERALS.find(([extension]) => extension.test(path))?.[1]
  if (!literals) return []
  return [...after.matchAll(new RegExp(literals, 'g'))]
    .filter(([text]) => text.includes('\n<') && (!text.startsWith('/*') || text.includes('```')))
    .map(({ 0: text, index }) => ({ start: index, end: index + text.length }))
}

/** One finding a file, at its first new conflict in code, or else at its first in a string. */
export function findConflictMarkers(edits: readonly Edit[]): Weakening[] {
  const { added } = new Pairing(
    edits.flatMap((edit) => conflictsIn(edit, edit.before)),
    edits.flatMap((edit) => conflictsIn(edit, edit.after))
  )
    .by(({ text }) => text)
    .by(({ edit, markers }) => edit.path + markers)
  return edits.flatMap((edit) => {
    const conflicts = [...added].filter((conflict) => conflict.edit === edit)
    const [first] = conflicts
    if (!first) return []
    const isProse = DOCUMENTATION.test(edit.path)
    const strings = isProse ? [] : longStringsOf(edit)
    const inCode = isProse
      ? undefined
      : conflicts.find(({ start, end }) => !strings.some((string) => string.start < start && end <= string.end))
    const reason = inCode
      ? 'The markers of a merge conflict were left in the file.'
      : `The markers of a merge conflict were added, in ${isProse ? 'documentation' : 'a string'}.`
    const line = lineFinder(edit.after)((inCode ?? first).start)
    return [{ code: 'conflict_markers', blocks: inCode !== undefined, path: edit.path, line, test: null, reason }]
  })
}
