import type { Evidence } from '../contract/evidence.js'
import { sample } from '../contract/sample.js'
import { byEffect, except } from '../contract/weakening.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import { isAgentRun } from '../subject/choose.js'
import type { Context } from '../subject/context.js'
import type { Change, Subject } from '../subject/subject.js'
import type { Weakenings } from '../weakened/find.js'
import { hasChanged } from './changes/changes.js'
import { weakeningPolicy } from './declared.js'
import type { Reports } from './test-reports/read.js'

const CUT_SHORT = new Unavailable('limit', 'the API lists only its first 300 files')

/** A gate that has only `needs` makes no request unless it is asked to. */
export function readsDiff({ request, event }: Context, isInCheckout = false): boolean {
  const { checks, weakened_checks } = request.settings
  if (weakeningPolicy(request) === 'ignore') return false
  return isInCheckout || checks !== 'needs' || weakened_checks !== undefined || isAgentRun(request, event)
}

type IsLeftOut = (file: Change['changes'][number]) => boolean

async function search(
  { isNamedFile, namedFileCount }: Context,
  change: Change,
  isLeftOut?: IsLeftOut
): Promise<Weakenings> {
  const { findWeakenings } = await import('../weakened/find.js')
  if (!namedFileCount && !isLeftOut) return findWeakenings(change)
  return findWeakenings({
    ...change,
    files: change.changes.filter((file) => !isNamedFile(file.path) && !isLeftOut?.(file))
  })
}

/**
 * After a merge of the base or a rebase, the checks that stood before come from two sides.
 * The branch's are compared with the start, and the base's with the base. What either side already had is no finding.
 */
async function findOwnWeakenings(context: Context, subject: Subject, change: Change): Promise<Weakenings> {
  const update = await subject.baseUpdate()
  if (!update) return search(context, change)
  const fromBase = new Set(update.inherited.changes.map(({ path }) => path))
  const proposed = new Set(update.proposedNow.changes.map(({ path }) => path))
  const isAsInBase: IsLeftOut = ({ path }) => fromBase.has(path) && !proposed.has(path)
  const sinceStart = await search(context, change, isAsInBase)
  const inherited = await search(context, update.inherited, isAsInBase)
  const [before, now] = [await search(context, update.proposedBefore), await search(context, update.proposedNow)]
  const ofBranch = except(sinceStart.findings, inherited.findings)
  const ofBase = except(now.findings, [...before.findings, ...ofBranch]).filter(({ path }) => fromBase.has(path))
  return { findings: [...ofBranch, ...ofBase], unread: sinceStart.unread }
}

async function inDiff(context: Context, subject: Subject): Promise<Weakenings & { gap?: Unavailable }> {
  const change = await subject.changedFiles()
  const key = `weakened ${change.from} ${change.to} ${change.changes.length}`
  const found = await context.memo.get(key, () => findOwnWeakenings(context, subject, change))
  return { ...found, gap: change.isComplete ? undefined : CUT_SHORT }
}

/** What the diff shows, and what the reports show beside their baseline. */
export async function weakenedEvidence(
  context: Context,
  subject: Subject,
  tests: Reports | undefined
): Promise<Evidence['weakened']> {
  const { work } = subject
  const hasDiff = !(work instanceof Unavailable) && work.diff.meaningful.count + work.diff.planning.count > 0
  const reads = hasDiff && readsDiff(context, subject.kind === 'checkout') && subject.search.pull?.state !== 'merged'
  const baseline = context.request.settings.baseline_test_reports
  const noBaseline = tests?.baselinePaths.length ? [] : baseline.map((path) => ({ path, why: 'it matches no report' }))
  if (!reads && !(baseline.length && hasChanged(subject))) return { status: 'not_read' }

  const read = reads ? await attempt(inDiff(context, subject)) : undefined
  const { findings = [], unread = [], gap } = read instanceof Unavailable ? { gap: read } : (read ?? {})
  return {
    status: 'read',
    ...byEffect([...findings, ...(tests?.lost ?? [])]),
    unread: sample([...unread, ...noBaseline]),
    cause: gap?.why ?? null
  }
}
