import type { Node } from 'web-tree-sitter'

/** Text to put into a source. What closes something goes before what opens something at the same place. */
export interface Insertion {
  readonly at: number
  readonly text: string
  readonly closes?: true
}

/** One marker. The first time that it runs, it creates `file`. */
export interface Marker {
  readonly id: number
  readonly file: string
}

/** How to mark the blocks of one language. A marker adds no line, changes no behaviour, and costs little once it has fired. */
export interface MarkerLanguage {
  readonly name: string
  /** It captures each `@block`: a body in brackets, a case, a bare branch or an expression. */
  readonly query: string
  /** Statements that only log, throw or pass an error up. */
  readonly quiet: RegExp
  /** What the block runs, without comments. A bare branch or an expression is its own one statement. */
  statementsOf(block: Node): Node[]
  /** Nothing for a block that cannot hold a marker. */
  mark(block: Node, statements: readonly [Node, ...Node[]], marker: Marker, path: string): Insertion[]
  /** What the markers need elsewhere in the file. */
  support?(root: Node, markers: readonly Marker[], path: string): Insertion[]
}

export const isComment = ({ type }: Node): boolean => type.endsWith('comment')

export const childrenOf = (node: Node): Node[] => node.namedChildren.filter((child) => !isComment(child))

/** The children that follow the first colon, as the statements of a case do. */
export function afterColon(node: Node): Node[] {
  const colon = node.children.find(({ type }) => type === ':')
  return childrenOf(node).filter(({ startIndex }) => startIndex >= (colon?.endIndex ?? 0))
}

export const inFrontOf = ({ startIndex }: Node, text: string): Insertion[] => [{ at: startIndex, text }]

/** A statement without a semicolon takes in the comment after it. */
function endOfCode(node: Node): number {
  const last = node.children.findLast((child) => !isComment(child) && child.endIndex > child.startIndex)
  return last && /statement$|clause$/.test(node.type) ? endOfCode(last) : node.endIndex
}

export const around = (node: Node, opening: string, closing: string): Insertion[] => [
  { at: node.startIndex, text: opening },
  { at: endOfCode(node), text: closing, closes: true }
]

/** On lines of its own after the file's last. */
export const atEnd = (lines: readonly string[]): Insertion[] => [{ at: Infinity, text: `\n${lines.join('\n')}\n` }]

export function hasAncestor(node: Node, fits: (ancestor: Node) => boolean): boolean {
  return node.parent !== null && (fits(node.parent) || hasAncestor(node.parent, fits))
}
