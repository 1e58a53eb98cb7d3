import { pathsOf } from '../contract/change.js'
import type { Evidence, SubjectEvidence } from '../contract/evidence.js'
import { sample } from '../contract/lists.js'
import { attempt, Unavailable, Unresolved } from '../sources/unavailable.js'
import { isMeaningful, judgesCommandAlone, type Context } from '../subject/context.js'
import { resolveSubject } from '../subject/find-work.js'
import { measureSubject, type MeasuredSubject } from '../work/run/measure.js'
import { changesEvidence } from './changes/changes.js'
import type { WatchPlan } from './ci/signals.js'
import { ciTargetOf } from './ci/target.js'
import { readClaimedItem } from './claimed-items.js'
import { declaredEvidence } from './declared.js'
import { withLabel } from './label.js'
import { prefetch } from './prefetch.js'
import { noPull, pullEvidence } from './pull-request.js'
import type { Session } from './session.js'
import { ageOfReports } from './test-reports/age.js'
import { reportsEvidence } from './test-reports/evidence.js'
import { stillCounts, verificationEvidence } from './verification.js'
import { findWeakened } from './weakened.js'
import { worktreeEvidence } from './worktree.js'

/** All the evidence at one moment. */
export interface Reading {
  readonly evidence: Evidence
  readonly subject?: MeasuredSubject
  /** What to watch until the next reading. Set when checks were read. */
  readonly plan?: WatchPlan
  /** What `verify_command` tested is no longer the subject. */
  readonly hasMovedOn?: boolean
}

export function withFailure(evidence: Evidence, failure: Unavailable | Unresolved): Evidence {
  if (failure instanceof Unresolved) return { ...evidence, problems: [failure.problem, ...evidence.problems] }
  const missing = failure.why.subkind === 'git_missing' ? ['git'] : []
  return { ...evidence, git: { status: 'unavailable', cause: failure.why }, tooling: { missing } }
}

/** GitHub's count of a pull request's files has no names. Where the files were listed anyway, they have. */
async function withFileNames(
  context: Context,
  subject: MeasuredSubject,
  changes: SubjectEvidence
): Promise<SubjectEvidence> {
  const { count, first } = changes.changed_files
  const listed = first.length ? undefined : await attempt(subject.changed())
  if (!listed || listed instanceof Unavailable) return changes
  const named = sample(pathsOf(listed.changes).filter((path) => isMeaningful(context, path)))
  return {
    ...changes,
    changed_files: { ...named, count: listed.isComplete ? named.count : Math.max(count, named.count) }
  }
}

/** Each kind of evidence about the subject, side by side. */
async function collect(
  { context, files, ci, verified }: Session,
  subject: MeasuredSubject,
  declared: Evidence,
  began: number
): Promise<Reading> {
  const { search } = subject
  const pull = search.pull && (await pullEvidence(context, subject, search.pull))
  const target = ci && ciTargetOf(context, subject, pull)
  const hasMovedOn = verified && !(await stillCounts(context, subject, verified))
  const counted = hasMovedOn ? undefined : verified
  const [changes, checks, weakened, age] = await Promise.all([
    changesEvidence(context, subject, pull),
    target && attempt(ci.read(target, began)),
    findWeakened(context, subject, files.tests, counted),
    files.tests &&
      context.memo.get(`age ${subject.sha}`, () => ageOfReports(context, subject, files.tests?.reports ?? []))
  ])
  const { byStep } = context.named
  const isClaimIgnored = byStep && byStep !== (pull?.number ?? context.event.triggerNumber)
  const evidence: Evidence = {
    ...declared,
    base_ref: subject.baseName ?? declared.base_ref,
    subject: weakened && changes.changed_files.count ? await withFileNames(context, subject, changes) : changes,
    change_request: pull ?? noPull(search),
    ci: {
      ...declared.ci,
      checks:
        checks instanceof Unavailable
          ? { status: 'unavailable', cause: checks.why }
          : (checks?.tally ?? declared.ci.checks)
    },
    verification: {
      ...declared.verification,
      test_reports: files.tests ? reportsEvidence(files.tests.reports, age) : declared.verification.test_reports
    },
    ...(await withLabel(context, subject, weakened, counted)),
    publish: { ...declared.publish, ignored_claim: isClaimIgnored ? `#${byStep}` : null }
  }
  return { evidence, subject, hasMovedOn, plan: checks instanceof Unavailable ? undefined : checks?.plan }
}

/** With no checkout, `mode: prove` fails whatever the subject is. */
const hasSubject = (context: Context): boolean =>
  context.request.settings.mode !== 'prove' || (context.local !== undefined && !judgesCommandAlone(context))

async function readSubject(session: Session, began: number): Promise<Reading> {
  const { context, files } = session
  const declared = declaredEvidence(context.request, files)
  if (context.named.problem)
    return { evidence: { ...declared, problems: [context.named.problem, ...declared.problems] } }
  if (!hasSubject(context)) return { evidence: declared }
  try {
    const subject = await resolveSubject(context)
    if ('sha' in subject) return await collect(session, await measureSubject(subject), declared, began)
    return { evidence: { ...declared, change_request: noPull(subject) } }
  } catch (error) {
    if (error instanceof Unavailable)
      return { evidence: { ...declared, subject: { present: false, cause: error.why } } }
    if (error instanceof Unresolved) return { evidence: withFailure(declared, error) }
    throw error
  }
}

export async function read(session: Session, previous?: Reading): Promise<Reading> {
  const { context, worktree, connection, openedAt, verified } = session
  const { markers } = context.request
  const began = previous ? connection.clock.now() : openedAt
  context.github?.beginReading()
  context.memo.forgetFailures()
  if (!context.named.problem && hasSubject(context)) prefetch(session, previous?.plan && previous.subject?.sha)
  const [reading, followup, supersededBy] = await Promise.all([
    readSubject(session, began),
    readClaimedItem(context, markers.followup),
    readClaimedItem(context, markers.supersededBy)
  ])
  const accountedFor = [...(reading.subject?.delivery?.paths ?? []), ...(verified?.writtenMeanwhile ?? [])]
  const git = worktree
    ? await attempt(worktreeEvidence(worktree, context, accountedFor))
    : ({ status: 'absent' } as const)
  const { ci, publish } = reading.evidence
  const waitedMs = Math.floor(connection.clock.now() - openedAt)
  const evidence: Evidence = {
    ...reading.evidence,
    ci: { ...ci, waited_ms: waitedMs, reading_ms: waitedMs - Math.floor(began - openedAt) },
    publish: {
      ...publish,
      followup,
      superseded_by: supersededBy,
      ignored_claim: context.named.ignored ?? publish.ignored_claim
    }
  }
  const withGit = git instanceof Unavailable ? withFailure(evidence, git) : { ...evidence, git }
  const verification = verificationEvidence(withGit, verified, !reading.hasMovedOn)
  return { ...reading, evidence: { ...withGit, verification } }
}

/** Returns after `ms`, or sooner if CI has news. */
export function waitForChange({ ci, connection }: Session, { plan }: Reading, ms: number): Promise<void> {
  return plan && ci ? ci.waitForChange(plan, ms) : connection.clock.sleep(ms, connection.signal)
}
