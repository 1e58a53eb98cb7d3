import { join } from 'node:path'
import { Language as Wasm, Parser, Query, type QueryMatch } from 'web-tree-sitter'
import { LIMITS, Unreadable } from '../limits.js'
import type { Grammar } from '../paths.js'
import { GRAMMAR_FOLDER } from './grammar-folder.js'
import type { Language } from './language.js'
import { LANGUAGES } from './languages/index.js'

export interface Parsed {
  readonly language: Language
  readonly source: string
  readonly matches: readonly QueryMatch[]
  readonly hasError: boolean
}

let runtime: Promise<void> | undefined
const loaded = new Map<Grammar, Promise<{ parser: Parser; query: Query }>>()

async function load(grammar: Grammar): Promise<{ parser: Parser; query: Query }> {
  await (runtime ??= Parser.init())
  const wasm = await Wasm.load(join(GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`))
  return { parser: new Parser().setLanguage(wasm), query: new Query(wasm, LANGUAGES[grammar].query) }
}

function loadOnce(grammar: Grammar): Promise<{ parser: Parser; query: Query }> {
  const loading = loaded.get(grammar) ?? load(grammar)
  loaded.set(grammar, loading)
  return loading
}

/** Parses a file and runs its language's query. The nodes are freed when `use` returns, so it must keep none. */
export async function withParsed<T>(grammar: Grammar, source: string, use: (parsed: Parsed) => T): Promise<T> {
  const { parser, query } = await loadOnce(grammar)
  const language = LANGUAGES[grammar]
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
