import { pathsOf } from '../../contract/change.js'
import { FIXTURES, resemblesTest, roleOf } from '../../contract/roles.js'
import type { Work } from '../../contract/work.js'
import type { Matcher } from '../../inputs/globs.js'
import { Git } from '../../sources/git/git.js'
import { indexEntries } from '../../sources/git/index-entries.js'
import { hunksOf } from '../../syntax/lines.js'
import { markChange } from '../markers/mark-change.js'
import type { MarkedBlock } from '../markers/mark-source.js'
import type { Layout, Overlay } from '../swap/lay.js'
import { keepingOne, narrowingOf, type Narrowing } from './narrowing.js'
import { hasSameSyntax } from './same-syntax.js'
import { sidesOf } from './sides.js'
import type { ChangedTestFile } from './test-files.js'
import { readVersions, textOfState, type Versions } from './versions.js'

/** One run of a proof. */
export interface Scenario {
  /** `marked` code is the new code with a marker in each changed block. */
  readonly code: 'new' | 'old' | 'garbage' | 'marked'
  readonly tests: 'new' | 'old'
  /** It leaves out the test files that the change did not touch. */
  readonly isNarrow: boolean
}

/** What a verdict needs to know of a change. */
export interface ChangeFacts {
  readonly code: readonly string[]
  /** The code differs only in comments, docstrings and layout. */
  readonly hasSameSyntax: boolean
  /** Every file of code is new, so a stale build cannot be why a test seems bent. */
  readonly onlyAddsCode: boolean
  readonly changesDependencies: boolean
  readonly testFiles: readonly ChangedTestFile[]
  /** There were tests before, and the change does more to them than add others. */
  readonly editsTests: boolean
  /** Which runs may be narrow. */
  readonly narrows: 'all' | 'last' | 'none'
  readonly blocks: readonly MarkedBlock[]
}

export interface Plan extends ChangeFacts {
  /** The first changed line of the first file of code. */
  readonly firstLine: number
  /** Every file of the new side. */
  readonly files: readonly string[]
  /** Changed files that the command writes itself. */
  readonly generated: ReadonlySet<string>
  readonly markedFiles: readonly string[]
  readonly markerFolder: string
  readonly layoutOf: (scenario: Scenario) => Layout & Narrowing
}

export interface PlanOptions {
  /** Files that the proof leaves as they are. */
  readonly isLeftOut: Matcher
  /** The command wrote it, so a marker would not last. */
  readonly isGenerated: Matcher
  readonly markerFolder: string
}

export const needsRuns = ({ code, hasSameSyntax, testFiles, editsTests }: ChangeFacts): boolean =>
  editsTests || (code.length > 0 && (!hasSameSyntax || testFiles.length > 0))

async function haveSameSyntax(code: readonly Versions[]): Promise<boolean> {
  for (const file of code) if (!(await hasSameSyntax(file))) return false
  return code.length > 0
}

export async function planProof(
  git: Git,
  work: Work,
  { isLeftOut, isGenerated, markerFolder }: PlanOptions
): Promise<Plan> {
  const versions = await readVersions(git, work, isLeftOut)
  const sides = await sidesOf(versions)
  const { overlays, testFiles } = sides
  // A reviewer is sent to the first of them, so one that still exists comes before the others.
  const code = sides.code.toSorted((one, other) => Number(!one.now) - Number(!other.now))
  const changed = new Set(pathsOf(versions))
  const untouched = pathsOf(await indexEntries(git, (path) => !changed.has(path)))
  const holdsTests = (path: string): boolean =>
    resemblesTest(path) && /test|helper/.test(roleOf(path)) && !FIXTURES.test(path)
  const hadTests = sides.hadTests || untouched.some(holdsTests)

  const hasTestToKeep = testFiles.some(({ isShared, after }) => after.tests.length > 0 || (!isShared && after.text))
  const ofChanged = narrowingOf(
    git.root,
    untouched.filter((path) => !isLeftOut(path)),
    testFiles
  )
  const narrowing = ofChanged && (hasTestToKeep ? ofChanged : keepingOne(git.root, ofChanged, pathsOf(code)))
  const generated = new Set(pathsOf(versions).filter(isGenerated))
  const marked = await markChange(
    versions.filter(({ path }) => !generated.has(path)),
    sides,
    markerFolder
  )

  const overlayOf = ({ code, tests }: Scenario): Overlay => {
    if (tests === 'old') return code === 'old' ? overlays.oldBoth : overlays.oldTests
    return { new: new Map(), old: overlays.oldCode, garbage: overlays.garbage, marked: marked.overlay }[code]
  }
  return {
    code: pathsOf(code),
    firstLine: hunksOf(textOfState(code[0]?.old), textOfState(code[0]?.now))[0]?.line ?? 1,
    hasSameSyntax: await haveSameSyntax(code),
    onlyAddsCode: code.every(({ old }) => !old),
    changesDependencies: sides.changesDependencies,
    testFiles,
    editsTests: hadTests && testFiles.some(({ isEdited }) => isEdited),
    narrows: !narrowing ? 'none' : hasTestToKeep ? 'all' : 'last',
    blocks: marked.blocks,
    files: [...untouched, ...pathsOf(versions.filter(({ now }) => now))],
    generated,
    markerFolder,
    markedFiles: [...marked.overlay.keys()],
    layoutOf: (scenario) => ({ overlay: overlayOf(scenario), aside: [], ...(scenario.isNarrow && narrowing) })
  }
}
