import * as z from 'zod'
import type { Route } from '../../sources/github/api.js'
import {
  progressFields,
  progressOf,
  type CheckRun,
  type Progressing,
  type CommitChecks
} from '../../sources/github/checks.js'
import { PAGE_SIZE, type GitHub } from '../../sources/github/client.js'
import type { CheckReport } from './latest.js'
import type { OwnJob } from './own-job.js'

/** A suite, a status or a job, as far as a poll shows it. */
export interface PolledItem extends Progressing {
  readonly key: string
  /** Changes whenever the item moves. */
  readonly version: string
}

/** A REST resource that changes when CI moves, and can be polled for free while it does not. */
export interface Signal {
  readonly pages: readonly Route<PolledItem[]>[]
  /** The versions that agree with the last full reading. */
  readonly known: ReadonlySet<string>
  /** The keys of the items that must end before the gate can pass. */
  readonly awaitedKeys: ReadonlySet<string>
}

export interface WatchPlan {
  /** Success cannot come before this one changes. */
  readonly awaited?: Signal
  readonly others: readonly Signal[]
}

function itemOf(key: string | number, { isDone, result }: Progressing, jobs = 0): PolledItem {
  return { key: String(key), isDone, result, version: `${key} ${isDone ? result : jobs}` }
}

const versionsOf = (items: readonly PolledItem[]): Set<string> => new Set(items.map(({ version }) => version))

function pagesOf(
  github: GitHub,
  snapshot: CommitChecks,
  kind: 'checks' | 'statuses',
  schema: z.ZodType<PolledItem[]>
): Route<PolledItem[]>[] {
  const [name, { length }] = kind === 'checks' ? ['check-suites', snapshot.suites] : ['status', snapshot.statuses]
  return Array.from({ length: Math.floor(length / PAGE_SIZE) + 1 }, (_, index) =>
    github.route(
      `/commits/${snapshot.sha}/${name}?per_page=${PAGE_SIZE}&page=${index + 1}`,
      kind,
      schema,
      snapshot.repository
    )
  )
}

function suitesSignal(github: GitHub, snapshot: CommitChecks, awaited: readonly CheckReport[]): Signal {
  const suite = z
    .object({ id: z.number(), latest_check_runs_count: z.number(), ...progressFields })
    .transform((found) => itemOf(found.id, progressOf(found), found.latest_check_runs_count))
  const schema = z.object({ check_suites: z.array(suite) }).transform(({ check_suites }) => check_suites)
  const suites = new Set(awaited.map((report) => report.suite))
  return {
    pages: pagesOf(github, snapshot, 'checks', schema),
    known: versionsOf(snapshot.suites.map((found) => itemOf(found.id, found, found.jobs.length))),
    awaitedKeys: new Set(snapshot.suites.filter((found) => suites.has(found)).map(({ id }) => String(id)))
  }
}

function statusesSignal(github: GitHub, snapshot: CommitChecks, pending: readonly CheckReport[]): Signal {
  const status = z
    .object({ context: z.string(), state: z.string() })
    .transform(({ context, state }) => itemOf(context, { isDone: state !== 'pending', result: state }))
  const schema = z.object({ statuses: z.array(status) }).transform(({ statuses }) => statuses)
  const statuses = new Set(pending.map((report) => report.status))
  return {
    pages: pagesOf(github, snapshot, 'statuses', schema),
    known: versionsOf(snapshot.statuses.map((found) => itemOf(found.name, found))),
    awaitedKeys: new Set(snapshot.statuses.filter((found) => statuses.has(found)).map(({ name }) => name))
  }
}

function jobSignal(github: GitHub, repository: string | undefined, job: CheckRun): Signal {
  const schema = z.object(progressFields).transform((found) => [itemOf(job.id, progressOf(found))])
  return {
    pages: [github.route(`/check-runs/${job.id}`, 'checks', schema, repository)],
    known: versionsOf([itemOf(job.id, job)]),
    awaitedKeys: new Set([String(job.id)])
  }
}

/** `snapshots` are of the head, and of the test merge if that matters. */
export function planWatch(
  github: GitHub,
  snapshots: readonly CommitChecks[],
  pending: readonly CheckReport[],
  own: OwnJob,
  readsAll: boolean
): WatchPlan {
  const awaitedJobs = new Set(pending.map(({ job }) => job))
  // A run that also holds the gate, its twin or an ignored job does not end when the awaited jobs do.
  const endsWithItsRun = ({ suite, job }: CheckReport): boolean =>
    suite?.run !== undefined &&
    suite !== own.suite &&
    (!job || (readsAll && suite.jobs.every((sibling) => sibling.isDone || awaitedJobs.has(sibling))))
  const runs = [...new Map(pending.map((report) => [report.suite, report])).values()].filter(endsWithItsRun)
  const signals = [
    ...snapshots.map((snapshot) => suitesSignal(github, snapshot, runs)),
    ...snapshots.map((snapshot) => statusesSignal(github, snapshot, pending))
  ]
  const job = pending.flatMap((report) => (report.job?.isDone === false ? report.job : [])).at(-1)
  const awaited =
    signals.find(({ awaitedKeys }) => awaitedKeys.size) ?? (job && jobSignal(github, snapshots[0]?.repository, job))
  return { awaited, others: signals.filter((signal) => signal !== awaited) }
}
