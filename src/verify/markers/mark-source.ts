import { Query, type Node } from 'web-tree-sitter'
import { rustTestsIn } from '../../syntax/rust.js'
import { withTree } from '../../weakened/limits.js'
import { grammarOf, type Grammar } from '../../weakened/paths.js'
import { GO_MARKERS } from './go.js'
import { JAVA_MARKERS } from './java.js'
import { JAVASCRIPT_MARKERS } from './javascript.js'
import { hasAncestor, isComment, type Insertion, type Marker, type MarkerLanguage } from './language.js'
import { PYTHON_MARKERS } from './python.js'
import { RUST_MARKERS } from './rust.js'

const MARKER_LANGUAGES: Readonly<Record<Grammar, MarkerLanguage>> = {
  tsx: JAVASCRIPT_MARKERS,
  typescript: JAVASCRIPT_MARKERS,
  python: PYTHON_MARKERS,
  go: GO_MARKERS,
  rust: RUST_MARKERS,
  java: JAVA_MARKERS
}

/** A block that holds a marker. */
export interface MarkedBlock {
  readonly id: number
  readonly path: string
  readonly language: string
  /** It is a test's, and only shows that markers of its language can fire. */
  readonly isControl: boolean
  /** Its first and last changed line. */
  readonly line: number
  readonly endLine: number
  /** The line of its `if` or its name, and the first line after it that is not empty. */
  readonly opens: number
  readonly nextLine: number
}

/** Which blocks of a file to mark. */
export interface MarkingOrder {
  readonly path: string
  readonly source: string
  /** The added lines of code. */
  readonly added: ReadonlySet<number>
  /** Those of them that were removed elsewhere. */
  readonly moved: ReadonlySet<number>
  /** The first and last line of each test to use as a control. */
  readonly controls: readonly (readonly [number, number])[]
  readonly nextMarker: () => Marker
}

const queries = new Map<Grammar, Query>()
const firstLineOf = (node: Node): number => node.startPosition.row + 1
const endLineOf = (node: Node): number => node.endPosition.row + 1
const linesOfNode = (node: Node): number[] =>
  Array.from({ length: endLineOf(node) - firstLineOf(node) + 1 }, (_, at) => firstLineOf(node) + at)

/** The added lines on which a statement has a word of its own, outside the blocks within it. */
function addedLinesOf(node: Node, added: ReadonlySet<number>, isInner: (node: Node) => boolean): number[] {
  const lines = isComment(node) || isInner(node) ? [] : linesOfNode(node).filter((line) => added.has(line))
  if (!lines.length) return []
  if (!node.childCount || /string/.test(node.type)) return node.isNamed || /\w/.test(node.type) ? lines : []
  return node.children.flatMap((child) => addedLinesOf(child, added, isInner))
}

function withInsertions(source: string, insertions: readonly Insertion[]): string {
  // Blocks come from the outside in, so they close in the opposite order.
  const closing = insertions.filter(({ closes }) => closes).reverse()
  const sorted = [...closing, ...insertions.filter(({ closes }) => !closes)].sort(
    (one, other) => one.at - other.at || 0
  )
  const parts = sorted.map(({ at, text }, index) => source.slice(sorted[index - 1]?.at ?? 0, at) + text)
  return parts.join('') + source.slice(sorted.at(-1)?.at ?? 0)
}

function markTree(root: Node, grammar: Grammar, order: MarkingOrder): { text: string; blocks: MarkedBlock[] } {
  const { path, source, added, moved, controls } = order
  const language = MARKER_LANGUAGES[grammar]
  const query = queries.get(grammar) ?? new Query(root.tree.language, language.query)
  queries.set(grammar, query)
  const nodes = query
    .matches(root)
    .flatMap(({ captures }) => captures)
    .flatMap(({ name, node }) => (name === 'block' ? node : []))
  // The grammars stumble over some types, and still read the rest of the file.
  const isSound = (node: Node): boolean =>
    !node.hasError && !(root.hasError && hasAncestor(node, ({ isError }) => isError))
  nodes.sort((one, other) => one.startIndex - other.startIndex || other.endIndex - one.endIndex)
  const ids = new Set(nodes.map(({ id }) => id))
  const inControl = new Set(
    controls.map(([first, last]) => nodes.find((node) => first <= firstLineOf(node) && endLineOf(node) <= last))
  )
  const inlineTests = grammar === 'rust' ? rustTestsIn(root) : []
  const sourceLines = source.split('\n')

  const [blocks, markers, insertions]: [MarkedBlock[], Marker[], Insertion[]] = [[], [], []]
  for (const node of nodes.filter(isSound)) {
    const [first, ...rest] = language.statementsOf(node)
    const isInner = ({ id }: Node): boolean => id !== node.id && ids.has(id)
    const changed = (first ? [first, ...rest] : [])
      .map((one) => ({ one, lines: addedLinesOf(one, added, isInner) }))
      .filter(({ lines }) => lines.length)
    const lines = changed.flatMap(({ lines }) => lines)
    const isTest = inlineTests.some(({ start, end }) => start <= node.startIndex && node.startIndex < end)
    const isWorthANote =
      !isTest && lines.some((line) => !moved.has(line)) && changed.some(({ one }) => !language.quiet.test(one.text))
    if (!first || !(isWorthANote || inControl.has(node))) continue

    const marker = order.nextMarker()
    const own = language.mark(node, [first, ...rest], marker, path)
    if (!own.length) continue
    insertions.push(...own)
    markers.push(marker)
    let nextLine = endLineOf(node) + 1
    while (sourceLines[nextLine - 1]?.trim() === '') nextLine++
    const isCase = /case$|default$|_group$/.test(node.type)
    const opens = firstLineOf(isCase ? node : (node.parent ?? node))
    const [line = opens, endLine = line] = [lines[0], lines.at(-1)]
    blocks.push({
      id: marker.id,
      path,
      language: language.name,
      isControl: !isWorthANote,
      line,
      endLine,
      opens,
      nextLine
    })
  }
  const support = markers.length ? (language.support?.(root, markers, path) ?? []) : []
  return { text: withInsertions(source, [...support, ...insertions]), blocks }
}

/** The source with a marker in each block that holds an added statement. Undefined for an unknown language. */
export async function markSource(order: MarkingOrder): Promise<{ text: string; blocks: MarkedBlock[] } | undefined> {
  const grammar = grammarOf(order.path)
  return grammar && withTree(grammar, order.source, (root) => markTree(root, grammar, order))
}
