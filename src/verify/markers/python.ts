import { constants } from 'node:fs'
import type { Node } from 'web-tree-sitter'
import { around, childrenOf, hasAncestor, inFrontOf, type Insertion, type MarkerLanguage } from './language.js'

const query = `
([
  (function_definition body: (_) @block) (lambda body: (_) @block) (elif_clause consequence: (_) @block)
  (else_clause body: (_) @block) (case_clause consequence: (_) @block) (except_clause (block) @block)
  (for_statement body: (_) @block) (while_statement body: (_) @block)
])
(if_statement condition: (_) @_if consequence: (_) @block (#not-match? @_if "TYPE_CHECKING$"))
`

// Tests often patch `os`, and hardly ever the built-in module beneath it.
const SYSTEM = process.platform === 'win32' ? 'nt' : 'posix'
const CREATE = constants.O_CREAT | constants.O_WRONLY

const HEADER_FIELDS: Partial<Record<string, string>> = {
  if_statement: 'condition',
  while_statement: 'condition',
  for_statement: 'right',
  match_statement: 'subject'
}

/** Nothing can stand before a compound statement on its line, so the marker goes into its header. */
function markFirstOf(statements: readonly Node[], marker: string): Insertion[] {
  const first = statements.find(({ type }) => !type.endsWith('_definition'))
  if (!first) return []
  const body = first.childForFieldName('body')
  if (first.type === 'try_statement' && body) return markFirstOf(childrenOf(body), marker)
  if (first.type !== 'with_statement' && !HEADER_FIELDS[first.type]) return inFrontOf(first, `${marker}; `)
  const item = first.descendantsOfType('with_item')[0]?.firstNamedChild
  const value =
    first.type !== 'with_statement'
      ? first.childForFieldName(HEADER_FIELDS[first.type] ?? '')
      : item?.type === 'as_pattern'
        ? item.firstNamedChild
        : item
  return value ? around(value, `(${marker} or (`, '))') : []
}

export const PYTHON_MARKERS: MarkerLanguage = {
  name: 'Python',
  query,
  quiet: /^(?:raise\b|pass$|\.\.\.$|print\(|(?:self\.)?_?(?:log(?:ger|ging)?|LOG(?:GER)?|warnings|traceback)\.\w+\()/,
  statementsOf(block) {
    const isDocstring = (node: Node): boolean =>
      node.type === 'expression_statement' && node.namedChildCount === 1 && /string$/.test(node.firstChild?.type ?? '')
    return block.type === 'block' ? childrenOf(block).filter((node) => !isDocstring(node)) : [block]
  },
  mark(block, statements, { id, file }) {
    // Before Python 3.12, the quotes would end the formatted string.
    if (hasAncestor(block, ({ type }) => type === 'interpolation')) return []
    const create = `(lambda os: os.close(os.open(${JSON.stringify(file)}, ${CREATE})))(__import__("${SYSTEM}"))`
    const marker = `(None if "_pod${id}" in globals() else globals().__setitem__("_pod${id}", ${create}))`
    return block.type === 'block' ? markFirstOf(statements, marker) : around(block, `(${marker} or (`, '))')
  }
}
