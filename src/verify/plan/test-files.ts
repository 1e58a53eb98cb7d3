import { hunksOf } from '../../syntax/lines.js'
import { lineFinder } from '../../weakened/edit.js'
import { LIMITS } from '../../weakened/limits.js'
import { grammarOf, type Grammar } from '../../weakened/paths.js'
import type { Unit } from '../../weakened/tests/outline.js'
import { lineage, onlyAddsTests, readOutline } from '../../weakened/tests/read.js'
import { textOfState, type Versions } from './versions.js'

/** A test, as one side of its file declares it. */
export interface DeclaredTest {
  /** With the names of its suites. */
  readonly title: string
  readonly suites: readonly string[]
  /** What a runner may call it. `ANY_TEXT` stands for what only a run knows, such as a parameter. */
  readonly names: readonly string[]
  /** Its decorators count. */
  readonly line: number
  readonly text: string
}

/** A changed file of the tests, or a file that holds tests or their settings beside something else. */
export interface ChangedTestFile {
  readonly path: string
  /** Other files' tests may depend on it: it is a helper, a fixture or a setting. */
  readonly isShared: boolean
  /** The change does more to it than add whole tests. */
  readonly isEdited: boolean
  readonly before: TestsOnSide
  readonly after: TestsOnSide
}

export interface TestsOnSide {
  readonly text: string
  readonly tests: readonly DeclaredTest[]
}

export const ANY_TEXT = '\0'
const PLACEHOLDER = /\$\{[^}]*\}|\$[\w.#]+|%[psdifjoO#$]|\{\w*\}/g

function namesOf({ name, header, signature }: Unit, grammar: Grammar): string[] {
  if (grammar === 'java') return [name, ...(/@DisplayName\(\s*"([^"]+)"/.exec(header)?.slice(1) ?? [])]
  if (grammar !== 'tsx' && grammar !== 'typescript') return [name]
  const isLiteral = signature.endsWith('"') && !/['"`] *\+|\+ *['"`]/.test(name)
  return [name, isLiteral ? name.replace(PLACEHOLDER, ANY_TEXT) : ANY_TEXT]
}

/** None for a language that is not known, or a file that is past a limit. */
export async function testsDeclaredIn(path: string, text: string): Promise<DeclaredTest[]> {
  const grammar = grammarOf(path)
  if (!grammar || !text || text.length > LIMITS.fileBytes) return []
  const { code = '', units = [] } = (await readOutline(grammar, text).catch(() => undefined)) ?? {}
  const [lineAt, lines] = [lineFinder(code), text.split('\n')]
  return units
    .filter(({ kind }) => kind === 'test')
    .map((unit) => ({
      title: unit.title,
      suites: lineage(unit)
        .slice(1, -1)
        .map(({ name }) => name),
      names: namesOf(unit, grammar),
      line: lineAt(unit.start),
      text: lines.slice(lineAt(unit.start) - 1, unit.endLine).join('\n')
    }))
}

export const lastLineOfTest = ({ line, text }: DeclaredTest): number => line + text.split('\n').length - 1

/** The tests that the change added or edited. */
export function changedTestsOf({ before, after }: ChangedTestFile): DeclaredTest[] {
  const known = new Set(before.tests.map(({ text }) => text))
  return after.tests.filter(({ text }) => !known.has(text))
}

/** All test files of a Go package share their declarations, so an edit outside a test may reach any of them. */
function editsSharedGo(before: TestsOnSide, after: TestsOnSide): boolean {
  const outside = ({ text, tests }: TestsOnSide): string =>
    tests.reduce((rest, test) => rest.replace(test.text, ''), text).replace(/^import (?:\([^)]*\)|.*)|\/\/.*/gm, '')
  return hunksOf(outside(before), outside(after)).some(({ removed }) => /\w/.test(removed.join('')))
}

/** `parts` are the tests of each side, where the file holds something else too. */
export async function changedTestFile(
  { path, role, old, now }: Versions,
  parts: readonly string[] = [old, now].map(textOfState)
): Promise<ChangedTestFile> {
  const sideOf = async (text: string): Promise<TestsOnSide> => ({ text, tests: await testsDeclaredIn(path, text) })
  const [before, after] = [await sideOf(textOfState(old)), await sideOf(textOfState(now))]
  const holdsTests =
    (role === 'test' || role === 'code') && (!grammarOf(path) || before.tests.length + after.tests.length > 0)
  const [oldPart = '', newPart = ''] = parts
  const onlyGains = oldPart
    ? await onlyAddsTests(path, oldPart, newPart)
    : holdsTests || /\.rs$|__init__\.py$/.test(path)
  const isShared = !holdsTests || (path.endsWith('.go') && editsSharedGo(before, after))
  return { path, isShared, isEdited: !onlyGains, before, after }
}
