import type { ChangedFiles } from '../contract/changed-files.js'
import type { Evidence, WeakenedCheck } from '../contract/evidence.js'
import { sample } from '../contract/sample.js'
import type { Weakening } from '../contract/weakening.js'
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

function without(change: Change, isLeftOut: (file: Change['changes'][number]) => boolean): ChangedFiles {
  return { ...change, files: change.changes.filter((file) => !isLeftOut(file)) }
}

async function findOwnWeakenings(
  { isNamedFile, namedFileCount }: Context,
  subject: Subject,
  change: Change
): Promise<Weakenings> {
  const { findWeakenings } = await import('../weakened/find.js')
  const all = await findWeakenings(namedFileCount ? without(change, ({ path }) => isNamedFile(path)) : change)
  const inherited = all.findings.length || all.unread.length ? await subject.inheritedFiles() : undefined
  if (!inherited) return all

  // What the base already has is never a finding: neither a file that is the base's, nor its part of a shared one.
  const idOf = (content: string | null): string | undefined => content?.split(' ').at(-1)
  const inBase = new Map(inherited.changes.map(({ path, content }) => [path, idOf(content)]))
  const own = without(
    change,
    ({ path, content }) => isNamedFile(path) || (inBase.has(path) && inBase.get(path) === idOf(content))
  )
  const shared = new Set(own.files.map(({ path }) => path))
  const [ours, theirs] = [
    await findWeakenings(own),
    await findWeakenings(without(inherited, ({ path }) => !shared.has(path)))
  ]
  const keyOf = ({ code, path, test }: Weakening): string => JSON.stringify([code, path, test])
  const known = new Set(theirs.findings.map(keyOf))
  return { ...ours, findings: ours.findings.filter((finding) => !known.has(keyOf(finding))) }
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
  const { work, search } = subject
  const hasDiff = hasChanged(subject) && !(work instanceof Unavailable) && !work.isDelivered
  const reads = hasDiff && readsDiff(context, subject.kind === 'checkout') && search.pull?.state !== 'merged'
  const baseline = context.request.settings.baseline_test_reports
  const noBaseline = tests?.baselinePaths.length ? [] : baseline.map((path) => ({ path, why: 'it matches no report' }))
  if (!reads && !(baseline.length && hasChanged(subject))) return { status: 'not_read' }

  const read = reads ? await attempt(inDiff(context, subject)) : undefined
  const { findings = [], unread = [], gap } = read instanceof Unavailable ? { gap: read } : (read ?? {})
  const listed = (wanted: boolean): WeakenedCheck[] =>
    [...findings, ...(tests?.lost ?? [])].flatMap(({ blocks, ...finding }) => (blocks === wanted ? finding : []))
  return {
    status: 'read',
    blocking: sample(listed(true)),
    others: sample(listed(false)),
    unread: sample([...unread, ...noBaseline]),
    cause: gap?.why ?? null
  }
}
