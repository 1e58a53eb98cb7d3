import { posix } from 'node:path'
import { pathsOf } from '../../contract/change.js'
import { unquoted } from '../../syntax/script.js'
import { normalised, type Search } from '../edit.js'
import { LIMITS } from '../limits.js'
import { grammarOf } from '../paths.js'
import type { Sighting } from './sightings.js'

const MOST_TEST_FILES = 5
const TEST_FOLDERS = ['test', 'tests', '__tests__', 'spec', 'test/unit', 'tests/unit', 'tests/integration', '']

/** Where the tests of a source file usually are, the likeliest first. */
function testPathsFor(path: string): string[] {
  const { dir, name: own, ext } = posix.parse(path)
  const name = /^(?:index|__init__|mod)$/.test(own) ? posix.basename(dir) : own
  if (ext === '.go') return [posix.join(dir, `${name}_test.go`)]
  if (ext === '.java')
    return ['Test', 'Tests'].map((end) => posix.join(dir.replace('src/main', 'src/test'), name + end + ext))
  const names =
    ext === '.py'
      ? [`test_${name}.py`, `${name}_test.py`, `test_${posix.basename(dir)}_${name}.py`, 'tests.py']
      : ext === '.rs'
        ? [`${name}.rs`, `${name}_test.rs`, 'tests.rs', 'integration_test.rs']
        : [`.test${ext}`, `.spec${ext}`, `-test${ext}`, '.test.js', '.test.ts', '.test.tsx', '.test.mjs', ext].map(
            (end) => name + end
          )
  // `src/a/fee.js` has `test/a/`, and `shop/a/fee.py` has `tests/a/`.
  const [, project = '', below = ''] = /^(.*?)\b(?:src|lib)(?:\/|$)(.*)/.exec(dir) ?? ['', '', dir]
  const inner = ['', below, below.replace(/^[^/]*\/?/, '')]
  const folders = TEST_FOLDERS.flatMap((tests) => inner.map((rest) => posix.join(project, tests, rest)))
  const beside = ['', '__tests__', 'tests'].map((tests) => posix.join(dir, tests))
  const paths = [...beside, ...folders].flatMap((folder) => names.map((one) => posix.join(folder, one)))
  return [...new Set(paths)].filter((one) => one !== path)
}

const withoutSeparators = (code: string): string => code.replace(/(?<=\d)_(?=\d{3})/g, '')

const literalsOf = ({ groups: { name, first, answer } }: Sighting): string[] =>
  [name ?? first, answer].map((literal) => unquoted(withoutSeparators(literal ?? '').replaceAll('`', '"')))

function hasLiteral(text: string, literal: string): boolean {
  const escaped = literal.replace(/\W/g, '\\$&')
  return new RegExp(/^-?[\d.]+$/.test(literal) ? `(?<![\\w.])${escaped}(?!\\.?\\d)` : `["'\`]${escaped}["'\`]`).test(
    withoutSeparators(text)
  )
}

async function isInOneTest(path: string, text: string, literals: readonly string[]): Promise<boolean> {
  const grammar = grammarOf(path)
  const holdsAll = (code: string): boolean => literals.every((literal) => hasLiteral(code, literal))
  if (!grammar || !holdsAll(text)) return false
  const { units, code } = await (await import('../tests/read.js')).readOutline(grammar, text)
  return units.some(({ kind, header, start, end }) => kind === 'test' && holdsAll(header + code.slice(start, end)))
}

/** Those branches whose two literals stand in one test of the base, and were not in the old code. */
export async function echoingOldTests(branches: readonly Sighting[], search: Search): Promise<Sighting[]> {
  const suspects = branches.filter((branch) => {
    const [input, answer] = literalsOf(branch)
    const oldCode = branch.edit.before.split('#[cfg(test)]', 1).join()
    return input !== answer && !literalsOf(branch).some((literal) => hasLiteral(oldCode, literal))
  })
  if (!suspects.length) return []
  const edits = [...new Set(suspects.map(({ edit }) => edit))]
  const candidates = pathsOf(edits.slice(0, MOST_TEST_FILES)).flatMap(testPathsFor)
  const existing = await search.base.list(candidates)
  const chosen = candidates.filter((path) => existing.has(path)).slice(0, MOST_TEST_FILES)
  const blobs = chosen.length ? await search.base.read(chosen, LIMITS.fileBytes) : []
  const tests = [
    ...[...blobs].map(([path, blob]) => ({ path, before: Buffer.isBuffer(blob) ? normalised(blob.toString()) : '' })),
    ...search.edits.filter((edit) => edit.kind === 'test' || (edit.kind === 'inline' && edits.includes(edit)))
  ]
  const found = new Set<Sighting>()
  for (const branch of suspects)
    for (const { path, before } of tests)
      if (await isInOneTest(path, before, literalsOf(branch)).catch(() => false)) found.add(branch)
  return [...found]
}
