import { isUtf8 } from 'node:buffer'
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { sizeOf } from '../../sources/files.js'
import { hunksOf } from '../../syntax/lines.js'
import { LIMITS } from '../../weakened/limits.js'
import { grammarOf } from '../../weakened/paths.js'
import { lastLineOfTest } from '../plan/declared-tests.js'
import type { ChangeSides } from '../plan/sides.js'
import { changedTestsOf } from '../plan/test-files.js'
import { textOfState, type Versions } from '../plan/versions.js'
import type { FileState } from '../swap/disk.js'
import type { Overlay } from '../swap/lay.js'
import type { Marker } from './language.js'
import { markSource, type MarkedBlock } from './mark-source.js'

/** Enough that one of them runs, though others are skipped. */
const MOST_CONTROLS = 10

/** The changed code and tests with their markers, each of which creates its number in `folder` when it first runs. */
export async function markChange(
  files: readonly Versions[],
  { code, testFiles }: ChangeSides,
  folder: string
): Promise<{ overlay: Overlay; blocks: MarkedBlock[] }> {
  const hunks = new Map(
    code.flatMap(({ path, old, now }) =>
      grammarOf(path) ? [[path, hunksOf(textOfState(old), textOfState(now))] as const] : []
    )
  )
  const removed = new Set([...hunks.values()].flat().flatMap((hunk) => hunk.removed.map((line) => line.trim())))
  let count = 0
  const nextMarker = (): Marker => ({ id: ++count, file: join(folder, String(count)) })

  const [overlay, blocks] = [new Map<string, FileState>(), [] as MarkedBlock[]]
  // Code comes first, since a control is of use only beside a marked block.
  for (const { path, now } of files.toSorted(
    (one, other) => Number(hunks.has(other.path)) - Number(hunks.has(one.path))
  )) {
    if (!now || now.isLink || now.bytes.length > LIMITS.fileBytes || !isUtf8(now.bytes)) continue
    const lines = (hunks.get(path) ?? []).flatMap(({ line, added }) =>
      added.map((text, at) => ({ line: line + at, text }))
    )
    const testFile = testFiles.find((file) => file.path === path)
    const tests = testFile ? [...changedTestsOf(testFile), ...testFile.after.tests].slice(0, MOST_CONTROLS) : []
    if (!lines.length && !(tests.length && blocks.length)) continue
    const marked = await markSource({
      path,
      source: now.bytes.toString(),
      added: new Set(lines.map(({ line }) => line)),
      moved: new Set(lines.flatMap(({ line, text }) => (removed.has(text.trim()) ? line : []))),
      controls: tests.map((test) => [test.line, lastLineOfTest(test)]),
      nextMarker
    })
    if (!marked?.blocks.length) continue
    overlay.set(path, { ...now, bytes: Buffer.from(marked.text) })
    blocks.push(...marked.blocks)
  }
  return { overlay, blocks }
}

export const firedIn = (folder: string): Set<number> => new Set(readdirSync(folder).map(Number))

/** Every marker names its folder, and a compiler keeps that text. */
export const holdsMarker = (file: string, folder: string): boolean =>
  sizeOf(file) !== undefined && readFileSync(file).includes(basename(folder))
