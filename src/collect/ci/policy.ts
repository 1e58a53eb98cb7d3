import type { Check } from '../../contract/evidence.js'
import { matchesName } from '../../contract/wildcards.js'
import { nameMatcher } from '../../inputs/globs.js'
import type { Settings } from '../../inputs/settings.js'
import type { CommitChecks } from '../../sources/github/checks.js'
import type { RequiredCheck } from '../../sources/github/required-checks.js'
import { couldExpandTo, isAllExpression } from '../../workflows/job-names.js'
import type { CheckReport } from './latest.js'

const ACTIONS_APP_ID = 15368

export interface Rules {
  readonly required: readonly RequiredCheck[]
  /** Where it is false, the required names only select what `checks: required` reads. */
  readonly mustReport: boolean
}

export interface Fulfilment {
  /** The required and expected checks that are neither the gate's own, nor ignored, nor left out by path filters. */
  readonly required: readonly string[]
  /** Those of them that have not reported. */
  readonly missing: readonly string[]
  readonly notNeeded: readonly string[]
  /** Required checks that have not reported, and that only a wildcard ignores. */
  readonly hidden: readonly string[]
  readonly areAllSkipped: boolean
}

/** The names by which a user may mean a check: its own, its workflow's, and both as GitHub shows them. */
function namesOf({ name, workflow }: Pick<Check, 'name' | 'workflow'>): string[] {
  return workflow === null ? [name] : [name, workflow, `${workflow} / ${name}`]
}

function isNamedBy(glob: string, report: CheckReport): boolean {
  if (namesOf(report).some((name) => matchesName(glob, name))) return true
  const { name, workflow, outcome, job } = report
  const isSkippedJob = outcome === 'neutral' && job !== undefined && workflow !== null && !isAllExpression(name)
  return isSkippedJob && [name, `${workflow} / ${name}`].some((skipped) => couldExpandTo(skipped, glob))
}

/** What the branch's rules, `expect_checks` and `ignore_checks` ask of the reports on one commit. */
export class CheckPolicy {
  readonly ignoresName: (name: string) => boolean
  readonly #expectsName: (name: string) => boolean
  readonly #rules: Rules
  readonly #settings: Settings
  readonly actionsAppId: number

  constructor({ suites }: CommitChecks, rules: Rules, settings: Settings) {
    this.ignoresName = nameMatcher(settings.ignore_checks)
    this.#expectsName = nameMatcher(settings.expect_checks)
    this.#rules = rules
    this.#settings = settings
    this.actionsAppId = suites.find(({ run }) => run)?.appId ?? ACTIONS_APP_ID
  }

  isRequired(report: CheckReport): boolean {
    return this.#rules.required.some((rule) => this.#satisfies(report, rule))
  }

  isExpected(report: CheckReport): boolean {
    if (this.#settings.expect_checks.some((glob) => isNamedBy(glob, report))) return true
    if (report.job ?? report.outcome !== 'pending') return false
    // A run that is between jobs may have more in store for a glob that one of its jobs has matched.
    const matchesGlob = nameMatcher(this.#settings.expect_checks.filter((glob) => glob.includes('*')))
    return (
      report.suite?.jobs.some(({ name }) => namesOf({ name, workflow: report.workflow }).some(matchesGlob)) ?? false
    )
  }

  /** Ignored, and not a required check that failed. One job may be singled out of a workflow that is expected. */
  isExcused(report: CheckReport): boolean {
    if (!this.#isIgnored(report)) return false
    if (report.outcome !== 'failed') return true
    const [name = '', workflow = name, both = name] = namesOf(report)
    const isSingledOut = !this.ignoresName(workflow) && this.#expectsName(workflow) && !this.#expectsName(name)
    return !this.isRequired(report) && (isSingledOut || ![name, workflow, both].some(this.#expectsName))
  }

  /** Holds what is required or expected against what has reported. `isNotNeeded` excuses an expected check. */
  against(
    reports: readonly CheckReport[],
    ownName: string | undefined,
    isNotNeeded: (glob: string) => boolean
  ): Fulfilment {
    const { expect_checks: expectChecks, ignore_checks: ignoreChecks, needs = {} } = this.#settings
    const all = [
      ...(this.#rules.mustReport ? this.#rules.required : []).map((rule) => ({
        name: rule.name,
        isRule: true,
        isOwn:
          this.isOwnStatus(rule.name) ||
          (rule.name === ownName && (rule.appId ?? this.actionsAppId) === this.actionsAppId),
        isNeededJob: false,
        by: reports.filter((report) => this.#satisfies(report, rule))
      })),
      ...expectChecks.map((glob) => ({
        name: glob,
        isRule: false,
        isOwn: glob === ownName || this.isOwnStatus(glob),
        // A needs job goes by its id, which its check may not share.
        isNeededJob: Object.hasOwn(needs, glob),
        by: reports.filter((report) => isNamedBy(glob, report))
      }))
    ]
    const absent = all.filter(({ isOwn, by }) => !by.length && !isOwn)
    const notNeeded = absent.filter(({ name, isRule }) => !isRule && isNotNeeded(name))
    const standing = all.filter((wanted) =>
      wanted.by.length
        ? !wanted.by.every((report) => this.#isIgnored(report))
        : !wanted.isOwn && !this.ignoresName(wanted.name) && !notNeeded.includes(wanted)
    )
    const names = (some: typeof all): string[] => [...new Set(some.map(({ name }) => name))]
    return {
      required: names(standing),
      missing: names(standing.filter(({ by, isNeededJob }) => !by.length && !isNeededJob)),
      notNeeded: names(notNeeded),
      hidden: names(
        absent.filter(({ name, isRule }) => isRule && this.ignoresName(name) && !ignoreChecks.includes(name))
      ),
      areAllSkipped:
        standing.length > 0 &&
        standing.every(({ by }) => by.length > 0 && by.every(({ outcome }) => outcome === 'neutral'))
    }
  }

  /** GitHub ignores the letter case of a status's name. */
  isOwnStatus(name: string): boolean {
    return name.toLowerCase() === this.#settings.own_status?.toLowerCase()
  }

  #isIgnored(report: CheckReport): boolean {
    return namesOf(report).some(this.ignoresName)
  }

  #satisfies(report: CheckReport, { name, appId }: RequiredCheck): boolean {
    if (report.name !== name || !(report.job ?? report.status)) return false
    // A commit status shows no app. Only its author tells whether Actions posted it.
    if (report.status) return appId !== this.actionsAppId || report.status.isFromActions
    return appId === undefined || appId === report.suite?.appId
  }
}
