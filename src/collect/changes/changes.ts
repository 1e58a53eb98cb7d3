import type { Answer, PullEvidence, SubjectEvidence } from '../../contract/evidence.js'
import { sample } from '../../contract/sample.js'
import { isEventCommit } from '../../subject/choose.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { diffFromBase, diffFromStart, diffOfOwnCommits, NO_DIFF, type Diff } from './diff.js'
import { findStart } from '../../subject/start.js'
import type { Target } from '../../subject/resolve.js'

const yesIf = (fact: boolean): Answer => (fact ? 'yes' : 'no')
const isMeaningful = (diff: Diff | Unavailable): Answer =>
  diff instanceof Unavailable ? 'unavailable' : yesIf(diff.meaningful.count > 0)

interface Work {
  readonly start?: string
  readonly diff: Diff
  /** It counts as a change, whatever the diff. */
  readonly isDelivered?: boolean
}

/** A branch that began on the base and still has nothing of its own has at most merged the base in, which is no work. */
async function onlyFollowsBase(
  { context, base, found }: Target,
  start: string,
  remaining: Promise<Diff | Unavailable>
): Promise<Diff | undefined> {
  if (found.pull ?? context.request.settings.start_sha) return undefined
  const diff = await remaining
  const isEmpty = !(diff instanceof Unavailable) && !diff.meaningful.count && !diff.isAbsorbed
  return isEmpty && (await base.holds(start)) ? diff : undefined
}

async function workOfThisRun(target: Target, isOnBase: boolean, remaining: Promise<Diff | Unavailable>): Promise<Work> {
  const { context, kind, found } = target
  const start = await findStart(target)
  if (!start && (isEventCommit(kind) || found.pull?.state === 'merged')) return { diff: NO_DIFF, isDelivered: true }
  if (isOnBase && !context.request.settings.start_sha) return { start, diff: await diffOfOwnCommits(target) }
  if (start)
    return { start, diff: (await onlyFollowsBase(target, start, remaining)) ?? (await diffFromStart(target, start)) }
  const diff = await remaining
  if (diff instanceof Unavailable) throw diff
  return { diff }
}

async function isPushed({ context, kind, sha, base, found }: Target, isOnBase: boolean): Promise<Answer> {
  if (kind !== 'checkout') return 'yes'
  if (context.place.remote === 'none') return 'not_applicable'
  if (typeof found.pushedAs === 'string' || [found.pull?.headSha, context.event.sha].includes(sha)) return 'yes'
  if (isOnBase && (await base.isRemote())) return 'yes'
  return found.pushedAs instanceof Unavailable ? 'unavailable' : 'no'
}

/** The names that the subject's branch goes by, the best first. */
function branchNames({ branch, found, standing }: Target, pull: PullEvidence | undefined): string[] {
  const pushedAs = standing !== 'idle' || !branch ? found.pushedAs : undefined
  return [pull?.branch_matches && pull.head_branch, branch, pushedAs].filter((name) => typeof name === 'string')
}

/** Answers each question about the subject, once. */
export async function assess(target: Target, pull: PullEvidence | undefined): Promise<SubjectEvidence> {
  const { context, kind, sha, standing, base, found } = target
  const { branch_name: branchName } = context.request.settings
  const isOnBase = (kind === 'branch' || (kind === 'checkout' && standing !== 'holds_work')) && (await base.holds(sha))
  const isMoot = isEventCommit(kind) || isOnBase
  const remaining = isMoot ? Promise.resolve(NO_DIFF) : attempt(diffFromBase(target))
  const [diff, work, pushed] = await Promise.all([
    remaining,
    attempt(workOfThisRun(target, isOnBase, remaining)),
    isPushed(target, isOnBase)
  ])

  const diffRemains = isEventCommit(kind) ? 'not_applicable' : isMeaningful(diff)
  // With nothing to merge and no pull request, when the commits were made is of no consequence.
  const isIrrelevant =
    work instanceof Unavailable && work.why.kind !== 'git' && !isMoot && diffRemains === 'no' && !pull
  const known = work instanceof Unavailable ? undefined : work
  const names = branchNames(target, pull)
  return {
    present: true,
    kind,
    sha,
    branch: names[0] ?? null,
    on_expected_branch: branchName === undefined || names.includes(branchName),
    branch_never_created: false,
    credit: null,
    left_behind: sample([]),
    unpushed_submodules: sample([]),
    unchecked_submodules: sample([]),
    holds_work: kind === 'checkout' && standing === 'holds_work',
    has_commits: !isMoot,
    start_sha: known?.start ?? null,
    diff_remains: diffRemains,
    already_in_base: !(diff instanceof Unavailable) && diff.isAbsorbed,
    changed: known ? yesIf(known.isDelivered ?? known.diff.meaningful.count > 0) : isIrrelevant ? 'no' : 'unavailable',
    changed_files: (known?.diff ?? NO_DIFF).meaningful,
    planning_files: (known?.diff ?? NO_DIFF).planning,
    pushed,
    cause:
      [diff, isIrrelevant ? undefined : work, pushed === 'unavailable' && found.pushedAs].find(
        (reading) => reading instanceof Unavailable
      )?.why ?? null
  }
}
