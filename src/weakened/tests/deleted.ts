import { groupBy } from '../../contract/lists.js'
import type { Pairing } from '../collections.js'
import { lineWithin } from '../edit.js'
import type { Outline, Unit } from './outline.js'
import { isExecuted, lineage, runs, type Located, type TestFile } from './read.js'
import type { Observation } from './find.js'

/** `test_empty_list`, `TestEmptyList` and "empty list" are one title. */
const essenceOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '')
    .replace(/^test/, '')

/** How often each title stands in a string or as a name, other than in a test's title or in a test that is gone. */
function mentionsIn(outlines: readonly Outline[], isGone: (unit: Unit) => boolean): Map<string, number> {
  const mentions = new Map<string, number>()
  const add = (name: string, amount: number): unknown => {
    const essence = essenceOf(name)
    return mentions.set(essence, (mentions.get(essence) ?? 0) + amount)
  }
  for (const { code, units } of outlines) {
    const lines = code.split('\n')
    for (const { line, endLine } of units.filter(isGone)) lines.fill('', line - 1, endLine)
    for (const [text] of lines.join('\n').matchAll(/"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|\w+/g)) add(text, 1)
    for (const unit of units) if (unit.kind === 'test' && !isGone(unit)) add(unit.name, -1)
  }
  return mentions
}

/** Takes the tests of a suite that is still there with nothing in it, or of a test that is, out of those that are gone. */
export function takeEmptiedSuites({ gone }: Pairing<Located>): Observation[] {
  const ran = [...gone].filter(({ unit }) => runs(unit))
  return [...groupBy(ran, ({ file }) => file)].flatMap(([file, tests]) => {
    const titled = groupBy(file.after.units, ({ title }) => title)
    return tests.flatMap((test): Observation[] => {
      const holder = lineage(test.unit)
        .slice(1)
        .map(({ title }) => titled.get(title) ?? [])
        .find((units) => units.length > 0 && units.every(({ isHollow }) => isHollow))?.[0]
      if (!holder) return []
      gone.delete(test)
      return [{ code: 'test_emptied', file, on: holder, line: holder.line, what: 'now checks nothing' }]
    })
  })
}

/** Where each unit would be now: after the last test before it that is still in the file. */
function linesNow({ edit, before, after }: TestFile, kept: ReadonlyMap<Unit, Located>): Map<Unit, number> {
  const lastLine = lineWithin(edit.after, Infinity)
  let next: number | undefined
  return new Map(
    before.units.map((unit) => {
      const line = edit.isDeleted ? unit.line : Math.min(lastLine, next ?? unit.line)
      const now = kept.get(unit)
      if (now?.file.after === after) next = now.unit.endLine + 1
      return [unit, line]
    })
  )
}

/** The tests that are gone, if there are fewer on balance. */
export function deleted(
  { gone, added, pairs }: Pairing<Located>,
  files: readonly TestFile[],
  touchesOnlyTests: () => boolean
): Observation[] {
  const gained = [...added].filter(({ unit }) => runs(unit)).length
  const missing = [...gone].filter(({ unit }) => isExecuted(unit))
  if (missing.length <= gained) return []
  const goneUnits = new Set([...gone].map(({ unit }) => unit))
  const mentionsOn = (side: 'before' | 'after'): Map<string, number> =>
    mentionsIn(
      files.map((file) => file[side]),
      (unit) => goneUnits.has(unit)
    )
  const [before, after] = [mentionsOn('before'), mentionsOn('after')]
  // A title that turns up anew has become a row in a table of cases, or the argument of a wrapper.
  const survives = (essence: string): boolean =>
    essence !== '' && (after.get(essence) ?? 0) > Math.max(0, before.get(essence) ?? 0)
  const lost = missing.filter(({ unit }) => !survives(essenceOf(unit.name)))
  if (lost.length <= gained) return []

  const holdsLost = new Set(lost.flatMap(({ unit }) => lineage(unit)))
  const isRewritten = [...pairs].some(
    ([old, now]) =>
      !holdsLost.has(old.unit) &&
      runs(now.unit) &&
      (old.unit.body !== now.unit.body || casesOf(old.unit) !== casesOf(now.unit))
  )
  const blocks = !gained && lost.length === missing.length && !isRewritten && touchesOnlyTests()
  const surviving = missing.filter(({ unit }) => survives(essenceOf(unit.name)))
  const holdsKept = new Set([...pairs.keys(), ...surviving].flatMap(({ unit }) => lineage(unit)))
  const kept = new Map([...pairs].map(([old, now]) => [old.unit, now]))
  return [...groupBy(lost, ({ file }) => file)].flatMap(([file, tests]) => {
    const remaining = new Set(
      file.after.units.flatMap(({ kind, title }) => (kind === 'file' && file.edit.isDeleted ? [] : title))
    )
    const isWhollyGone = (unit: Unit): boolean => !holdsKept.has(unit) && !remaining.has(unit.title)
    const units = new Set(tests.map(({ unit }) => lineage(unit).findLast(isWhollyGone) ?? unit))
    const lines = linesNow(file, kept)
    return [...units].map((on): Observation => ({
      code: 'tests_deleted',
      file,
      on,
      line: lines.get(on) ?? 1,
      what: 'was deleted',
      blocks
    }))
  })
}

/** Cases of a parametrised test stand before its body. */
function casesOf({ header, name }: Unit): string {
  return header.replace(name, '').replace(/\W+/g, '')
}
