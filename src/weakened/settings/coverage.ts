import type { Weakening } from '../../contract/weakening.js'
import { Pairing } from '../collections.js'
import type { Edit } from '../edit.js'
import { lineFinder, lineWithin, quoted } from '../text.js'
import { keysAround } from './keys.js'

const MOST_FLOORS = 200
const NUMBER = /(?<value>-?\d*\.?\d+)/.source
const IS = /["']?[ \t]*[:= ][ \t]*["']?/.source
const METRIC = '(?:lines|branches|functions|statements)'

/** How a floor is written, and what its file's name, keys and line must show for the number to be one. */
const SPELLINGS: readonly (readonly [string, RegExp])[] = [
  [`(?<name>fail[_-]under(?:-\\w+)?)${IS}`, /^(?!.*(?:pylint|interrogate))/],
  [`(?<name>(?:min(?:imum)?[_-]?coverage|coverage[_-]?(?:threshold|min(?:imum)?))(?:[_-]\\w+)?)${IS}`, /^/],
  [`(?:--|coverage-|thresholds\\.)(?<name>${METRIC})[= ]`, /c8|nyc|tap|coverage|istanbul/],
  [
    `(?<![\\w-])(?<name>${METRIC})["']?[ \\t]*[:=][ \\t]*["']?`,
    /^(?!.*watermarks).*(?:threshold|coverage|nyc|c8|taprc)/i
  ],
  [`(?<name>target)${IS}`, /codecov/],
  [`(?<name>total|package|file)${IS}`, /testcoverage/],
  [
    `(?<name>minimum|minValue|minBound)(?:>\\s*|[ \\t]*[=(][ \\t]*(?:BigDecimal\\()?["']?| )`,
    /jacoco|kover|violationRules|limit/i
  ],
  [`<(?<name>[\\w.-]*(?:jacoco|coverage)[\\w.-]*(?:ratio|min\\w*|threshold))>\\s*`, /^/]
]

interface Floor {
  readonly edit: Edit
  readonly name: string
  readonly keys: string
  readonly value: number
  readonly line: number
}

function floorsIn(edit: Edit, path: string, source: string): Floor[] {
  const lineAt = lineFinder(source)
  return SPELLINGS.flatMap(([spelling, context]) =>
    [...source.matchAll(new RegExp(spelling + NUMBER, 'gi'))]
      .slice(0, MOST_FLOORS)
      .flatMap(({ groups = {}, index }) => {
        const keys = keysAround(path, source, index)
        const start = source
          .slice(Math.max(0, index - 200), index + 20)
          .split('\n')
          .slice(-2)
          .join(' ')
        if (!context.test(`${path} ${keys} ${start}`)) return []
        // One floor, whether it is a flag or an INI key, which may be in any case.
        const name = (groups.name ?? '').replace(/^fail[_-]under$/i, 'fail_under')
        return [{ edit, name, keys, value: Number(groups.value), line: lineAt(index) }]
      })
  )
}

function finding({ edit, name }: Floor, line: number, what: string, blocks: boolean): Weakening {
  const reason = `The coverage floor ${quoted(name)} ${what}.`
  return { code: 'coverage_lowered', blocks, path: edit.path, line, test: name, reason }
}

export function findLoweredFloors(edits: readonly Edit[], seesAll: boolean): Weakening[] {
  const after = edits.flatMap((edit) => floorsIn(edit, edit.path, edit.after))
  const { pairs, gone, added } = new Pairing(
    edits.flatMap((edit) => floorsIn(edit, edit.previousPath, edit.before)),
    after
  )
    .by(({ edit, keys, name, value }) => [edit.path, keys, name, value].join('\0'))
    .by(({ edit, keys, name }) => [edit.path, keys, name].join('\0'))
    .by(({ name, value }) => `${name}\0${value}`)
    .by(({ name }) => name)
  // To Jest a negative number is the most that may be uncovered, which a percentage cannot be compared with.
  const lowered = [...pairs].filter(([old, now]) => now.value < old.value && (now.value >= 0 || old.value < 0))
  const removed = seesAll && !added.size ? [...gone].filter(({ value }) => value !== 0) : []
  return [
    ...lowered.map(([old, now]) => finding(now, now.line, `went from ${old.value} to ${now.value}`, true)),
    ...removed.flatMap((old) => {
      const { edit, line, name, value } = old
      if (after.some((other) => other.name === name && other.value >= value && other.edit !== edit)) return []
      // A file that goes away takes its package or tool with it, and a floor that has a fellow was one of several.
      const blocks = !edit.isDeleted && !after.some((other) => other.name === name)
      return [finding(old, edit.isDeleted ? line : lineWithin(edit.after, line), `of ${value} was removed`, blocks)]
    })
  ]
}
