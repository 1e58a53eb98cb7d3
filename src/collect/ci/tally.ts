import type { Check, Tally } from '../../contract/evidence.js'
import { sample, type Sample } from '../../contract/sample.js'
import { matchesName, nameMatcher } from '../../inputs/globs.js'
import type { Settings } from '../../inputs/settings.js'
import type { Snapshot, Suite } from '../github/checks.js'
import type { RequiredCheck } from '../github/required-checks.js'
import { latestReports, type Outcome, type Report } from './latest.js'
import type { OwnJob } from './own-job.js'

const COUNTED_EVENTS = [
  'push',
  'merge_group',
  'pull_request',
  'pull_request_target',
  'pull_request_review',
  'deployment',
  'deployment_status'
]
const ACTIONS_APP_ID = 15368

export interface Rules {
  readonly required: readonly RequiredCheck[]
  /** Elsewhere the required names only select what `checks: required` reads. */
  readonly mustReport: boolean
}

export interface Counted {
  readonly tally: Omit<Tally, 'quiet_ms'>
  readonly pending: readonly Report[]
  /** What has appeared on the commit, and when. */
  readonly arrivals: readonly { readonly key: string; readonly at: number }[]
}

function isCounted(suite: Suite | undefined, own: OwnJob): boolean {
  if (!suite?.run || suite === own.suite) return true
  const { event, workflowPath } = suite.run
  return COUNTED_EVENTS.includes(event) || (event === 'dynamic' && workflowPath.includes('/github-code-scanning/'))
}

/** The names by which a user may mean a check: its own, its workflow's, and both as GitHub shows them. */
function namesOf({ name, workflow }: Check): string[] {
  return workflow === null ? [name] : [name, workflow, `${workflow} / ${name}`]
}

function satisfies(report: Report, { name, appId }: RequiredCheck, actionsAppId: number): boolean {
  if (report.name !== name || !(report.job ?? report.status)) return false
  // A commit status shows no app. Only its author tells whether Actions posted it.
  if (report.status) return appId !== actionsAppId || report.status.isFromActions
  return appId === undefined || appId === report.suite?.appId
}

function listed(reports: readonly Check[]): Sample<Check> {
  const { count, first } = sample(reports)
  return { count, first: first.map(({ name, workflow, result, url }) => ({ name, workflow, result, url })) }
}

export function countChecks(snapshot: Snapshot, own: OwnJob, rules: Rules, settings: Settings): Counted {
  const actionsAppId = snapshot.suites.find(({ run }) => run)?.appId ?? ACTIONS_APP_ID
  const [ignoresName, expectsName] = [nameMatcher(settings.ignoreChecks), nameMatcher(settings.expectChecks)]
  const isIgnored = (report: Report): boolean => namesOf(report).some(ignoresName)
  const isExpected = (report: Report): boolean => namesOf(report).some(expectsName)
  const isRequired = (report: Report): boolean => rules.required.some((rule) => satisfies(report, rule, actionsAppId))

  const everything = latestReports(snapshot, own)
  const reports = everything.filter((report) => isCounted(report.suite, own) || isExpected(report))

  const demands = [
    ...(rules.mustReport ? rules.required : []).map((rule) => ({
      name: rule.name,
      by: reports.filter((report) => satisfies(report, rule, actionsAppId))
    })),
    ...settings.expectChecks.map((glob) => ({
      name: glob,
      by: reports.filter((report) => namesOf(report).some((name) => matchesName(glob, name)))
    }))
  ].filter(({ name, by }) => (by.length ? !by.every(isIgnored) : name !== own.name && !ignoresName(name)))
  const unmet = demands.filter(({ name, by }) => !by.length && !(settings.needs && isNeededJob(name, settings)))
  const missing = [...new Set(unmet.map(({ name }) => name))]

  const running = (settings.expectChecks.length ? everything : reports).some(({ outcome }) => outcome === 'pending')
  const mayExplainMissing = ({ outcome }: Report): boolean =>
    missing.length > 0 && !running && (outcome === 'not_started' || outcome === 'awaiting_approval')
  const inScope = reports.filter(
    (report) => settings.checks === 'all' || isRequired(report) || isExpected(report) || mayExplainMissing(report)
  )
  const isExcused = (report: Report): boolean =>
    isIgnored(report) && !(report.outcome === 'failed' && (isRequired(report) || expectsName(report.name)))
  const standing = inScope.filter((report) => !isExcused(report))
  const having = (outcome: Outcome): Report[] => standing.filter((report) => report.outcome === outcome)

  return {
    tally: {
      status: 'read',
      failed: listed(having('failed')),
      not_started: listed(having('not_started')),
      awaiting_approval: listed(having('awaiting_approval')),
      missing: listed(missing.map((name) => ({ name, workflow: null, result: 'not reported', url: null }))),
      pending: listed(having('pending')),
      succeeded: listed(having('succeeded')),
      neutral: listed(having('neutral')),
      ignored: listed(inScope.filter(isExcused)),
      required: sample([...new Set(demands.map(({ name }) => name))]),
      running
    },
    pending: having('pending'),
    arrivals: [
      ...snapshot.suites
        .filter((suite) => isCounted(suite, own))
        .map(({ id, createdAt }) => ({ key: `suite ${id}`, at: createdAt })),
      ...snapshot.statuses
        .filter(({ name }) => !ignoresName(name))
        .map(({ name, result, createdAt }) => ({ key: `status ${name} ${result} ${createdAt}`, at: createdAt }))
    ]
  }
}

/** A `needs` job goes by its id, which its check may not share. */
function isNeededJob(glob: string, { needs = {}, expectChecks }: Settings): boolean {
  return expectChecks.includes(glob) && Object.keys(needs).some((id) => matchesName(glob, id))
}
