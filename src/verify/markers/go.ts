import { anyOf } from '../../contract/patterns.js'
import { afterColon, atEnd, childrenOf, inFrontOf, type MarkerLanguage } from './language.js'

const query = `
([
  (function_declaration body: (_) @block) (method_declaration body: (_) @block) (func_literal body: (_) @block)
  (if_statement consequence: (_) @block) (if_statement alternative: (block) @block) (for_statement body: (_) @block)
])
[(expression_case) (type_case) (communication_case) (default_case)] @block
`

export const GO_MARKERS: MarkerLanguage = {
  name: 'Go',
  query,
  quiet: anyOf(
    /^(?:panic|(?:\w+\.)*(?:s?log(?:ger)?|klog)\.\w+|fmt\.F?[pP]rint\w*)\(/,
    /^return (?:.*, )?(?:\w*[eE]rr\w*|\w+\.Err\w+|(?:fmt\.Errorf|errors\.\w+)\([^]*\))$/
  ),
  statementsOf: (block) =>
    (block.type === 'block' ? childrenOf(block) : afterColon(block)).flatMap((node) =>
      node.type === 'statement_list' ? childrenOf(node) : node
    ),
  // A plain flag would be a race, which -race reports.
  mark: (_, [first], { id, file }) =>
    inFrontOf(first, `_pod${id}.Do(func() { _ = podos.Mkdir(${JSON.stringify(file)}, 0777) }); `),
  support(root, markers) {
    const at = root.descendantsOfType('package_clause')[0]?.endIndex ?? 0
    return [
      { at, text: '; import (podos "os"; podsync "sync")' },
      ...atEnd(markers.map(({ id }) => `var _pod${id} podsync.Once`))
    ]
  }
}
