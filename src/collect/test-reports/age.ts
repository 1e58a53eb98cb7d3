import { join } from 'node:path'
import { modifiedAt, wasRewritten } from '../../sources/files.js'
import { indexEntries } from '../../sources/git/index-entries.js'
import type { LocalHistory } from '../../sources/git/local-history.js'
import { Unavailable } from '../../sources/unavailable.js'
import { readActivity } from '../../subject/activity.js'
import { isMeaningful, type Context } from '../../subject/context.js'
import type { Subject } from '../../subject/subject.js'
import { pathInRepository } from '../worktree.js'
import type { Age } from './evidence.js'
import type { Report } from './read.js'

/** A reflog's time is cut to whole seconds. */
const ROUNDING_MS = 1000

async function findLeftovers(
  context: Context,
  { checkout: { git } }: LocalHistory,
  reports: readonly Report[],
  changed: readonly string[]
): Promise<Report[]> {
  const written = new Set([...(await context.uncommitted()), ...changed])
  const untouched = new Map(
    reports.flatMap((report) => {
      const path = pathInRepository(git.root, report.path)
      return path === undefined || written.has(path) || wasRewritten(report.path) ? [] : [[path, report] as const]
    })
  )
  const tracked = untouched.size ? await indexEntries(git, (path) => untouched.has(path)) : []
  return tracked.flatMap(({ path }) => untouched.get(path) ?? [])
}

/** A file that is newer than the last commit of files was rewritten by git, in a rebase or a switch of branch. */
async function findLaterEdit(
  context: Context,
  { checkout: { git } }: LocalHistory,
  reports: readonly Report[],
  changed: readonly string[]
): Promise<string | undefined> {
  const moves = (await readActivity(context)).moves.get('HEAD') ?? []
  const committedAt = moves.filter(({ kind }) => kind === 'committed').at(-1)?.at
  const reportedAt = reports.reduce((newest, { path }) => Math.max(newest, modifiedAt(path) ?? 0), 0)
  if (!reports.length || committedAt === undefined || committedAt + ROUNDING_MS < reportedAt) return undefined
  return changed.find((path) => {
    const editedAt = isMeaningful(context, path) ? (modifiedAt(join(git.root, path)) ?? 0) : 0
    return editedAt > reportedAt && editedAt < committedAt + ROUNDING_MS
  })
}

/** Whether the reports are from this run, and from after its last edit. */
export async function ageOfReports(context: Context, subject: Subject, reports: readonly Report[]): Promise<Age> {
  const { local } = context
  const { work, kind } = subject
  if (!local) return { leftover: [] }
  const isOwn = kind === 'checkout' || subject.delivery !== undefined || subject.ownTip === local.checkout.head
  const changed = isOwn && !(work instanceof Unavailable) ? work.diff.paths : []
  const leftover = await findLeftovers(context, local, reports, changed)
  const counted = reports.filter((report) => !leftover.includes(report))
  const isHead = subject.ownTip === local.checkout.head
  return { leftover, editedLater: isHead ? await findLaterEdit(context, local, counted, changed) : undefined }
}
