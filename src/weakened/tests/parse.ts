import { Query, type Language as Wasm, type QueryMatch } from 'web-tree-sitter'
import { parserFor } from '../../syntax/parser.js'
import { LIMITS, Unreadable } from '../limits.js'
import type { Grammar } from '../paths.js'
import type { Language } from './language.js'
import { LANGUAGES } from './languages/index.js'

export interface Parsed {
  readonly language: Language
  readonly source: string
  readonly matches: readonly QueryMatch[]
  readonly hasError: boolean
}

const queries = new Map<Grammar, Query>()

/** Parses a file and runs its language's query. The nodes are freed when `use` returns, so it must keep none. */
export async function withParsed<T>(grammar: Grammar, source: string, use: (parsed: Parsed) => T): Promise<T> {
  const parser = await parserFor(grammar)
  const language = LANGUAGES[grammar]
  const query = queries.get(grammar) ?? new Query(parser.language as Wasm, language.query)
  queries.set(grammar, query)
  const deadline = performance.now() + LIMITS.fileParseMs
  const isLate = (): boolean => performance.now() > deadline
  // After a parse that was stopped, the parser would otherwise carry on with the old text.
  parser.reset()
  const tree = parser.parse(source, null, { progressCallback: isLate })
  try {
    const matches = tree && query.matches(tree.rootNode, { progressCallback: isLate })
    if (!matches || isLate()) throw new Unreadable(`parsing it takes more than ${LIMITS.fileParseMs / 1000}s`)
    return use({ language, source, matches, hasError: tree.rootNode.hasError })
  } finally {
    tree?.delete()
  }
}
