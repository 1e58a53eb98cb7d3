import * as z from 'zod'
import type { Route } from '../../sources/github/api.js'
import { progress, progressOf, type Job, type Snapshot } from '../../sources/github/checks.js'
import { PAGE_SIZE, type GitHub } from '../../sources/github/client.js'
import type { Report } from './latest.js'
import type { OwnJob } from './own-job.js'

/** A REST resource that changes when CI moves, and can be polled for free while it does not. */
export interface Signal {
  /** Each page lists the state of its items, one line for each. */
  readonly pages: readonly Route<string[]>[]
  /** The lines that agree with the last full look. */
  readonly known: ReadonlySet<string>
}

export interface WatchPlan {
  /** Success cannot come before this one changes. */
  readonly awaited?: Signal
  readonly others: readonly Signal[]
}

function paged(
  github: GitHub,
  { repository }: Snapshot,
  path: string,
  permission: string,
  schema: z.ZodType<string[]>,
  known: string[]
): Signal {
  const pages = Array.from({ length: Math.floor(known.length / PAGE_SIZE) + 1 }, (_, index) =>
    github.route(`${path}?per_page=${PAGE_SIZE}&page=${index + 1}`, permission, schema, repository)
  )
  return { pages, known: new Set(known) }
}

function suitesSignal(github: GitHub, snapshot: Snapshot): Signal {
  const line = (id: number, isDone: boolean, result: string, jobs: number): string => `${id} ${isDone ? result : jobs}`
  const suite = z.object({ id: z.number(), latest_check_runs_count: z.number(), ...progress }).transform((found) => {
    const { isDone, result } = progressOf(found)
    return line(found.id, isDone, result, found.latest_check_runs_count)
  })
  const schema = z.object({ check_suites: z.array(suite) }).transform(({ check_suites }) => check_suites)
  const known = snapshot.suites.map(({ id, isDone, result, jobs }) => line(id, isDone, result, jobs.length))
  return paged(github, snapshot, `/commits/${snapshot.sha}/check-suites`, 'checks', schema, known)
}

function statusesSignal(github: GitHub, snapshot: Snapshot): Signal {
  const status = z
    .object({ context: z.string(), state: z.string() })
    .transform(({ context, state }) => `${context} ${state}`)
  const schema = z.object({ statuses: z.array(status) }).transform(({ statuses }) => statuses)
  const known = snapshot.statuses.map(({ name, result }) => `${name} ${result}`)
  return paged(github, snapshot, `/commits/${snapshot.sha}/status`, 'statuses', schema, known)
}

function jobSignal(github: GitHub, { repository }: Snapshot, job: Job): Signal {
  const schema = z.object(progress).transform((found) => [String(progressOf(found).isDone)])
  return {
    pages: [github.route(`/check-runs/${job.id}`, 'checks', schema, repository)],
    known: new Set([String(job.isDone)])
  }
}

export function planWatch(
  github: GitHub,
  snapshot: Snapshot,
  pending: readonly Report[],
  own: OwnJob,
  readsAll: boolean
): WatchPlan {
  const [suites, statuses] = [suitesSignal(github, snapshot), statusesSignal(github, snapshot)]
  const awaitedJobs = new Set(pending.map(({ job }) => job))
  // A run that also holds the gate, its twin or an ignored job does not end when the awaited jobs do.
  const endsWithItsRun = ({ suite, job }: Report): boolean =>
    suite?.run !== undefined &&
    suite !== own.suite &&
    (!job || (readsAll && suite.jobs.every((sibling) => sibling.isDone || awaitedJobs.has(sibling))))
  const oneOfEachRun = [...new Map(pending.map((report) => [report.suite, report])).values()]
  if (oneOfEachRun.some(endsWithItsRun)) return { awaited: suites, others: [statuses] }
  if (pending.some(({ status }) => status)) return { awaited: statuses, others: [suites] }
  const job = pending.at(-1)?.job
  return { awaited: job && jobSignal(github, snapshot, job), others: [suites, statuses] }
}
