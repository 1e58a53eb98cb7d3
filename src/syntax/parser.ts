// Import this lazily: it loads WebAssembly.

import { join } from 'node:path'
import { Language as Wasm, Parser } from 'web-tree-sitter'
import { GRAMMAR_FOLDER } from './grammar-folder.js'

let runtime: Promise<void> | undefined
const parsers = new Map<string, Promise<Parser>>()

async function load(grammar: string): Promise<Parser> {
  await (runtime ??= Parser.init())
  return new Parser().setLanguage(await Wasm.load(join(GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`)))
}

/** The one door to the grammars. Each is loaded once, when it is first needed. */
export function parserFor(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? load(grammar)
  parsers.set(grammar, parser)
  return parser
}
