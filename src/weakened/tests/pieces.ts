import type { Node, QueryMatch } from 'web-tree-sitter'
import { blanked } from '../edit.js'
import { dropsFailure } from './hollow.js'
import type { Kind, Language, Phrases, Role } from './language.js'
import type { Parsed } from './parse.js'

export interface Extent {
  readonly start: number
  readonly end: number
}

export interface Definition extends Extent {
  readonly piece: 'definition'
  readonly kind: Kind | 'function'
  readonly name: Extent | null
  readonly body: Extent | null
  readonly roles: readonly Role[]
}

export interface Region extends Extent {
  readonly piece: 'region'
  readonly kind: (typeof REGIONS)[number]
}

export interface Mark extends Extent {
  readonly piece: 'mark'
  readonly role: Role
  /** It is about the item that it stands before, which need not be a test or suite. */
  readonly isAnnotation?: boolean
}

export type Piece = Definition | Region | Mark

export interface Pieces {
  /** In the order of the file, each before those that it holds. */
  readonly pieces: readonly Piece[]
  readonly comments: readonly Extent[]
  readonly source: string
  readonly hasError: boolean
  /** Whether each definition means the same whatever stands before it, as it need not after an error or an alias. */
  readonly isSelfContained: boolean
}

const DEFINITIONS = ['suite', 'test', 'function'] as const
const REGIONS = ['branch', 'dead', 'closure', 'swallowed'] as const
const ROLES = ['skip', 'conditional_skip', 'assertion', 'return'] as const
const OUTSIDE_IN = { region: 0, definition: 1, mark: 2 }
const PHRASE_LENGTH = 600
// A call whose result is used, as in `expect(pending())`, is the code under test.
const USES_RESULT = /argument|assignment|declarator|member|attribute|selector|expression_list|assert|comparison/

const isOneOf = <T extends string>(names: readonly T[], name: string): name is T => names.includes(name as T)
const spanOf = (node: Node): Extent => ({ start: node.startIndex, end: node.endIndex })
const captured = ({ captures }: QueryMatch, name: string): Node | undefined =>
  captures.find((capture) => capture.name === name)?.node

export function inFileOrder(one: Piece, other: Piece): number {
  return one.start - other.start || other.end - one.end || OUTSIDE_IN[one.piece] - OUTSIDE_IN[other.piece]
}

export function withoutComments(source: string, comments: readonly Extent[]): string {
  let code = ''
  for (const { start, end } of comments)
    if (start >= code.length) code += source.slice(code.length, start) + blanked(source.slice(start, end))
  return code + source.slice(code.length)
}

function startOf(definition: Node, { leading }: Language): number {
  if (!leading) return definition.startIndex
  const { parent } = definition
  let first = parent?.type === 'expression_statement' ? parent : definition
  for (let node = first.previousNamedSibling; node && leading.includes(node.type); node = node.previousNamedSibling)
    first = node
  return first.startIndex
}

/** Turns what a query captured into plain data that no longer needs the tree. */
export function piecesOf({ language, source, matches, hasError }: Parsed): Pieces {
  const comments: Extent[] = []
  const aliases = new Map<string, Node>()
  for (const match of matches) {
    const [comment, alias, value] = [captured(match, 'comment'), captured(match, 'alias'), captured(match, 'value')]
    if (comment) comments.push(spanOf(comment))
    if (alias && value) aliases.set(alias.text, value)
  }
  comments.sort((one, other) => one.start - other.start)
  const code = withoutComments(source, comments)
  const pieces: Piece[] = []

  const addPhrase = (node: Node, text: string, phrases: Phrases, isAnnotation = false): void => {
    const role = phrases.find(([, pattern]) => pattern.test(text))?.[0]
    if (!role || role === 'nothing') return
    if (phrases === language.calls && role.endsWith('skip') && USES_RESULT.test(node.parent?.type ?? '')) return
    pieces.push({ piece: 'mark', role, isAnnotation, ...spanOf(node) })
  }
  const addDefinition = (
    span: Extent,
    kind: Definition['kind'],
    parts: (Node | null | undefined)[],
    roles: readonly Role[] = []
  ): void => {
    const [name = null, body = null] = parts.map((node) => node && spanOf(node))
    pieces.push({ piece: 'definition', kind, ...span, name, body, roles })
  }
  const textOf = (node: Node): string =>
    code.slice(node.startIndex, Math.min(node.endIndex, node.startIndex + PHRASE_LENGTH))

  const resolved = (text: string): string => {
    const aliased = aliases.size ? aliases.get(/^@?(\w+)/.exec(text)?.[1] ?? '') : undefined
    return aliased ? text.replace(/\w+/, () => textOf(aliased)) : text
  }

  for (const match of matches) {
    const handler = captured(match, 'handler')
    if (handler && !dropsFailure(textOf(handler))) continue
    for (const { name, node } of match.captures) {
      if (name === 'call') {
        const text = textOf(node)
        const defined = language.define?.(node, text, aliases)
        if (defined) addDefinition(spanOf(node), defined.kind, [defined.name, defined.body], defined.roles)
        else addPhrase(node, language.throughContext?.(node, resolved(text), aliases) ?? resolved(text), language.calls)
      } else if (name === 'annotation' || name === 'inner_annotation') {
        addPhrase(node, resolved(textOf(node)), language.annotations, name === 'annotation')
      } else if (isOneOf(DEFINITIONS, name)) {
        const span = { start: startOf(node, language), end: node.endIndex }
        addDefinition(span, name, [captured(match, 'name'), captured(match, 'body')])
      } else if (isOneOf(REGIONS, name)) pieces.push({ piece: 'region', kind: name, ...spanOf(node) })
      else if (isOneOf(ROLES, name)) pieces.push({ piece: 'mark', role: name, ...spanOf(node) })
    }
  }
  return { pieces: pieces.sort(inFileOrder), comments, source, hasError, isSelfContained: !hasError && !aliases.size }
}
