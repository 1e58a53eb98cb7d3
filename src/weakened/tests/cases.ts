import type { Role } from './language.js'
import type { Unit } from './outline.js'
import type { Located } from './read.js'
import type { Observation } from './report.js'

/** Each string, word and number between tabs, so that a value is not found inside another. */
const valuesOf = (code: string): string =>
  (code.match(/"[^"\n]*"|'[^'\n]*'|-?[\w.]+/g) ?? []).map((value) => `\t${value.replace(/'/g, '"')}\t`).join('')

/** One case of a parametrised test, which ran before and now has a skip of its own. */
export function skippedCase(old: Unit, { file, unit }: Located): Observation | undefined {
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
