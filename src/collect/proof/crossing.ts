import type { Git } from '../../sources/git/git.js'
import { indexEntries } from '../../sources/git/index-entries.js'
import type { FileState } from '../../sources/swap/disk.js'
import type { Overlay } from '../../sources/swap/swap.js'
import { belongsToTests, FIXTURES } from '../../weakened/paths.js'
import type { Versions } from './old-side.js'
import { partsOf } from './parts.js'
import { holdsOnlyTests } from './sides.js'

const GARBAGE: FileState = { bytes: Buffer.from(')]} this is not code {[(\n'), isLink: false, permissions: 0o755 }

/** What to lay over the checkout for each crossed run. */
export interface Crossing {
  readonly oldCode: Overlay
  readonly oldTests: Overlay
  readonly oldBoth: Overlay
  readonly garbage: Overlay
  /** The test files that the change does more to than add whole tests. Empty if there were no tests before. */
  readonly editedTests: readonly string[]
  readonly changesDependencies: boolean
}

const differs = (one: string, other: string): boolean =>
  one.replace(/\s+/g, ' ').trim() !== other.replace(/\s+/g, ' ').trim()
const textOf = (state: FileState | undefined): string => new TextDecoder().decode(state?.bytes)

async function onlyGainsTests(path: string, before: string, after: string): Promise<boolean> {
  if (!before) return holdsOnlyTests(path) || /\.rs$|__init__\.py$/.test(path)
  return (await import('../../weakened/tests/read.js')).onlyAddsTests(path, before, after)
}

/** Cargo would not see the tests of a new module, which the old code does not declare. */
function newModulesIn(rest: string, oldRest: string, files: readonly Versions[]): string {
  const isNew = (name: string): boolean =>
    files.some(
      ({ path, old, now }) =>
        !old && new RegExp(`\\b${name}(?:/mod)?\\.rs$`).test(path) && /#\[.*test/.test(textOf(now))
    )
  return [...rest.matchAll(/^(?:pub\S* )?mod (\w+);/gm)]
    .flatMap(([line, name = '']) => (isNew(name) && !oldRest.includes(`mod ${name}`) ? `\n${line}` : []))
    .join('')
}

export async function crossingOf(git: Git, files: readonly Versions[]): Promise<Crossing> {
  const overlay = (): Map<string, FileState | undefined> => new Map()
  const [oldCode, oldTests, oldBoth, garbage] = [overlay(), overlay(), overlay(), overlay()]
  const editedTests: string[] = []
  let [changesDependencies, hadTests] = [false, false]

  for (const { path, side, old, now } of files) {
    const hasParts = side === 'manifest' || (side === 'code' && path.endsWith('.rs'))
    const [before, after] = hasParts ? await Promise.all([old, now].map((one) => partsOf(path, textOf(one)))) : []
    const asFile = (text: string): FileState => ({ ...(now ?? old ?? GARBAGE), bytes: Buffer.from(text) })
    const changesTests = before && after ? differs(before.tests, after.tests) : side === 'tests'
    const changesRest = before && after ? differs(before.rest, after.rest) || !changesTests : side === 'code'

    if (side === 'manifest') changesDependencies ||= !changesTests || differs(before?.rest ?? '', after?.rest ?? '')
    else oldBoth.set(path, old)
    if (side === 'code' && changesRest) {
      const tests = before && after ? after.tests + newModulesIn(after.rest, before.rest, files) : ''
      oldCode.set(path, before && tests !== before.tests && (old || tests) ? asFile(before.with(tests)) : old)
      garbage.set(path, GARBAGE)
    }
    if (!changesTests || (side === 'manifest' && !now)) continue

    oldTests.set(path, before && after ? asFile(after.with(before.tests)) : old)
    if (side === 'manifest') oldBoth.set(path, oldTests.get(path))
    const [oldText, newText] = [before?.tests ?? textOf(old), after?.tests ?? textOf(now)]
    hadTests ||= oldText !== ''
    if (!(await onlyGainsTests(path, oldText, newText))) editedTests.push(path)
  }

  const isOldTest = (path: string): boolean =>
    !oldTests.has(path) && (holdsOnlyTests(path) || (belongsToTests(path) && !FIXTURES.test(path)))
  hadTests ||= editedTests.length > 0 && (await indexEntries(git, isOldTest)).length > 0
  return { oldCode, oldTests, oldBoth, garbage, editedTests: hadTests ? editedTests : [], changesDependencies }
}
