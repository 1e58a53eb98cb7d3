import { hunksOf } from '../../syntax/lines.js'
import { grammarOf } from '../../weakened/paths.js'
import { onlyAddsTests } from '../../weakened/tests/read.js'
import { testsDeclaredIn, type DeclaredTest } from './declared-tests.js'
import { textOfState, type Versions } from './versions.js'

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
