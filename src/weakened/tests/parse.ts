import type { Grammar } from '../paths.js'
import type { Language } from './language.js'
import { GO } from './languages/go.js'
import { JAVA } from './languages/java.js'
import { JAVASCRIPT } from './languages/javascript.js'
import { PYTHON } from './languages/python.js'
import { RUST } from './languages/rust.js'
import { Query, type QueryMatch } from 'web-tree-sitter'
import { tooSlow, watchOver, withTree } from '../limits.js'

export const LANGUAGES: Readonly<Record<Grammar, Language>> = {
  tsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  python: PYTHON,
  go: GO,
  rust: RUST,
  java: JAVA
}

export interface Parsed {
  readonly language: Language
  readonly source: string
  readonly matches: readonly QueryMatch[]
  readonly hasError: boolean
}

const queries = new Map<Grammar, Query>()

/** Parses a file and runs its language's query. The nodes are freed when `use` returns, so it must keep none. */
export function withParsed<T>(grammar: Grammar, source: string, use: (parsed: Parsed) => T): Promise<T> {
  const language = LANGUAGES[grammar]
  return withTree(grammar, source, (root) => {
    const query = queries.get(grammar) ?? new Query(root.tree.language, language.query)
    queries.set(grammar, query)
    const watch = watchOver(source)
    const matches = query.matches(root, watch)
    if (watch.progressCallback?.()) throw tooSlow()
    return use({ language, source, matches, hasError: root.hasError })
  })
}
