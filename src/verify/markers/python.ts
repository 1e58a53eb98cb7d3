import { constants } from 'node:fs'
import type { Node } from 'web-tree-sitter'
import {
  around,
  childrenOf,
  hasAncestor,
  inFrontOf,
  type Insertion,
  type Marker,
  type MarkerLanguage
} from './language.js'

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

// A module may have a `globals` of its own, as a package with a globals.py does.
const GLOBALS = '__import__("builtins").globals()'

const HEADER_FIELDS: Partial<Record<string, string>> = {
  if_statement: 'condition',
  while_statement: 'condition',
  for_statement: 'right',
  match_statement: 'subject'
}

const isDocstring = ({ type, namedChildCount, firstChild }: Node): boolean =>
  type === 'expression_statement' && namedChildCount === 1 && /string$/.test(firstChild?.type ?? '')

const isSimple = ({ type }: Node): boolean =>
  !HEADER_FIELDS[type] && !/^(?:try|with)_statement$|_definition$/.test(type)

function headerValueOf(statement: Node): Node | null | undefined {
  if (statement.type !== 'with_statement') return statement.childForFieldName(HEADER_FIELDS[statement.type] ?? '')
  const item = statement.descendantsOfType('with_item')[0]?.firstNamedChild
  return item?.type === 'as_pattern' ? item.firstNamedChild : item
}

/** Nothing can stand before a compound statement on its line, so the marker goes into its header. */
function markFirstOf(statements: readonly Node[], marker: string): Insertion[] {
  const first = statements.find(({ type }) => !type.endsWith('_definition'))
  if (!first || isSimple(first)) return first ? inFrontOf(first, `${marker}; `) : []
  const body = first.childForFieldName('body')
  if (first.type === 'try_statement' && body) return markFirstOf(childrenOf(body), marker)
  const value = headerValueOf(first)
  return value ? around(value, `(${marker} or (`, '))') : []
}

/** Puts statements where they run before all else in the module. Undefined if it begins with a compound one. */
function atTop(root: Node, text: string): Insertion | undefined {
  const statements = childrenOf(root)
  const start = statements.findIndex((node) => !isDocstring(node) && node.type !== 'future_import_statement')
  const [before, first] = [statements[start - 1], statements[start]]
  if (first && isSimple(first)) return { at: first.startIndex, text: `${text}; ` }
  return before && { at: before.endIndex, text: `; ${text}` }
}

/** A function that creates the marker's file, and then sets its own name to None, which it also returns. */
const firing = ({ id, file }: Marker): string =>
  `lambda names=${GLOBALS}, os=__import__("${SYSTEM}"): os.close(os.open(${JSON.stringify(file)}, ${CREATE})) or names.update(_pod${id}=None)`

export const PYTHON_MARKERS: MarkerLanguage = {
  name: 'Python',
  query,
  quiet: /^(?:raise\b|pass$|\.\.\.$|print\(|(?:self\.)?_?(?:log(?:ger|ging)?|LOG(?:GER)?|warnings|traceback)\.\w+\()/,
  statementsOf: (block) => (block.type === 'block' ? childrenOf(block).filter((node) => !isDocstring(node)) : [block]),
  mark(block, statements, marker) {
    // Before Python 3.12, the quotes would end the formatted string.
    if (hasAncestor(block, ({ type }) => type === 'interpolation')) return []
    const name = `_pod${marker.id}`
    // The first form costs one look at a name. The other needs no name to have been set.
    const text = atTop(block.tree.rootNode, '')
      ? `(${name} and ${name}())`
      : `(None if "${name}" in ${GLOBALS} else (${firing(marker)})())`
    return block.type === 'block' ? markFirstOf(statements, text) : around(block, `(${text} or (`, '))')
  },
  support: (root, markers) =>
    [atTop(root, markers.map((one) => `_pod${one.id} = ${firing(one)}`).join('; '))].filter((one) => one !== undefined)
}
