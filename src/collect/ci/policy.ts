import type { Check } from '../../contract/evidence.js'
import { matchesName, nameMatcher } from '../../inputs/globs.js'
import type { Settings } from '../../inputs/settings.js'
import type { Snapshot } from '../../sources/github/checks.js'
import type { RequiredCheck } from '../../sources/github/required-checks.js'
import type { Report } from './latest.js'

const ACTIONS_APP_ID = 15368

export interface Rules {
  readonly required: readonly RequiredCheck[]
  /** Where it is false, the required names only select what `checks: required` reads. */
  readonly mustReport: boolean
}

/** The names by which a user may mean a check: its own, its workflow's, and both as GitHub shows them. */
function namesOf({ name, workflow }: Pick<Check, 'name' | 'workflow'>): string[] {
  return workflow === null ? [name] : [name, workflow, `${workflow} / ${name}`]
}

/** What the branch's rules, `expect_checks` and `ignore_checks` ask of the reports on one commit. */
export class CheckPolicy {
  readonly ignoresName: (name: string) => boolean
  readonly #expectsName: (name: string) => boolean
  readonly #rules: Rules
  readonly #settings: Settings
  readonly #actionsAppId: number

  constructor({ suites }: Snapshot, rules: Rules, settings: Settings) {
    this.ignoresName = nameMatcher(settings.ignore_checks)
    this.#expectsName = nameMatcher(settings.expect_checks)
    this.#rules = rules
    this.#settings = settings
    this.#actionsAppId = suites.find(({ run }) => run)?.appId ?? ACTIONS_APP_ID
  }

  isRequired(report: Report): boolean {
    return this.#rules.required.some((rule) => this.#satisfies(report, rule))
  }

  isExpected(report: Report): boolean {
    if (namesOf(report).some(this.#expectsName)) return true
    if (report.job ?? report.outcome !== 'pending') return false
    // A run that is between jobs may have more in store for a glob that one of its jobs has matched.
    const matchesGlob = nameMatcher(this.#settings.expect_checks.filter((glob) => glob.includes('*')))
    return (
      report.suite?.jobs.some(({ name }) => namesOf({ name, workflow: report.workflow }).some(matchesGlob)) ?? false
    )
  }

  /** Ignored, and not a required check that failed. One job may be singled out of a workflow that is expected. */
  isExcused(report: Report): boolean {
    if (!this.#isIgnored(report)) return false
    if (report.outcome !== 'failed') return true
    const [name = '', workflow = name, both = name] = namesOf(report)
    const isSingledOut = !this.ignoresName(workflow) && this.#expectsName(workflow) && !this.#expectsName(name)
    return !this.isRequired(report) && (isSingledOut || ![name, workflow, both].some(this.#expectsName))
  }

  /** The demands that are neither the gate's own name nor ignored, and those of them that nothing meets. */
  against(reports: readonly Report[], ownName: string | undefined): { required: string[]; missing: string[] } {
    const { expect_checks: expectChecks, needs = {} } = this.#settings
    const all = [
      ...(this.#rules.mustReport ? this.#rules.required : []).map((rule) => ({
        name: rule.name,
        isOwn: rule.name === ownName && (rule.appId ?? this.#actionsAppId) === this.#actionsAppId,
        isNeededJob: false,
        by: reports.filter((report) => this.#satisfies(report, rule))
      })),
      ...expectChecks.map((glob) => ({
        name: glob,
        isOwn: glob === ownName,
        // A needs job goes by its id, which its check may not share.
        isNeededJob: Object.hasOwn(needs, glob),
        by: reports.filter((report) => namesOf(report).some((name) => matchesName(glob, name)))
      }))
    ]
    const standing = all.filter(({ name, isOwn, by }) =>
      by.length ? !by.every((report) => this.#isIgnored(report)) : !isOwn && !this.ignoresName(name)
    )
    const names = (demands: typeof all): string[] => [...new Set(demands.map(({ name }) => name))]
    return {
      required: names(standing),
      missing: names(standing.filter(({ by, isNeededJob }) => !by.length && !isNeededJob))
    }
  }

  #isIgnored(report: Report): boolean {
    return namesOf(report).some(this.ignoresName)
  }

  #satisfies(report: Report, { name, appId }: RequiredCheck): boolean {
    if (report.name !== name || !(report.job ?? report.status)) return false
    // A commit status shows no app. Only its author tells whether Actions posted it.
    if (report.status) return appId !== this.#actionsAppId || report.status.isFromActions
    return appId === undefined || appId === report.suite?.appId
  }
}
