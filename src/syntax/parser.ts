import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Language as Wasm, Parser } from 'web-tree-sitter'
import { GRAMMAR_FOLDER } from './grammar-folder.js'

// Import this lazily: it loads WebAssembly.

// Node's types leave it out.
declare const WebAssembly: { Module: new (bytes: Buffer) => object }

let runtime: Promise<void> | undefined
const parsers = new Map<string, Promise<Parser>>()

async function load(grammar: string): Promise<Parser> {
  await (runtime ??= Parser.init())
  // In the background, it would wait for as long as V8 takes to optimise the grammar before it.
  const compiled = new WebAssembly.Module(readFileSync(join(GRAMMAR_FOLDER, `tree-sitter-${grammar}.wasm`)))
  return new Parser().setLanguage(Wasm.loadSync(compiled))
}

/** The one door to the grammars. Each is loaded once, when it is first needed. */
export function parserFor(grammar: string): Promise<Parser> {
  const parser = parsers.get(grammar) ?? load(grammar)
  parsers.set(grammar, parser)
  return parser
}
