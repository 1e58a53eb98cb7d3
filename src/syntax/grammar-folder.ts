import { createRequire } from 'node:module'
import { dirname } from 'node:path'

// Only for a run from source. scripts/bundle-grammars.ts swaps this module for one that names dist/grammars/.
export const GRAMMAR_FOLDER: string = dirname(createRequire(import.meta.url).resolve('@vscode/tree-sitter-wasm'))
