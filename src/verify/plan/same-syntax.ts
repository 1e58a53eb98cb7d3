import type { Node } from 'web-tree-sitter'
import { LIMITS, withTree } from '../../weakened/limits.js'
import { grammarOf } from '../../weakened/paths.js'
import type { FileState } from '../swap/disk.js'
import { textOfState, type Versions } from './versions.js'

/** Comments that a compiler, a bundler or the system obeys. */
const DIRECTIVE =
  /^\/\/(?:go:|export |line | ?\+build)|^#!|^#.*coding[:=]|^# *cython:|^\/\/\/ *<|@jsx|[@#]__[A-Z_]+__|\bwebpack[A-Z]|@vite-ignore/

const isDocstring = ({ type, namedChildCount, firstChild }: Node): boolean =>
  type === 'expression_statement' && namedChildCount === 1 && firstChild?.type === 'string'

function shapeOf(node: Node, isPython: boolean): string {
  if (node.type.endsWith('comment')) {
    return DIRECTIVE.test(node.text) ? node.text : ''
  }
  if (isPython && isDocstring(node)) return ''
  // A string's own text lies between its children.
  if (!node.childCount || /string|jsx_text/.test(node.type)) return `${node.text}\0`
  return `(${node.type} ${node.children.map((child) => shapeOf(child, isPython)).join('')})`
}

/** Whether a file of code differs only in comments, docstrings and layout. */
export async function hasSameSyntax({ path, old, now }: Versions): Promise<boolean> {
  const grammar = grammarOf(path)
  if (!grammar || !old || !now || old.isLink || now.isLink || old.permissions !== now.permissions) return false
  // Go compiles the comment before this import as C.
  if (now.bytes.includes('import "C"')) return false
  const shapeOfFile = (state: FileState): Promise<string | undefined> =>
    withTree(grammar, textOfState(state), (root) =>
      root.hasError ? undefined : shapeOf(root, grammar === 'python')
    ).catch(() => undefined)
  const before = Math.max(old.bytes.length, now.bytes.length) > LIMITS.fileBytes ? undefined : await shapeOfFile(old)
  return before !== undefined && before === (await shapeOfFile(now))
}
