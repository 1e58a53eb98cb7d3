import type { Node } from 'web-tree-sitter'
import type { WeakeningCode } from '../../contract/weakening.js'
import type { Edit } from '../edit.js'
import type { Grammar } from '../paths.js'

/** A place where a sign's pattern matches. */
export interface Hit {
  readonly edit: Edit
  /** The side of the file that holds it. */
  readonly source: string
  /** The smallest node around the start of the match. */
  readonly node: Node
  readonly match: RegExpExecArray
}

/** One way in which code shows that it was fitted to its tests. */
export interface Sign {
  readonly code: WeakeningCode
  readonly blocks: boolean
  /** Without any, it holds in every language. */
  readonly languages?: readonly Grammar[]
  /** Only a file with a match near a changed line is parsed. Its group `name` is what the finding is about. */
  readonly pattern: RegExp
  /** What the file must hold besides, anywhere. */
  readonly needs?: RegExp
  /** Any other sign counts only in code, and in neither a comment nor a string. */
  readonly isComment?: true
  readonly holds?: (hit: Hit) => boolean
  readonly reason: (name: string) => string
  readonly cure: string
}

export const SCRIPT_GRAMMARS: readonly Grammar[] = ['tsx', 'typescript']

export const OR_STOP = 'If you cannot, stop and say so.'

const FUNCTION = /function|method_de|lambda|closure|func_literal|^constructor_declaration$/

/** The nodes around one, from the inside out. */
export function enclosing(node: Node): Node[] {
  const nodes: Node[] = []
  for (let outer: Node | null = node; outer; outer = outer.parent) nodes.push(outer)
  return nodes
}

export const functionAround = (node: Node): Node | undefined =>
  enclosing(node).find(({ type, isNamed }) => isNamed && FUNCTION.test(type))

/** What a block holds, without comments. Anything else stands for itself. */
export function statementsIn(node: Node): Node[] {
  if (/comment$/.test(node.type)) return []
  return /block$|^(?:else_clause|statement_list)$/.test(node.type) ? node.namedChildren.flatMap(statementsIn) : [node]
}

export function placeOf(node: Node): 'comment' | 'string' | 'code' {
  const text = enclosing(node).find(({ type }) =>
    /comment|string|^regex$|^jsx_text$|substitution|interpolation/.test(type)
  )
  if (!text || /substitution|interpolation/.test(text.type)) return 'code'
  return text.type.includes('comment') ? 'comment' : 'string'
}
