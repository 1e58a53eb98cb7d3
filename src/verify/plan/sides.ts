import { isOfTests } from '../../contract/roles.js'
import { mayHoldRustTests } from '../../syntax/rust.js'
import type { FileState } from '../swap/disk.js'
import type { Overlay } from '../swap/lay.js'
import { changesDependencies, type ManifestChange } from './dependencies.js'
import { partsOf } from './parts.js'
import { changedTestFile, type ChangedTestFile } from './test-files.js'
import { textOfState, type Versions } from './versions.js'

const GARBAGE: FileState = { bytes: Buffer.from(')]} this is not code {[(\n'), isLink: false, permissions: 0o755 }

/** A change, taken apart into its code and its tests. */
export interface ChangeSides {
  /** What to lay over the checkout to get the old code, the old tests, both, or garbage in place of the new code. */
  readonly overlays: Readonly<Record<'oldCode' | 'oldTests' | 'oldBoth' | 'garbage', Overlay>>
  readonly code: readonly Versions[]
  readonly testFiles: readonly ChangedTestFile[]
  readonly changesDependencies: boolean
  /** Some of the changed tests, or their settings, were there before. */
  readonly hadTests: boolean
}

const differs = (one: string, other: string): boolean =>
  one.replace(/\s+/g, ' ').trim() !== other.replace(/\s+/g, ' ').trim()

/** Cargo would not see the tests of a new module, which the old code does not declare. */
function newModulesIn(rest: string, oldRest: string, files: readonly Versions[]): string {
  const isNew = (name: string): boolean =>
    files.some(
      ({ path, old, now }) =>
        !old && new RegExp(`\\b${name}(?:/mod)?\\.rs$`).test(path) && mayHoldRustTests(textOfState(now))
    )
  return [...rest.matchAll(/^(?:pub\S* )?mod (\w+);/gm)]
    .flatMap(([line, name = '']) => (isNew(name) && !new RegExp(`\\bmod ${name}\\b`).test(oldRest) ? `\n${line}` : []))
    .join('')
}

/** What one file adds to the sides. A key that is absent leaves the file as it is in that overlay. */
interface Share {
  readonly oldCode?: { state: FileState | undefined }
  readonly oldTests?: { state: FileState | undefined; parts?: readonly string[] }
  readonly manifest?: ManifestChange
}

async function shareOf(file: Versions, files: readonly Versions[]): Promise<Share> {
  const { path, role, old, now } = file
  if (isOfTests(role)) return { oldTests: { state: old } }
  if (role === 'code' && !path.endsWith('.rs')) return { oldCode: { state: old } }

  const [before, after] = [await partsOf(path, textOfState(old)), await partsOf(path, textOfState(now))]
  const asFile = (text: string): FileState => ({ ...(now ?? old ?? GARBAGE), bytes: Buffer.from(text) })
  const changesTests = differs(before.tests, after.tests) && (role === 'code' || now !== undefined)
  const oldTests = changesTests
    ? { state: asFile(after.with(before.tests)), parts: [before.tests, after.tests] }
    : undefined
  if (role === 'manifest') return { oldTests, manifest: { path, before: before.rest, after: after.rest } }
  if (changesTests && !differs(before.rest, after.rest)) return { oldTests }
  const tests = after.tests + newModulesIn(after.rest, before.rest, files)
  return { oldTests, oldCode: { state: tests !== before.tests && (old || tests) ? asFile(before.with(tests)) : old } }
}

export async function sidesOf(files: readonly Versions[]): Promise<ChangeSides> {
  const overlay = (): Map<string, FileState | undefined> => new Map()
  const overlays = { oldCode: overlay(), oldTests: overlay(), oldBoth: overlay(), garbage: overlay() }
  const [code, testFiles, manifests]: [Versions[], ChangedTestFile[], ManifestChange[]] = [[], [], []]
  let hadTests = false
  for (const file of files) {
    const { path, old } = file
    const { oldCode, oldTests, manifest } = await shareOf(file, files)
    if (manifest) manifests.push(manifest)
    if (!manifest || oldTests) overlays.oldBoth.set(path, manifest ? oldTests?.state : old)
    if (oldCode) {
      code.push(file)
      overlays.oldCode.set(path, oldCode.state)
      overlays.garbage.set(path, GARBAGE)
    }
    if (oldTests) {
      testFiles.push(await changedTestFile(file, oldTests.parts))
      overlays.oldTests.set(path, oldTests.state)
      hadTests ||= (oldTests.parts?.[0] ?? textOfState(old)) !== ''
    }
  }
  return { overlays, code, testFiles, changesDependencies: changesDependencies(manifests), hadTests }
}
