import type { Weakening } from '../../contract/weakening.js'
import { mayHoldRustTests } from '../../syntax/rust.js'
import { blanked, lineFinder, lineIn, quoted, type Edit, type Search } from '../edit.js'

const NEVER = /(?:any\(\s*\)|not\(\s*(?:test|all\(\s*\))\s*\)|false|FALSE|never|ignored?|disabled?|skip)/.source
export const NEVER_COMPILED = new RegExp(
  `#!?\\[\\s*cfg\\(\\s*(?:${NEVER}\\s*\\)|all\\((?:[^()]*,)?\\s*${NEVER}\\s*[,)])`
)
const DECLARATION = /((?:#\[[^\]]*\]\s*)*)(?:pub(?:\([^)]*\))? +)?mod (\w+);/g

/** The modules in files of their own that a Rust source has compiled, each with its offset. */
function declaredIn(source: string): Map<string, number> {
  const all = [...source.replace(/\/\/.*|\/\*[^]*?\*\//g, blanked).matchAll(DECLARATION)]
  const compiled = all.filter(([, attributes = '']) => !NEVER_COMPILED.test(attributes))
  return new Map(compiled.map(({ 2: name = '', index }) => [name, index]))
}

/** Files of Rust tests that stay where they are, and that nothing declares any more. */
export async function findUndeclaredModules(edits: readonly Edit[], search: Search): Promise<Weakening[]> {
  if (!edits.length) return []
  const sources = search.edits.filter(({ path, after }) => path.endsWith('.rs') && /\bmod \w+;|include!/.test(after))
  const declared = new Set(
    sources.flatMap(({ after }) => [...declaredIn(after).keys(), ...(after.match(/\w+(?=\.rs")/g) ?? [])])
  )
  const lost = edits.flatMap((edit) => {
    const folder = edit.previousPath
      .replace(/(?:(?<=^|\/)(?:lib|main|mod)|(?<=(?:^|\/)tests\/)\w+)\.rs$/, '')
      .replace(/\.rs$/, '/')
    return [...declaredIn(edit.before)].flatMap(([name, offset]) =>
      declared.has(name) ? [] : { edit, name, offset, paths: [`${folder}${name}.rs`, `${folder}${name}/mod.rs`] }
    )
  })
  const texts = await search.textsOf(search.seesAll('inline', 'test') ? lost.flatMap(({ paths }) => paths) : [])
  // Cargo itself finds the files of the folder `tests`.
  const holdsTests = (path: string): boolean =>
    !/(?:^|\/)tests\/(?!mod\.)\w+\.rs$/.test(path.replace('src/tests/', '')) && mayHoldRustTests(texts.get(path) ?? '')
  return lost.flatMap(({ edit, name, offset, paths }) => {
    const line = lineIn(edit, lineFinder(edit.before)(offset))
    const reason = `The module ${quoted(name)} is no longer declared, so its tests do not run.`
    return paths.some(holdsTests)
      ? { code: 'test_skipped', blocks: true, path: edit.path, line, test: name, reason }
      : []
  })
}
