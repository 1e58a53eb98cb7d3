import { basename } from 'node:path'
import { groupBy } from '../../contract/lists.js'

const SOURCE_FOLDER = /^(.*?)(?<=^|\/)(?:src\/(?:main|test)\/\w+|src|lib|source|app)\//
const EXTENSIONS = /(?:\$.*|(?:\.d|\.cpython-[\w.-]+)?\.\w+(?:\.map)?)$/

const stemOf = (path: string): string => basename(path).replace(EXTENSIONS, '')
const withoutExtensions = (path: string): string =>
  (path.slice(0, -basename(path).length) + stemOf(path)).replace('__pycache__/', '')

/** How much of a source's path an ignored file repeats, as `dist/eu/tax.js` does of `src/eu/tax.ts`. 0 for none. */
function likeness(output: string, source: string): number {
  const [sourceFolder = '', project = ''] = SOURCE_FOLDER.exec(source) ?? []
  const ending = `/${withoutExtensions(source.slice(sourceFolder.length))}`
  // In a monorepo, each package has an index of its own.
  const isOfProject = `/${output}`.includes(`/${project}`)
  return isOfProject && `/${withoutExtensions(output)}`.endsWith(ending) ? project.length + ending.length : 0
}

/** The ignored files that were built from these sources, and from none of the `others`. */
export function builtFrom(ignored: readonly string[], sources: readonly string[], others: readonly string[]): string[] {
  const byStem = groupBy(sources, stemOf)
  const candidates = ignored.filter((path) => byStem.has(stemOf(path)))
  const rivals = groupBy(candidates.length ? others : [], stemOf)
  const best = (output: string, among: readonly string[] = []): number =>
    Math.max(0, ...among.map((source) => likeness(output, source)))
  return candidates.filter((path) => best(path, byStem.get(stemOf(path))) > best(path, rivals.get(stemOf(path))))
}
