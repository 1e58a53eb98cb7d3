import type { Node } from 'web-tree-sitter'
import { around, childrenOf, hasAncestor, inFrontOf, type MarkerLanguage } from './language.js'

const query = `
[
  (function_item body: (_) @block) (closure_expression body: (_) @block) (match_arm value: (_) @block)
  (if_expression consequence: (_) @block) (else_clause (block) @block) (let_declaration alternative: (_) @block)
  (for_expression body: (_) @block) (while_expression body: (_) @block) (loop_expression body: (_) @block)
]
`

/** The compiler may run such code itself, and can create no file. */
function isConstant(node: Node): boolean {
  const modifiers =
    node.type === 'function_item' ? node.children.find(({ type }) => type === 'function_modifiers') : undefined
  return /^(?:const_item|const_block|static_item)$/.test(node.type) || /\bconst\b/.test(modifiers?.text ?? '')
}

export const RUST_MARKERS: MarkerLanguage = {
  name: 'Rust',
  query,
  quiet:
    /^(?:(?:return )?Err\(|(?:\w+::)*(?:panic|unreachable|unimplemented|bail|e?println|trace|debug|info|warn|error)!|\(\)$)/,
  statementsOf: (block) =>
    block.type === 'block'
      ? childrenOf(block).filter(({ type }) => !/^(?:inner_attribute_item|label)$/.test(type))
      : [block],
  mark(block, [first], { file }) {
    if (hasAncestor(block, isConstant)) return []
    const create = `let _ = ::std::fs::create_dir(${JSON.stringify(file)});`
    const marker = `{ static POD: ::std::sync::Once = ::std::sync::Once::new(); POD.call_once(|| { ${create} }); }; `
    return first.id === block.id ? around(block, `{ ${marker}`, ' }') : inFrontOf(first, marker)
  }
}
