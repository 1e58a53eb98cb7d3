import type { Node } from 'web-tree-sitter'
import { anyOf } from '../../contract/patterns.js'
import { afterColon, around, atEnd, childrenOf, inFrontOf, type MarkerLanguage } from './language.js'

const query = `
([
  (function_declaration body: (_) @block) (function_expression body: (_) @block) (method_definition body: (_) @block)
  (generator_function body: (_) @block) (generator_function_declaration body: (_) @block) (arrow_function body: (_) @block)
  (if_statement consequence: (_) @block) (catch_clause body: (_) @block)
  (for_statement body: (_) @block) (for_in_statement body: (_) @block)
  (while_statement body: (_) @block) (do_statement body: (_) @block)
])
((else_clause (statement) @block) (#not-match? @block "^if\\\\b"))
[(switch_case) (switch_default)] @block
`

const isDirective = (node: Node): boolean => node.type === 'expression_statement' && node.firstChild?.type === 'string'

export const JAVASCRIPT_MARKERS: MarkerLanguage = {
  name: 'JavaScript',
  query,
  quiet: anyOf(
    /^throw\b|^(?:return )?(?:this\.)?(?:console|_?log(?:ger)?|debug|warn)\b[\w.?]*\(/,
    /^(?:return )?(?:(?:Promise\.)?reject\(|(?:next|cb|callback|done)\((?:e|err\w*|new \w*Error)\b)/
  ),
  statementsOf(block) {
    if (/^switch_(?:case|default)$/.test(block.type)) return afterColon(block)
    // A directive such as "use strict" counts only at the very start.
    return block.type === 'statement_block' ? childrenOf(block).filter((node) => !isDirective(node)) : [block]
  },
  mark(block, [first], { id }) {
    // V8 compiles this comparison to less than a test for truth.
    const marker = `_pod${id}===void 0&&(_pod${id}=_podFire${id}())`
    if (first.id !== block.id) return inFrontOf(first, `${marker};`)
    return block.parent?.type === 'arrow_function'
      ? around(block, `(${marker},`, ')')
      : around(block, `{${marker};`, '}')
  },
  // Both declarations are hoisted. They are typed, so that a strict compiler takes them, in JavaScript too.
  support(_, markers, path) {
    const isTyped = /\.[cm]?tsx?$/.test(path)
    const global = isTyped ? '(globalThis as any)' : '(/** @type {any} */ (globalThis))'
    const fs = `${global}["process"]["getBuiltinModule"]("fs")`
    return atEnd(
      markers.flatMap(({ id, file }) => [
        isTyped ? `var _pod${id}: any;` : `/** @type {any} */ var _pod${id};`,
        `function _podFire${id}() { ${fs}["mkdirSync"](${JSON.stringify(file)}, { recursive: true }); return true; }`
      ])
    )
  }
}
