// ncc cannot bundle web-tree-sitter, so it goes with the grammars into one folder that both bundles share.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { LANGUAGES } from '../src/weakened/tests/parse.js'

const FOLDER = 'dist/grammars'
const RUNTIME = 'node_modules/web-tree-sitter'
const GRAMMARS = 'node_modules/@vscode/tree-sitter-wasm'

/** The imports that a bundle resolves to that folder when it runs. */
export const GRAMMAR_EXTERNALS = {
  'web-tree-sitter': '../grammars/web-tree-sitter.cjs',
  './grammar-folder.js': '../grammars/folder.cjs'
}

export function bundleGrammars(): void {
  mkdirSync(FOLDER, { recursive: true })
  // Not copyFileSync, which would keep the packages' executable bits.
  const copy = (from: string, name: string): void => writeFileSync(`${FOLDER}/${name}`, readFileSync(`${from}/${name}`))
  for (const name of ['web-tree-sitter.cjs', 'web-tree-sitter.wasm']) copy(RUNTIME, name)
  for (const grammar of [...Object.keys(LANGUAGES), 'bash']) copy(`${GRAMMARS}/wasm`, `tree-sitter-${grammar}.wasm`)
  writeFileSync(`${FOLDER}/folder.cjs`, 'exports.GRAMMAR_FOLDER = __dirname\n')
  const licences = [RUNTIME, GRAMMARS].map(
    (folder) => `${folder.replace('node_modules/', '')}\n${readFileSync(`${folder}/LICENSE`, 'utf8')}`
  )
  writeFileSync(`${FOLDER}/licenses.txt`, licences.join('\n\n'))
}
