import type { Node } from 'web-tree-sitter'
import { tooSlow, watchOver } from './limits.js'
import type { Grammar } from './paths.js'

/** Parses a file within its allowance. The nodes are freed when `use` returns, so it must keep none. */
export async function withTree<T>(grammar: Grammar, source: string, use: (root: Node) => T): Promise<T> {
  const parser = await (await import('../syntax/parser.js')).parserFor(grammar)
  // After a parse that was stopped, the parser would otherwise carry on with the old text.
  parser.reset()
  const tree = parser.parse(source, null, watchOver(source))
  if (!tree) throw tooSlow()
  try {
    return use(tree.rootNode)
  } finally {
    tree.delete()
  }
}
