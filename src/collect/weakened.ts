import type { Evidence } from '../contract/evidence.js'
import { combine, sample } from '../contract/lists.js'
import { byEffect, type Weakening } from '../contract/weakening.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import { isAgentRun, type Context } from '../subject/context.js'
import type { VerifyResult } from '../verify/job.js'
import type { Unread } from '../weakened/edit.js'
import type { Weakenings } from '../weakened/find.js'
import type { MeasuredSubject } from '../work/run/measure.js'
import { hasChanged } from './changes/changes.js'
import { weakeningPolicy } from './declared.js'
import type { LostTest } from './test-reports/baseline.js'
import type { Reports } from './test-reports/read.js'

const CUT_SHORT = new Unavailable('limit', 'the API lists only its first 300 files')

/** A gate that has only `needs` makes no request unless it is asked to. */
export function readsDiff({ request, event }: Context, isInCheckout = false): boolean {
  const { mode, checks, weakened_checks } = request.settings
  if (weakeningPolicy(request) === 'ignore') return false
  return (
    isInCheckout ||
    mode === 'prove' ||
    checks !== 'needs' ||
    weakened_checks !== undefined ||
    isAgentRun(request, event)
  )
}

async function inDiff(context: Context, measured: MeasuredSubject): Promise<Weakenings & { gap?: Unavailable }> {
  const { from, to, changes, isComplete } = await measured.changed()
  const found = await context.memo.get(`weakened ${from} ${to} ${changes.length}`, async () => {
    const [{ weakenedBy }, work] = await Promise.all([import('../weakened/work.js'), measured.work()])
    return weakenedBy(work, context.namedFileCount ? context.isNamedFile : undefined)
  })
  return { ...found, gap: isComplete ? undefined : CUT_SHORT }
}

/** The weakened checks of a change, and what could not be searched for them. */
export interface FoundWeakened {
  readonly findings: readonly (Weakening | LostTest)[]
  readonly unread: readonly Unread[]
  readonly gap?: Unavailable
}

export function weakenedEvidence(
  found: FoundWeakened | undefined,
  accepted: FoundWeakened['findings'] = []
): Evidence['weakened'] {
  if (!found) return { status: 'not_read' }
  const { blocking, others } = byEffect(accepted)
  const { findings, unread, gap } = found
  return {
    status: 'read',
    ...byEffect(findings),
    accepted: combine(blocking, others),
    unread: sample(unread),
    cause: gap?.why ?? null
  }
}

/** What the proof found, what the diff shows, and what the reports show beside their baseline. */
export async function findWeakened(
  context: Context,
  measured: MeasuredSubject,
  tests: Reports | undefined,
  verified: VerifyResult | undefined
): Promise<FoundWeakened | undefined> {
  const own = measured.own instanceof Unavailable ? undefined : measured.own
  const hasDiff = own && (own.credit?.isRewrite ?? own.changes.meaningful.count + own.changes.planning.count > 0)
  const reads = hasDiff && readsDiff(context, measured.kind === 'checkout') && measured.search.pull?.state !== 'merged'
  const baseline = context.request.settings.baseline_test_reports
  const noBaseline = tests?.baselinePaths.length ? [] : baseline.map((path) => ({ path, why: 'it matches no report' }))
  const ofProof = verified?.findings ?? []
  if (!reads && !ofProof.length && !(baseline.length && hasChanged(measured))) return undefined

  const read = reads ? await attempt(inDiff(context, measured)) : undefined
  const { findings = [], unread = [], gap } = read instanceof Unavailable ? { gap: read } : (read ?? {})
  return { findings: [...ofProof, ...findings, ...(tests?.lost ?? [])], unread: [...unread, ...noBaseline], gap }
}
