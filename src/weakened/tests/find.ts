import { pathsOf } from '../../contract/change.js'
import { roleOf } from '../../contract/roles.js'
import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import { isOnlyForTests } from '../../syntax/rust.js'
import { quoted, squeezed, type Edit, type Search } from '../edit.js'
import { compared, eachRead } from '../limits.js'
import { kindOf } from '../paths.js'
import { deleted, takeEmptiedSuites } from './deleted.js'
import { noLongerFound, weighedBySettings } from './found.js'
import { takeGarbled, takeHidden } from './hidden.js'
import type { FindingRule } from './language.js'
import type { Outline, Unit } from './outline.js'
import { pairExactly, pairLoosely } from './pairing.js'
import { readTestFile, type TestFile } from './read.js'
import { hollowFromTheStart, inPairs, inSharedHooks, newlyFocused } from './switched.js'

export interface Observation {
  readonly code: WeakeningCode
  readonly file: TestFile
  readonly on: Unit
  readonly line: number
  /** What follows the test's name in the sentence. */
  readonly what: string
  readonly blocks?: boolean
  /** A setting by which the project may have changed the rule that this goes by. */
  readonly setting?: RegExp
  readonly holdsUnder?: FindingRule['holdsUnder']
}

function subjectOf({ kind, title }: Unit): string {
  return kind === 'file' ? 'Every test in the file' : `The ${kind === 'suite' ? 'suite' : 'test'} ${quoted(title)}`
}

/** The tests of a suite all observe the suite's switch, which is one finding. */
function weakeningsOf(observations: readonly Observation[]): Weakening[] {
  const findings = new Map<string, Weakening>()
  for (const {
    code,
    file,
    on,
    line,
    what,
    blocks = code !== 'test_loosened' && code !== 'test_hollow'
  } of observations) {
    const { path } = file.edit
    const key = [code, path, on.title, on.line].join('\0')
    const test = on.kind === 'file' ? null : on.title
    if (!findings.has(key)) findings.set(key, { code, blocks, path, line, test, reason: `${subjectOf(on)} ${what}.` })
  }
  return [...findings.values()]
}

/** Git shows a test file that was renamed out of sight, as to `cart.test.js.bak`, as one deleted and another added. */
function withShelved(tests: readonly Edit[], all: readonly Edit[]): Edit[] {
  const others = all.filter((edit) => !edit.before && edit.after && !tests.includes(edit))
  return tests.map((edit) => {
    const copy = edit.isDeleted && others.find(({ after }) => after === edit.before)
    return copy ? { ...edit, path: copy.path, after: copy.after, isDeleted: false } : edit
  })
}

/** What a source file holds besides its tests. */
function productCode({ code, units }: Outline): string {
  const lines = code.split('\n')
  for (const { kind, header, line, endLine } of units)
    if (kind === 'test' || (kind === 'suite' && isOnlyForTests(header))) lines.fill('', line - 1, endLine)
  return squeezed(lines.filter((line) => !/^\s*#\[/.test(line)).join(''))
}

function compareTests(files: readonly TestFile[], search: Search, seesAll: boolean): Observation[] {
  const touchesOnlyTests = (): boolean => {
    const inline = files.filter(
      ({ edit, before, after }) => kindOf(edit.path) === 'inline' && productCode(before) === productCode(after)
    )
    const paths = new Set(inline.map(({ edit }) => edit.path))
    const searched = new Set(files.flatMap(({ edit }) => (edit.kind === 'test' ? edit.previousPath : [])))
    const isTestOrHelper = (path: string): boolean => ['test', 'helper'].includes(roleOf(path, searched.has(path)))
    return search.files.every(({ path, previousPath = path }) => paths.has(path) || isTestOrHelper(previousPath))
  }
  // Tests that were hidden are taken out before loose pairing, which would match them with unrelated new ones.
  const pairing = pairExactly(files)
  const hidden = [...takeHidden(pairing, files), ...takeGarbled(pairing, files)]
  pairLoosely(pairing)
  const lost = seesAll ? [...takeEmptiedSuites(pairing), ...deleted(pairing, files, touchesOnlyTests)] : []
  return [
    ...inPairs(pairing, files),
    ...noLongerFound(pairing, files, search.edits),
    ...newlyFocused(pairing, files),
    ...hidden,
    ...lost,
    ...(seesAll ? hollowFromTheStart(pairing, pathsOf(search.files)) : []),
    ...inSharedHooks(files)
  ]
}

export async function findInTests(edits: readonly Edit[], search: Search): Promise<Weakening[]> {
  const files = await eachRead(withShelved(edits, search.edits), search.unread, readTestFile)
  const observations = compared(files, search.unread, (some, isAlone) =>
    compareTests(some, search, !isAlone && search.seesAll('test', 'inline'))
  )
  return weakeningsOf(await weighedBySettings(observations, search))
}
