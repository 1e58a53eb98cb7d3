import type { Check } from '../../contract/evidence.js'
import type { Job, Progressing, Snapshot, Status, Suite, WorkflowRun } from '../../sources/github/checks.js'
import type { OwnJob } from './own-job.js'

export type Outcome = 'succeeded' | 'neutral' | 'pending' | 'failed' | 'not_started' | 'awaiting_approval'

/** A result that still stands: of a job, of a commit status, or of a workflow run whose jobs do not tell its story. */
export interface Report extends Check {
  readonly outcome: Outcome
  readonly suite?: Suite
  readonly job?: Job
  readonly status?: Status
}

function outcomeOf({ isDone, result }: Progressing): Outcome {
  if (!isDone) return 'pending'
  if (result === 'success') return 'succeeded'
  return result === 'neutral' || result === 'skipped' ? 'neutral' : 'failed'
}

// GraphQL may call a skipped job neutral.
const isSkipped = (job: Progressing): boolean => outcomeOf(job) === 'neutral'

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return [...groups.values()]
}

function jobReport(suite: Suite, job: Job): Report {
  const { name, result, url } = job
  return { name, workflow: suite.run?.workflowName ?? null, result, url, outcome: outcomeOf(job), suite, job }
}

function runOutcome(suite: Suite): Outcome | undefined {
  // Between dependent jobs every visible one has ended, and only the run shows that more will come.
  if (!suite.isDone) return suite.jobs.every(({ isDone }) => isDone) ? 'pending' : undefined
  if (outcomeOf(suite) !== 'failed') return suite.jobs.length ? undefined : 'neutral'
  if (suite.jobs.some((job) => outcomeOf(job) === 'failed')) return undefined
  if (suite.result === 'action_required') return 'awaiting_approval'
  return suite.result === 'startup_failure' || (suite.result === 'failure' && !suite.jobs.length)
    ? 'not_started'
    : 'failed'
}

function runReport(suite: Suite, { workflowName, url }: WorkflowRun): Report[] {
  const outcome = runOutcome(suite)
  return outcome ? [{ name: workflowName, workflow: workflowName, result: suite.result, url, outcome, suite }] : []
}

/** A skipped matrix or reusable workflow reports once, under a name that is not expanded. */
function standsFor(skipped: string, name: string): boolean {
  const [stem = ''] = skipped.split('${{')
  if (stem !== skipped) return name.startsWith(stem)
  return name === skipped || name.startsWith(`${skipped} (`) || name.startsWith(`${skipped} / `)
}

/** Another run of a workflow that holds only the gate. It may be queued behind this very run, or cancelled by it. */
function isLoneTwin(suite: Suite, run: WorkflowRun, own: OwnJob): boolean {
  return own.isAlone && own.isOwnWorkflow(run) && !suite.jobs.length && (!suite.isDone || suite.result === 'cancelled')
}

/** The newest run replaces the older ones, except where it skipped. The gate's own siblings stand until they run again. */
function latestOfWorkflow(newestFirst: readonly Suite[], own: OwnJob): Report[] {
  const ran: Report[] = []
  const wholeRuns: Report[] = []
  let skips: Report[] = []
  let nothingRan = true
  for (const suite of newestFirst) {
    const { run } = suite
    if (!run || isLoneTwin(suite, run, own)) continue
    const isGate = ({ id, name }: Job): boolean =>
      id === own.id || (suite !== own.suite && name === own.name && own.isOwnWorkflow(run))
    const ranLater = new Set(ran.map(({ name }) => name))
    const isReplaced = ({ name }: Job): boolean =>
      ranLater.has(name) || !(nothingRan || suite === own.suite || skips.some((skip) => standsFor(skip.name, name)))
    const standing = suite.jobs.filter((job) => !isGate(job) && !isReplaced(job)).map((job) => jobReport(suite, job))

    for (const report of standing) if (report.outcome !== 'neutral') ran.push(report)
    const stillSkipped = skips.filter((skip) => !standing.some(({ name }) => standsFor(skip.name, name)))
    skips = [...standing.filter(({ outcome }) => outcome === 'neutral'), ...stillSkipped]
    const stillMatters = nothingRan || (!suite.isDone && standing.length > 0)
    if (stillMatters && suite !== own.suite) wholeRuns.push(...runReport(suite, run))
    nothingRan &&= suite.isDone && outcomeOf(suite) !== 'failed' && suite.jobs.every(isSkipped)
  }
  return [...ran, ...skips, ...wholeRuns]
}

function latestOfApps(suites: readonly Suite[]): Report[] {
  const reports = suites.flatMap((suite) => suite.jobs.map((job) => jobReport(suite, job)))
  return groupBy(reports, ({ suite, name }) => `${suite?.appId ?? `suite ${suite?.id}`} ${name}`).flatMap((same) => {
    const newestFirst = same.sort((one, other) => (other.job?.id ?? 0) - (one.job?.id ?? 0))
    return newestFirst.find(({ result }) => result !== 'skipped') ?? newestFirst.slice(0, 1)
  })
}

/** One result for each app, workflow, event and name, without the gate's own. */
export function latestReports({ suites, statuses }: Snapshot, own: OwnJob): Report[] {
  const runs = suites.filter(({ run }) => run).sort((one, other) => other.id - one.id)
  const workflows = groupBy(runs, ({ run }) => `${run?.workflowId} ${run?.workflowPath} ${run?.event}`).reverse()
  return [
    ...workflows.flatMap((group) => latestOfWorkflow(group, own)),
    ...latestOfApps(suites.filter(({ run }) => !run)).filter(({ job }) => job?.id !== own.id),
    ...statuses.map((status) => ({
      name: status.name,
      workflow: null,
      result: status.result,
      url: status.url,
      outcome: outcomeOf(status),
      status
    }))
  ]
}
