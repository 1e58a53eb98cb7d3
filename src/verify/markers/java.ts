import { posix } from 'node:path'
import type { Node } from 'web-tree-sitter'
import { around, atEnd, childrenOf, inFrontOf, type Marker, type MarkerLanguage } from './language.js'

// A lambda's expression is no block here: whether it gives a value depends on types that only the compiler knows.
const query = `
[
  (method_declaration body: (_) @block) (constructor_declaration body: (_) @block) (lambda_expression body: (block) @block)
  (compact_constructor_declaration body: (_) @block) (if_statement consequence: (_) @block) (catch_clause body: (_) @block)
  (for_statement body: (_) @block) (enhanced_for_statement body: (_) @block)
  (while_statement body: (_) @block) (do_statement body: (_) @block)
  (switch_rule [(block) (expression_statement) (throw_statement)] @block) (switch_block_statement_group) @block
]
((if_statement alternative: (_) @block) (#not-match? @block "^if\\\\b"))
`

/** Named like an inner class, so that what is compiled from it counts as built from this file. */
const classOf = (path: string, { id }: Marker): string => `${posix.parse(path).name}$Pod${id}`

function givesValue(arm: Node): boolean {
  const holder = arm.parent?.type === 'switch_rule' ? arm.parent.parent?.parent?.parent : undefined
  return (
    arm.type === 'expression_statement' &&
    !!holder &&
    !/^(?:block|\w+_body|\w+_group|(?:labeled|if|\w*for|while)_statement)$/.test(holder.type)
  )
}

export const JAVA_MARKERS: MarkerLanguage = {
  name: 'Java',
  query,
  quiet: /^(?:throw\b|(?:this\.)?(?:log(?:ger)?|LOG(?:GER)?|System\.(?:out|err))\.\w+\(|\w+\.printStackTrace\()/,
  statementsOf(block) {
    if (!/^(?:block|constructor_body|switch_block_statement_group)$/.test(block.type)) return [block]
    return childrenOf(block).filter(({ type }) => type !== 'switch_label' && type !== 'explicit_constructor_invocation')
  },
  mark(block, [first], marker, path) {
    const call = `${classOf(path, marker)}.fire(); `
    return first.id === block.id
      ? around(block, `{ ${call}${givesValue(block) ? 'yield ' : ''}`, ' }')
      : inFrontOf(first, call)
  },
  // A class is set up once, at its first use, and needs no field in the user's own.
  support: (_, markers, path) =>
    atEnd(
      markers.map(
        (marker) =>
          `final class ${classOf(path, marker)} { static { new java.io.File(${JSON.stringify(marker.file)}).mkdir(); } static void fire() {} }`
      )
    )
}
