import type { Check } from '../../contract/evidence.js'
import { groupBy } from '../../contract/lists.js'
import type { CheckRun, CommitChecks, Progressing, Status, Suite, WorkflowRun } from '../../sources/github/checks.js'
import { couldExpandTo } from '../../workflows/job-names.js'
import type { OwnJob } from './own-job.js'

export type CheckOutcome = 'succeeded' | 'neutral' | 'pending' | 'failed' | 'not_started' | 'awaiting_approval'

/** A result that still stands: of a job, of a commit status, or of a workflow run whose jobs do not tell its story. */
export interface CheckReport extends Check {
  readonly outcome: CheckOutcome
  readonly suite?: Suite
  readonly job?: CheckRun
  readonly status?: Status
}

function outcomeOf({ isDone, result }: Progressing): CheckOutcome {
  if (!isDone) return 'pending'
  if (result === 'success') return 'succeeded'
  return result === 'neutral' || result === 'skipped' ? 'neutral' : 'failed'
}

// GraphQL may call a skipped job neutral.
const isSkipped = (job: Progressing): boolean => outcomeOf(job) === 'neutral'

const newestJobFirst = (one: CheckReport, other: CheckReport): number => (other.job?.id ?? 0) - (one.job?.id ?? 0)

function jobReport(suite: Suite, job: CheckRun): CheckReport {
  const { name, result, url } = job
  return { name, workflow: suite.run?.workflowName ?? null, result, url, outcome: outcomeOf(job), suite, job }
}

function runOutcome(suite: Suite): CheckOutcome | undefined {
  // Between dependent jobs every visible one has ended, and only the run shows that more will come.
  if (!suite.isDone) return suite.jobs.every(({ isDone }) => isDone) ? 'pending' : undefined
  if (outcomeOf(suite) !== 'failed') return suite.jobs.length ? undefined : 'neutral'
  if (suite.jobs.some((job) => outcomeOf(job) === 'failed')) return undefined
  if (suite.result === 'action_required') return 'awaiting_approval'
  return suite.result === 'startup_failure' || (suite.result === 'failure' && !suite.jobs.length)
    ? 'not_started'
    : 'failed'
}

function runReport(suite: Suite, { workflowName, url }: WorkflowRun): CheckReport[] {
  const outcome = runOutcome(suite)
  return outcome ? [{ name: workflowName, workflow: workflowName, result: suite.result, url, outcome, suite }] : []
}

/** Another run of a workflow that holds only the gate. It may be queued behind this very run, or cancelled by it. */
function isLoneTwin(suite: Suite, run: WorkflowRun, own: OwnJob): boolean {
  return own.isAlone && own.isOwnWorkflow(run) && !suite.jobs.length && (!suite.isDone || suite.result === 'cancelled')
}

function hasSkipped({ jobs, result }: Suite, name: string): boolean {
  return result === 'skipped' || jobs.some((job) => isSkipped(job) && couldExpandTo(job.name, name))
}

/** The gate's own run cannot end first, so only its other jobs show whether it has more in store. */
function isUnfinished(suite: Suite, own: OwnJob): boolean {
  return suite === own.suite ? suite.jobs.some(({ id, isDone }) => !isDone && id !== own.id) : !suite.isDone
}

/** GitHub keeps a re-run in its old suite, so the newest result of a name is the newest check run, in whichever suite. */
function latestJobs(newestFirst: readonly Suite[], own: OwnJob): CheckReport[] {
  const isGate = (suite: Suite, { id, name }: CheckRun): boolean =>
    id === own.id ||
    (suite !== own.suite && name === own.name && suite.run !== undefined && own.isOwnWorkflow(suite.run))
  const all = newestFirst.flatMap((suite) =>
    suite.jobs.filter((job) => !isGate(suite, job)).map((job) => jobReport(suite, job))
  )
  const newerThan = ({ suite }: CheckReport): Suite[] => newestFirst.filter(({ id }) => id > (suite?.id ?? 0))
  const isReplacedCancellation = (report: CheckReport): boolean =>
    report.result === 'cancelled' && newerThan(report).some((suite) => !hasSkipped(suite, report.name))
  const awaitsNewerRun = (report: CheckReport): boolean =>
    report.outcome !== 'pending' &&
    newerThan(report).some((suite) => isUnfinished(suite, own) && !suite.jobs.some(({ name }) => name === report.name))

  const latest = [...groupBy(all, ({ name }) => name).values()].flatMap((same) => {
    const standing = same.filter((report) => !isReplacedCancellation(report)).sort(newestJobFirst)
    return standing.find(({ outcome }) => outcome !== 'neutral') ?? standing.slice(0, 1)
  })
  const ran = latest.filter(({ outcome }) => outcome !== 'neutral')
  const skips = latest.filter(
    (skip) =>
      skip.outcome === 'neutral' &&
      !ran.some(({ name, suite }) => suite !== skip.suite && couldExpandTo(skip.name, name))
  )
  return [
    ...ran.map((report) => (awaitsNewerRun(report) ? awaitedAgain(report, newerThan(report), own) : report)),
    ...skips
  ]
}

function awaitedAgain(report: CheckReport, newer: readonly Suite[], own: OwnJob): CheckReport {
  return { ...report, outcome: 'pending', result: 'queued', suite: newer.find((suite) => isUnfinished(suite, own)) }
}

function latestOfWorkflow(suites: readonly Suite[], own: OwnJob): CheckReport[] {
  const newestFirst = suites.filter((suite) => suite.run && !isLoneTwin(suite, suite.run, own))
  const jobs = latestJobs(newestFirst, own)
  const wholeRuns: CheckReport[] = []
  let nothingRan = true
  for (const suite of newestFirst) {
    // A run that was cancelled before it had a job is outdone by an older one that went on or was re-run.
    const isOutdone =
      suite.result === 'cancelled' &&
      !suite.jobs.length &&
      jobs.some(({ job, result }) => result !== 'cancelled' && (job?.startedAt ?? 0) > suite.createdAt)
    if (isOutdone) continue
    const stillMatters = nothingRan || (!suite.isDone && jobs.some((report) => report.suite === suite))
    if (stillMatters && suite.run && suite !== own.suite) wholeRuns.push(...runReport(suite, suite.run))
    nothingRan &&= suite.isDone && outcomeOf(suite) !== 'failed' && suite.jobs.every(isSkipped)
  }
  return [...jobs, ...wholeRuns]
}

function latestOfApps(suites: readonly Suite[]): CheckReport[] {
  const reports = suites.flatMap((suite) => suite.jobs.map((job) => jobReport(suite, job)))
  const byAppAndName = groupBy(reports, ({ suite, name }) => `${suite?.appId ?? `suite ${suite?.id}`} ${name}`)
  return [...byAppAndName.values()].flatMap((same) => {
    const newestFirst = same.sort(newestJobFirst)
    return newestFirst.find(({ result }) => result !== 'skipped') ?? newestFirst.slice(0, 1)
  })
}

/** One result for each app, workflow, event and name, without the gate's own. */
export function latestReports({ suites, statuses }: CommitChecks, own: OwnJob): CheckReport[] {
  const runs = suites.filter(({ run }) => run).sort((one, other) => other.id - one.id)
  const workflows = groupBy(runs, ({ run }) => `${run?.workflowId} ${run?.workflowPath} ${run?.event}`)
  return [
    ...[...workflows.values()].reverse().flatMap((group) => latestOfWorkflow(group, own)),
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
