import type { Answer, CreditEvidence, PullEvidence, SubjectEvidence } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { isAgentRun, isEventCommit, isMeaningful, type Context } from '../../subject/context.js'
import { remoteBranchTip } from '../../subject/pushed.js'
import type { MeasuredSubject } from '../../work/run/measure.js'
import { NO_CHANGED_PATHS } from '../../work/run/changed-paths.js'
import type { Credit } from '../../work/run/credit.js'
import { findLeftBehind, findSubmodulePointers } from './left-behind.js'

const yesIf = (fact: boolean | Unavailable): Answer =>
  fact instanceof Unavailable ? 'unavailable' : fact ? 'yes' : 'no'

export function hasChanged({ own }: MeasuredSubject): boolean {
  return !(own instanceof Unavailable) && (own.isDelivered ?? own.changes.meaningful.count > 0)
}

export function diffRemains({ remaining }: MeasuredSubject): boolean | Unavailable {
  return remaining instanceof Unavailable ? remaining : remaining.meaningful.count > 0
}

/** The names that the subject's branch goes by, the best first. */
function branchNames({ branch, search, checkout }: MeasuredSubject, pull: PullEvidence | undefined): string[] {
  const pushedAs = checkout !== 'idle' || !branch ? search.pushedAs : undefined
  return [pull?.branch_matches && pull.head_branch, branch, pushedAs].filter((name) => typeof name === 'string')
}

function creditEvidence({ request, named }: Context, credit: Credit | undefined): CreditEvidence | null {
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
  measured: MeasuredSubject,
  pull: PullEvidence | undefined
): Promise<SubjectEvidence> {
  const { kind, checkout, remaining, own, isPushed } = measured
  const { branch_name } = context.request.settings
  const hasCommits = !isEventCommit(kind) && !measured.isOnBase
  const known = own instanceof Unavailable ? undefined : own
  // With nothing to merge and no pull request, when the commits were made is of no consequence.
  const isIrrelevant =
    own instanceof Unavailable && own.why.kind !== 'git' && hasCommits && diffRemains(measured) === false && !pull
  const names = branchNames(measured, pull)
  const isOnExpectedBranch = branch_name === undefined || names.includes(branch_name)
  const [leftBehind, submodules, neverCreated, dropped] = await Promise.all([
    findLeftBehind(context, measured),
    hasChanged(measured) ? findSubmodulePointers(context, measured) : undefined,
    !isOnExpectedBranch && wasNeverCreated(context, branch_name),
    pull?.state === 'open' ? attemptRemote(measured.dropped()) : []
  ])
  return {
    present: true,
    kind,
    sha: kind === 'pull_request' && pull ? pull.head_sha : measured.sha,
    branch: names[0] ?? null,
    on_expected_branch: isOnExpectedBranch,
    branch_never_created: neverCreated,
    holds_work: kind === 'checkout' && checkout === 'holds_work',
    has_commits: hasCommits,
    start_sha: known?.credit?.start ?? null,
    credit: hasChanged(measured) ? creditEvidence(context, known?.credit) : null,
    diff_remains: isEventCommit(kind) ? 'not_applicable' : yesIf(diffRemains(measured)),
    already_in_base: !(remaining instanceof Unavailable) && remaining.isAbsorbed,
    changed: known || isIrrelevant ? yesIf(hasChanged(measured)) : 'unavailable',
    changed_files: (known?.changes ?? NO_CHANGED_PATHS).meaningful,
    planning_files: (known?.changes ?? NO_CHANGED_PATHS).planning,
    pushed: kind === 'checkout' && context.repository.remote === 'none' ? 'not_applicable' : yesIf(isPushed),
    emptied_pull:
      pull?.state === 'open' && known?.credit !== undefined && hasChanged(measured) && diffRemains(measured) === false,
    dropped_files: sample(dropped instanceof Unavailable ? [] : dropped.filter((path) => isMeaningful(context, path))),
    left_behind: sample(leftBehind),
    unpushed_submodules: sample(submodules?.unpushed ?? []),
    unchecked_submodules: sample(submodules?.unchecked ?? []),
    cause: [remaining, isIrrelevant ? undefined : own, isPushed].find((one) => one instanceof Unavailable)?.why ?? null
  }
}
