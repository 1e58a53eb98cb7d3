import { join } from 'node:path'
import { modifiedAt, pathInRepository, wasRewritten } from '../../sources/files.js'
import { diffSpans } from '../../sources/git/diff-tree.js'
import { indexEntries } from '../../sources/git/index-entries.js'
import type { LocalHistory } from '../../sources/git/local-history.js'
import { Unavailable } from '../../sources/unavailable.js'
import { activityOfRun } from '../../subject/activity.js'
import { isMeaningful, type Context } from '../../subject/context.js'
import type { MeasuredSubject } from '../../work/run/measure.js'
import type { Age } from './evidence.js'
import type { Report } from './read.js'

/** A reflog's time is cut to whole seconds. */
const ROUNDING_MS = 1000

/** The files that this checkout committed since then, each with the time of its last such commit. */
async function committedSince(
  context: Context,
  { checkout }: LocalHistory,
  since: number
): Promise<Map<string, number>> {
  const { moves, earlier } = await activityOfRun(context)
  const all = moves.get('HEAD') ?? []
  const commits = all.flatMap(({ kind, sha, at }, index) =>
    kind === 'committed' && at + ROUNDING_MS > since
      ? { from: all[index - 1]?.sha ?? earlier.get('HEAD'), to: sha, at }
      : []
  )
  const changes = await diffSpans(checkout.git, commits)
  return new Map(commits.flatMap(({ at }, index) => changes[index]?.map(({ path }) => [path, at] as const) ?? []))
}

async function findLeftovers(
  context: Context,
  local: LocalHistory,
  reports: readonly Report[],
  credited: readonly string[]
): Promise<Report[]> {
  const { git } = local.checkout
  const uncommitted = new Set(await context.uncommitted())
  const untouched = new Map(
    reports.flatMap((report) => {
      const path = pathInRepository(git.root, report.path)
      return path === undefined || uncommitted.has(path) || wasRewritten(report.path) ? [] : [[path, report] as const]
    })
  )
  const tracked = untouched.size ? await indexEntries(git, (path) => untouched.has(path)) : []
  const changed = new Set(tracked.length ? credited : [])
  const committed = tracked.some(({ path }) => changed.has(path)) ? await committedSince(context, local, 0) : undefined
  return tracked.flatMap(({ path }) => (changed.has(path) && committed?.has(path) ? [] : (untouched.get(path) ?? [])))
}

/** A file that is newer than the commit that recorded it was rewritten by git, in a rebase or a switch of branch. */
async function findLaterEdit(
  context: Context,
  local: LocalHistory,
  reports: readonly Report[],
  changed: readonly string[]
): Promise<string | undefined> {
  if (!reports.length) return undefined
  const reportedAt = reports.reduce((newest, { path }) => Math.max(newest, modifiedAt(path) ?? 0), 0)
  const committed = await committedSince(context, local, reportedAt)
  return changed.find((path) => {
    const committedAt = isMeaningful(context, path) ? committed.get(path) : undefined
    const editedAt = committedAt && modifiedAt(join(local.checkout.git.root, path))
    return committedAt && editedAt && editedAt > reportedAt && editedAt < committedAt + ROUNDING_MS
  })
}

/** Whether the reports are from this run, and from after its last edit. */
export async function ageOfReports(
  context: Context,
  { own, ownTip }: MeasuredSubject,
  reports: readonly Report[]
): Promise<Age> {
  const { local } = context
  if (!local) return { leftover: [] }
  const known = ownTip === local.checkout.head && !(own instanceof Unavailable) ? own : undefined
  const leftover = await findLeftovers(context, local, reports, known?.credit ? known.changes.paths : [])
  const counted = reports.filter((report) => !leftover.includes(report))
  return { leftover, editedLater: known && (await findLaterEdit(context, local, counted, known.changes.paths)) }
}
