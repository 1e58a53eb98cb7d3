import type { Answer, CreditEvidence, PullEvidence, SubjectEvidence } from '../../contract/evidence.js'
import { sample } from '../../contract/sample.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { isAgentRun, isEventCommit } from '../../subject/choose.js'
import type { Context } from '../../subject/context.js'
import { remoteBranchTip } from '../../subject/delivery.js'
import { NO_DIFF } from '../../subject/diff.js'
import type { Subject, Work } from '../../subject/subject.js'
import { findLeftBehind } from './left-behind.js'
import { findSubmodulePointers } from './submodules.js'

const yesIf = (fact: boolean | Unavailable): Answer =>
  fact instanceof Unavailable ? 'unavailable' : fact ? 'yes' : 'no'

export function hasChanged({ work }: Subject): boolean {
  return !(work instanceof Unavailable) && (work.isDelivered ?? work.diff.meaningful.count > 0)
}

export function diffRemains({ remaining }: Subject): boolean | Unavailable {
  return remaining instanceof Unavailable ? remaining : remaining.meaningful.count > 0
}

/** The names that the subject's branch goes by, the best first. */
function branchNames({ branch, search, checkout }: Subject, pull: PullEvidence | undefined): string[] {
  const pushedAs = checkout !== 'idle' || !branch ? search.pushedAs : undefined
  return [pull?.branch_matches && pull.head_branch, branch, pushedAs].filter((name) => typeof name === 'string')
}

function creditEvidence({ request, named }: Context, credit: Work['credit']): CreditEvidence | null {
  if (!credit) return null
  const { branch_name, head_sha } = request.settings
  return {
    reason: credit.reason,
    authors: sample(credit.authors ?? []),
    named: Boolean(named.byInput ?? branch_name ?? head_sha)
  }
}

async function wasNeverCreated(context: Context, branch: string): Promise<boolean> {
  return (
    isAgentRun(context.request, context.event) && (await attemptRemote(remoteBranchTip(context, branch))) === undefined
  )
}

export async function changesEvidence(
  context: Context,
  subject: Subject,
  pull: PullEvidence | undefined
): Promise<SubjectEvidence> {
  const { kind, checkout, remaining, work, isPushed } = subject
  const { branch_name } = context.request.settings
  const hasCommits = !isEventCommit(kind) && !subject.isOnBase
  const known = work instanceof Unavailable ? undefined : work
  // With nothing to merge and no pull request, when the commits were made is of no consequence.
  const isIrrelevant =
    work instanceof Unavailable && work.why.kind !== 'git' && hasCommits && diffRemains(subject) === false && !pull
  const names = branchNames(subject, pull)
  const isOnExpectedBranch = branch_name === undefined || names.includes(branch_name)
  const [leftBehind, submodules, neverCreated] = await Promise.all([
    findLeftBehind(context, subject),
    hasChanged(subject) ? findSubmodulePointers(context, subject) : undefined,
    !isOnExpectedBranch && wasNeverCreated(context, branch_name)
  ])
  return {
    present: true,
    kind,
    sha: kind === 'pull_request' && pull ? pull.head_sha : subject.sha,
    branch: names[0] ?? null,
    on_expected_branch: isOnExpectedBranch,
    branch_never_created: neverCreated,
    holds_work: kind === 'checkout' && checkout === 'holds_work',
    has_commits: hasCommits,
    start_sha: known?.credit?.start ?? null,
    credit: hasChanged(subject) ? creditEvidence(context, known?.credit) : null,
    diff_remains: isEventCommit(kind) ? 'not_applicable' : yesIf(diffRemains(subject)),
    already_in_base: !(remaining instanceof Unavailable) && remaining.isAbsorbed,
    changed: known || isIrrelevant ? yesIf(hasChanged(subject)) : 'unavailable',
    changed_files: (known?.diff ?? NO_DIFF).meaningful,
    planning_files: (known?.diff ?? NO_DIFF).planning,
    pushed: kind === 'checkout' && context.repository.remote === 'none' ? 'not_applicable' : yesIf(isPushed),
    left_behind: sample(leftBehind),
    unpushed_submodules: sample(submodules?.unpushed ?? []),
    unchecked_submodules: sample(submodules?.unchecked ?? []),
    cause: [remaining, isIrrelevant ? undefined : work, isPushed].find((one) => one instanceof Unavailable)?.why ?? null
  }
}
