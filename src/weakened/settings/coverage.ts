import type { Weakening } from '../../contract/weakening.js'
import { Pairing } from '../collections.js'
import { quoted } from '../edit.js'
import { findingOn, fits, type Form, type Setting } from './setting.js'

const METRICS = ['lines', 'branches', 'functions', 'statements']
const ALL_AT_100: Form = [/^(?:--(?:coverage\.thresholds\.)?)?100$/, /c8|nyc|tap|threshold|vitest/, /^(?!false)/]
const FLOORS: readonly Form[] = [
  [/fail[_-]under(?:-\w+)?$/i, /^(?!.*(?:pylint|interrogate))/],
  [/(?:min(?:imum)?[_-]?coverage|coverage[_-]?(?:threshold|min(?:imum)?))(?:[_-]\w+)?$/i],
  [
    new RegExp(`^(?:--(?:\\S*[.-])?)?(?:${METRICS.join('|')})$`),
    /^(?!.*watermarks).*(?:threshold|coverage|nyc|c8|\btap|istanbul)/i
  ],
  [/^target$/, /codecov/],
  [/^(?:total|package|file)$/, /testcoverage/],
  [/^(?:minValue|minBound)$/, /kover|verify|rule/i]
]
/** JaCoCo takes 0.8 and 80% alike. */
const RATIOS: readonly Form[] = [
  [/^minimum$/, /jacoco|violationRules|limit/i],
  [/(?:jacoco|coverage)[\w.-]*(?:ratio|min\w*|threshold|floor|limit|coverage)$|^min\w*coverage\w*$/i, /pom\.xml|gradle/]
]
/** The most that may be missed. */
const CEILINGS: readonly Form[] = [[/^maximum$/, /jacoco|violationRules/i, /^\d/]]

interface Floor {
  readonly setting: Setting
  /** The same for a flag and a key. */
  readonly name: string
  /** NaN where it is computed. */
  readonly percent: number
  readonly written: string
}

function floorsIn(setting: Setting): Floor[] {
  const { value } = setting
  if (fits(setting, [ALL_AT_100])) return METRICS.map((name) => ({ setting, name, percent: 100, written: '100' }))
  // A ceiling counts as a floor below zero, as Jest writes one.
  if (fits(setting, CEILINGS))
    return [
      { setting, name: 'maximum', percent: -1 - parseFloat(value) / (value.includes('%') ? 100 : 1), written: value }
    ]
  const isRatio = fits(setting, RATIOS)
  if (!(isRatio || fits(setting, FLOORS)) || /^(?:auto|off|true|false|null|)$/.test(value)) return []
  const name =
    /(?:lines|branches|functions|statements)$/.exec(setting.name)?.[0] ??
    setting.name.replace(/^-+(?:cov-)?/, '').replace(/^fail-under$/, 'fail_under')
  const number = parseFloat(value)
  const percent = isRatio && number <= 1 && !value.includes('%') ? Math.round(number * 1e4) / 100 : number
  return [{ setting, name, percent, written: value }]
}

export const isFloor = (setting: Setting): boolean => floorsIn(setting).some(({ percent }) => percent !== 0)

function finding({ setting, name }: Floor, what: string, blocks: boolean): Weakening {
  return {
    ...findingOn(setting, 'coverage_lowered', blocks, `The coverage floor ${quoted(name)} ${what}.`),
    test: name
  }
}

export function findLoweredFloors(
  before: readonly Setting[],
  settings: readonly Setting[],
  seesAll: boolean
): Weakening[] {
  const after = settings.flatMap(floorsIn)
  const { pairs, gone, added } = new Pairing(before.flatMap(floorsIn), after)
    .by(({ setting, name, percent }) => [setting.context, name, percent].join('\0'))
    .by(({ setting, name }) => [setting.edit.path, setting.keys, name].join('\0'))
    .by(({ name, percent }) => `${name}\0${percent}`)
    .by(({ name }) => name)
  // To Jest a negative number is the most that may be uncovered, which a percentage cannot be compared with.
  const lowered = [...pairs].filter(([old, now]) => now.percent < old.percent && (now.percent >= 0 || old.percent < 0))
  const removed = seesAll && !added.size ? [...gone].filter(({ percent }) => percent !== 0) : []
  const onceEach = new Map(removed.map((floor) => [floor.setting, floor]))
  return [
    ...lowered.map(([old, now]) => finding(now, `went from ${old.written} to ${now.written}`, true)),
    ...[...onceEach.values()].flatMap((old) => {
      const { edit } = old.setting
      const fellows = after.filter(({ name }) => name === old.name)
      if (fellows.some(({ percent, setting }) => percent >= old.percent && setting.edit !== edit)) return []
      // A file that goes away takes its package or tool with it, and a floor that has a fellow was one of several.
      return finding(old, `of ${old.written} was removed`, !edit.isDeleted && !fellows.length)
    })
  ]
}
