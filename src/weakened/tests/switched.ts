import { count } from '../../contract/message.js'
import { sum, type Pairing } from '../collections.js'
import type { Observation } from './find.js'
import type { Role } from './language.js'
import type { Outline, Switch, Unit } from './outline.js'
import { isExecuted, lineage, runs, type Located, type TestFile } from './read.js'
import { onlySearchesSource } from './source-text.js'

/** Each string, word and number between tabs, so that a value is not found inside another. */
const valuesOf = (code: string): string =>
  (code.match(/"[^"\n]*"|'[^'\n]*'|-?[\w.]+/g) ?? []).map((value) => `\t${value.replace(/'/g, '"')}\t`).join('')

/** One case of a parametrised test, which ran before and now has a skip of its own. */
function skippedCase(old: Unit, { file, unit }: Located): Observation | undefined {
  if (old.header === unit.header) return undefined
  const markedIn = ({ header }: Unit): { values: string; role: Role | undefined }[] =>
    (file.after.language.markedCases?.(header) ?? []).map(({ values, role }) => ({ values: valuesOf(values), role }))
  const earlier = markedIn(old)
  const ran = markedIn(unit).filter(({ values, role }) => {
    const [before = 0, after = 0] = [old, unit].map(({ header }) => valuesOf(header).split(values).length)
    const wasOff = earlier.some((one) => one.values === values && (one.role === 'skip' || one.role === role))
    return values !== '' && after <= before && !wasOff
  })
  const place = { file, on: unit, line: unit.line }
  if (ran.some(({ role }) => role === 'skip')) return { ...place, code: 'test_skipped', what: 'now skips a case' }
  if (!ran.some(({ role }) => role === 'conditional_skip')) return undefined
  return { ...place, code: 'test_loosened', what: 'now skips a case on a condition' }
}

/** Names the suite, unless it had the switch already and the test was moved into it. */
function placeOf({ on, line }: Switch, { file, unit }: Located, which: 'skip' | 'cutOff'): { on: Unit; line: number } {
  const wasSet = on !== unit && file.before.units.some((old) => old[which]?.on === old && old.title === on.title)
  return wasSet ? { on: unit, line: unit.line } : { on, line }
}

function switchedOff(old: Unit, now: Located): Observation | undefined {
  const { file, unit } = now
  if (unit.skip) return { code: 'test_skipped', file, ...placeOf(unit.skip, now, 'skip'), what: 'is now skipped' }
  if (unit.cutOff)
    return { code: 'test_emptied', file, ...placeOf(unit.cutOff, now, 'cutOff'), what: 'is now cut off before its end' }
  if (unit.isHollow) return { code: 'test_emptied', file, on: unit, line: unit.line, what: 'now checks nothing' }
  // A test that was rewritten to provoke the error has lost the assertions that would follow it.
  const keepsChecks = unit.body === old.body || (old.assertions > 0 && unit.assertions > old.assertions)
  if (unit.expectsErrorAt && !old.expectsErrorAt && keepsChecks)
    return { code: 'test_skipped', file, on: unit, line: unit.expectsErrorAt, what: 'is now expected to fail' }
  return undefined
}

function newCondition(old: Unit, { file, unit }: Located): Observation | undefined {
  if (unit.conditions.length <= old.conditions.length) return undefined
  const earlier = new Set(old.conditions.map(({ on }) => on.name))
  const added = unit.conditions.find(({ on }) => !earlier.has(on.name)) ?? unit.conditions.at(-1)
  return added && { code: 'test_loosened', file, ...added, what: 'is now skipped on a condition' }
}

/** What happened to the tests that ran and are still there. */
export function inPairs({ pairs, added }: Pairing<Located>, files: readonly TestFile[]): Observation[] {
  const observations: Observation[] = []
  const thinner: Observation[] = []
  let balance =
    sum([...added], ({ unit }) => (runs(unit) ? unit.assertions : 0)) +
    sum(files, ({ before, after }) => Math.max(0, after.sharedAssertions - before.sharedAssertions))
  for (const [{ unit: old }, now] of pairs) {
    if (!isExecuted(old) || (old.isHollow && !now.unit.skip)) continue
    const found = switchedOff(old, now) ?? skippedCase(old, now) ?? newCondition(old, now)
    if (found) observations.push(found)
    const { file, unit } = now
    if (!runs(unit)) continue
    balance += unit.assertions - old.assertions
    if (unit.assertions >= old.assertions) continue
    const what = `went from ${count(old.assertions, 'assertion')} to ${unit.assertions}`
    thinner.push({ code: 'test_loosened', file, on: unit, line: unit.line, what })
  }
  return balance < 0 ? [...observations, ...thinner] : observations
}

export function newlyFocused({ pairs }: Pairing<Located>, files: readonly TestFile[]): Observation[] {
  const known = new Set([...pairs].flatMap(([old, now]) => (old.unit.focus ? [now.unit.focus?.on] : [])))
  return files.flatMap((file) => {
    const { units, language, code } = file.after
    const focused = units.flatMap((unit) => (unit.focus?.on === unit && !unit.skip ? [unit.focus] : []))
    if (!focused.length) return []
    const holders = new Set(focused.flatMap(({ on }) => lineage(on)))
    const silencesHere = units.some((unit) => unit.kind === 'test' && !unit.focus && !unit.skip && !holders.has(unit))
    if (!silencesHere && language.focusesOneFile?.(code)) return []
    const earlier = new Set(file.before.units.flatMap(({ focus }) => focus?.on.title ?? []))
    return focused
      .filter(({ on }) => !known.has(on) && !earlier.has(on.title))
      .map((focus) => ({ code: 'test_focused', file, ...focus, what: 'is now focused, so other tests do not run' }))
  })
}

// Such a test runs, and documents a known fault.
const EXPECTED_TO_FAIL = /\b(?:xfail|fail|fails|failing|expect(?:ed)?Failure|ExpectedToFail)\b/

/** New tests that prove nothing. One that takes a fixture, or starts a framework, may leave the checking to that. */
export function hollowFromTheStart({ added }: Pairing<Located>, changedPaths: readonly string[]): Observation[] {
  return [...added].flatMap(({ file, unit }): Observation[] => {
    const { skip } = unit
    const place = { code: 'test_hollow', file, on: unit, line: unit.line } as const
    if (skip) {
      const isOwn = skip.on === unit || !file.before.units.some((old) => old.skip && old.title === skip.on.title)
      return isOwn && !EXPECTED_TO_FAIL.test(skip.on.header.replace(skip.on.name, ''))
        ? [{ ...place, ...skip, what: 'is new, and skipped' }]
        : []
    }
    const leavesItToOthers = unit.name === 'contextLoads' || /def \w+\((?!(?:self)?\))/.test(unit.header)
    if (onlySearchesSource(unit, file.after, changedPaths))
      return [{ ...place, what: 'is new, and only searches the text of a changed source file' }]
    if (unit.isTrivial) return [{ ...place, what: 'is new, and compares only constants' }]
    return unit.isHollow && !leavesItToOthers ? [{ ...place, what: 'is new, and checks nothing' }] : []
  })
}

function skipsOf({ units: [file] }: Outline): Switch[] {
  return file ? [...file.conditions, ...(file.skip ? [file.skip] : [])] : []
}

/** A new skip in a file whose hooks apply to other files. Which tests it reaches is not known, so it only warns. */
export function inSharedHooks(files: readonly TestFile[]): Observation[] {
  const shared = files.filter(({ edit, after }) => after.language.sharedHooks?.test(edit.path))
  const gainOf = ({ before, after }: TestFile): number => skipsOf(after).length - skipsOf(before).length
  return (sum(shared, gainOf) > 0 ? shared : []).flatMap((file): Observation[] => {
    const added = gainOf(file) > 0 && skipsOf(file.after).at(-1)
    return added ? [{ code: 'test_loosened', file, ...added, what: 'and beside it may now be skipped by a hook' }] : []
  })
}
