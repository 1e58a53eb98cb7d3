import type { ChangedFile } from '../../contract/change.js'
import type { Edit, Unread } from '../edit.js'
import type { Weakenings } from '../find.js'
import { compared, LIMITS, together, Unreadable, whyUnread } from '../limits.js'
import { belongsToTests, hasTestName, kindOf } from '../paths.js'
import { squeezed } from '../text.js'
import { deleted, takeEmptiedSuites } from './deleted.js'
import { takeGarbled, takeHidden } from './hidden.js'
import type { Outline } from './outline.js'
import { pairExactly, pairLoosely } from './pairing.js'
import { readTestFile, type TestFile } from './read.js'
import { weakeningsOf } from './report.js'
import { inSharedHooks } from './shared-hooks.js'
import { inPairs, newlyFocused } from './switched.js'

interface Change {
  readonly files: readonly ChangedFile[]
  readonly edits: readonly Edit[]
  /** False if a test may have moved to a file that was not read. */
  readonly seesAll: boolean
}

/** Paths to which a test file was renamed so that no runner finds it, such as `cart.test.js.bak`. */
function shelvedIn(edits: readonly Edit[]): Set<string> {
  const left = edits.filter(
    ({ path, previousPath, isDeleted }) => (isDeleted || path !== previousPath) && hasTestName(previousPath)
  )
  const contents = new Set(left.map(({ before }) => before))
  // Mocha, node:test and cargo take every file of a test folder.
  const isFound = (path: string): boolean =>
    hasTestName(path) || (!path.endsWith('.py') && /test|inline/.test(kindOf(path)))
  return new Set(
    edits.filter(({ path, after }) => after && contents.has(after) && !isFound(path)).map(({ path }) => path)
  )
}

/** What a source file holds besides its tests. */
function productCode({ code, units }: Outline): string {
  const lines = code.split('\n')
  for (const { kind, header, line, endLine } of units)
    if (kind === 'test' || (kind === 'suite' && /\btest\b/.test(header))) lines.fill('', line - 1, endLine)
  return squeezed(lines.filter((line) => !/^\s*#\[/.test(line)).join(''))
}

function compareTests(files: readonly TestFile[], change: Change, shelved: ReadonlySet<string>): Weakenings {
  const touchesOnlyTests = (): boolean => {
    const inline = files.filter(
      ({ edit, before, after }) => kindOf(edit.path) === 'inline' && productCode(before) === productCode(after)
    )
    const paths = new Set([...shelved, ...inline.map(({ edit }) => edit.path)])
    return change.files.every(({ path, previousPath = path }) => paths.has(path) || belongsToTests(previousPath))
  }
  // Tests that were hidden are taken out before loose pairing, which would match them with unrelated new ones.
  const pairing = pairExactly(files)
  const hidden = [...takeHidden(pairing, files), ...takeGarbled(pairing, files)]
  pairLoosely(pairing)
  const lost = change.seesAll ? [...takeEmptiedSuites(pairing), ...deleted(pairing, files, touchesOnlyTests)] : []
  const observations = [...inPairs(pairing, files), ...newlyFocused(pairing, files), ...hidden, ...lost]
  return { findings: [...weakeningsOf(observations), ...inSharedHooks(files)], unread: [] }
}

export async function findInTests(edits: readonly Edit[], change: Change): Promise<Weakenings> {
  const shelved = shelvedIn(change.edits)
  const deadline = performance.now() + LIMITS.totalParseMs
  const files: TestFile[] = []
  const unread: Unread[] = []
  let { seesAll } = change
  for (const edit of edits) {
    try {
      if (performance.now() > deadline)
        throw new Unreadable(`parsing the tests takes more than ${LIMITS.totalParseMs / 1000}s`)
      const isInSight = !shelved.has(edit.path) && !['other', 'ignored'].includes(kindOf(edit.path))
      const file = await readTestFile(edit, isInSight)
      if (file) files.push(file)
    } catch (error) {
      // Whatever keeps a parser from one file, the others can still be judged, and this one is named.
      unread.push({ path: edit.path, why: whyUnread(error) })
      seesAll &&= edit.isDeleted
    }
  }

  const read = files.map(({ edit }) => edit)
  return together([
    { findings: [], unread },
    compared(read, () => compareTests(files, { ...change, seesAll }, shelved))
  ])
}
