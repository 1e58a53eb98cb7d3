import type { Request } from '../inputs/request.js'
import type { Evidence, VerifyCommand } from '../contract/evidence.js'
import { HOSTS } from '../contract/hosts.js'
import { sample, type Sample } from '../contract/lists.js'
import type { Work } from '../contract/work.js'
import { pathMatcher, type Matcher } from '../inputs/globs.js'
import type { Checkout } from '../sources/git/checkout.js'
import { LocalHistory } from '../sources/git/local-history.js'
import { commitTree } from '../sources/trees.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import { testMergesOf } from '../subject/checkout-state.js'
import { judgesCommandAlone, type Context } from '../subject/context.js'
import type { ProofJob, VerifyResult } from '../verify/job.js'
import type { ReportedTest } from '../verify/runners/reports.js'
import type { MeasuredSubject } from '../work/run/measure.js'
import { holdsContent } from './checked-out.js'

async function testsInReport(path: string): Promise<ReportedTest[]> {
  const tests: ReportedTest[] = []
  await (
    await import('./test-reports/read.js')
  ).readReport(path, path, ({ name: title, result, notATest, origin }) => {
    // One that passed is enough to show that the runner came to its end.
    if (result !== 'failed' && (result === 'skipped' || tests.length)) return
    tests.push({
      title,
      name: title,
      where: '',
      ...origin,
      hasFailed: result === 'failed',
      isStandIn: notATest ?? false
    })
  })
  return tests
}

/** The work with the old side that the checkout calls for: a test merge without the work is its first parent. */
async function workInCheckout(context: Context, local: LocalHistory, measured: MeasuredSubject): Promise<Work> {
  const { head, git } = local.checkout
  const work = await measured.work()
  const [parent] = testMergesOf(context, measured.search.pull).includes(head) ? await local.recordedParents(head) : []
  const hasStart = !(measured.own instanceof Unavailable) && measured.own.credit !== undefined
  if (!parent || hasStart) return work
  const before = commitTree({ git: (await local.resolve(parent)) ? git : undefined, github: context.github }, parent)
  return { ...work, before, intakes: [] }
}

/** The proof of this work, as the inputs ask for it. */
export function proofJobOf(
  { settings, workspace, host }: Request,
  work: () => Promise<Work>,
  isNamedFile: Matcher,
  delivered: readonly string[] = []
): ProofJob | undefined {
  if (!settings.prove_change) return undefined
  const isAccountedFor = pathMatcher(settings.ignore_uncommitted)
  const leftOut = [
    isAccountedFor,
    isNamedFile,
    pathMatcher(settings.proof_ignore),
    pathMatcher(settings.planning_paths)
  ]
  return {
    work,
    isLeftOut: (path) => leftOut.some((matches) => matches(path)),
    isExcused: (path) => isAccountedFor(path) || isNamedFile(path),
    delivered,
    allowsUncommitted: settings.mode === 'prove',
    isThrownAway: HOSTS[host].isThrownAway,
    isStrict: settings.prove_change === 'strict',
    limitMs: settings.verify_timeout,
    reports: {
      find: async () =>
        settings.test_reports.length
          ? (await import('./test-reports/read.js')).findReports(settings.test_reports, workspace)
          : [],
      read: testsInReport
    }
  }
}

/** Whether there is committed work to verify. With `mode: prove`, the command runs in any case. */
function isVerifiable({ git, subject, policy }: Evidence): boolean {
  if (policy.mode === 'prove') return subject.present
  return subject.present && subject.changed === 'yes' && !(git.status === 'read' && git.dirty_worktree)
}

export interface DueVerification {
  readonly checkout: Checkout
  readonly proof?: ProofJob
  readonly ignoredImports: Sample<string>
}

/** What to verify, where `verify_command` is due and would test the subject. */
export async function dueVerification(
  context: Context,
  evidence: Evidence,
  measured: MeasuredSubject | undefined
): Promise<DueVerification | undefined> {
  const { local } = context
  if (local && evidence.git.status === 'read' && judgesCommandAlone(context))
    return { checkout: local.checkout, ignoredImports: sample([]) }
  const isDue = evidence.verification.command.present && evidence.git.status === 'read' && isVerifiable(evidence)
  if (!isDue || !measured || !local || !(await holdsContent(context, local.checkout.head, measured))) return undefined
  // Before the command, since what that generates a fresh clone can generate too.
  const ignored = await attempt(
    (await import('./ignored-imports.js')).ignoredImports(context, local.checkout.git, measured)
  )
  return {
    checkout: local.checkout,
    proof: proofJobOf(
      context.request,
      () => workInCheckout(context, local, measured),
      context.isNamedFile,
      measured.delivery?.paths
    ),
    ignoredImports: sample(ignored instanceof Unavailable ? [] : [...new Set(ignored)])
  }
}

/** A pass counts only for as long as the subject is what was tested. */
export async function stillCounts(
  context: Context,
  measured: MeasuredSubject,
  { command, head }: VerifyResult
): Promise<boolean> {
  return command.result === 'failed' || holdsContent(context, head, measured)
}

export function verificationEvidence(
  evidence: Evidence,
  result: VerifyResult | undefined,
  counts: boolean
): Evidence['verification'] {
  const { verification, git } = evidence
  if (!verification.command.present || (!result && !isVerifiable(evidence))) return verification
  const command: VerifyCommand =
    result && counts ? result.command : { ...verification.command, result: 'other_content' }
  const committed = result !== undefined && git.status === 'read' && git.head_sha !== result.head
  const proof = counts || result?.proof?.result === 'unknown' ? (result?.proof ?? null) : null
  return { ...verification, command: { ...command, committed }, proof }
}
