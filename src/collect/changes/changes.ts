import type { Answer, CreditEvidence, PullEvidence, SubjectEvidence } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { isMeaningful, type Context } from '../../subject/context.js'
import { remoteBranchTip } from '../../subject/pushed.js'
import { isAgentRun, isEventCommit } from '../../subject/context.js'
import type { Account } from '../../work/run/account.js'
import { NO_FOOTPRINT } from '../../work/run/footprint.js'
import type { Credit } from '../../work/run/credit.js'
import { findLeftBehind } from './left-behind.js'
import { findSubmodulePointers } from './left-behind.js'

const yesIf = (fact: boolean | Unavailable): Answer =>
  fact instanceof Unavailable ? 'unavailable' : fact ? 'yes' : 'no'

export function hasChanged({ own }: Account): boolean {
  return !(own instanceof Unavailable) && (own.isDelivered ?? own.footprint.meaningful.count > 0)
}

export function diffRemains({ remaining }: Account): boolean | Unavailable {
  return remaining instanceof Unavailable ? remaining : remaining.meaningful.count > 0
}

/** The names that the subject's branch goes by, the best first. */
function branchNames({ branch, search, checkout }: Account, pull: PullEvidence | undefined): string[] {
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
  account: Account,
  pull: PullEvidence | undefined
): Promise<SubjectEvidence> {
  const { kind, checkout, remaining, own, isPushed } = account
  const { branch_name } = context.request.settings
  const hasCommits = !isEventCommit(kind) && !account.isOnBase
  const known = own instanceof Unavailable ? undefined : own
  // With nothing to merge and no pull request, when the commits were made is of no consequence.
  const isIrrelevant =
    own instanceof Unavailable && own.why.kind !== 'git' && hasCommits && diffRemains(account) === false && !pull
  const names = branchNames(account, pull)
  const isOnExpectedBranch = branch_name === undefined || names.includes(branch_name)
  const [leftBehind, submodules, neverCreated, dropped] = await Promise.all([
    findLeftBehind(context, account),
    hasChanged(account) ? findSubmodulePointers(context, account) : undefined,
    !isOnExpectedBranch && wasNeverCreated(context, branch_name),
    pull?.state === 'open' ? attemptRemote(account.dropped()) : []
  ])
  return {
    present: true,
    kind,
    sha: kind === 'pull_request' && pull ? pull.head_sha : account.sha,
    branch: names[0] ?? null,
    on_expected_branch: isOnExpectedBranch,
    branch_never_created: neverCreated,
    holds_work: kind === 'checkout' && checkout === 'holds_work',
    has_commits: hasCommits,
    start_sha: known?.credit?.start ?? null,
    credit: hasChanged(account) ? creditEvidence(context, known?.credit) : null,
    diff_remains: isEventCommit(kind) ? 'not_applicable' : yesIf(diffRemains(account)),
    already_in_base: !(remaining instanceof Unavailable) && remaining.isAbsorbed,
    changed: known || isIrrelevant ? yesIf(hasChanged(account)) : 'unavailable',
    changed_files: (known?.footprint ?? NO_FOOTPRINT).meaningful,
    planning_files: (known?.footprint ?? NO_FOOTPRINT).planning,
    pushed: kind === 'checkout' && context.repository.remote === 'none' ? 'not_applicable' : yesIf(isPushed),
    emptied_pull:
      pull?.state === 'open' && known?.credit !== undefined && hasChanged(account) && diffRemains(account) === false,
    dropped_files: sample(dropped instanceof Unavailable ? [] : dropped.filter((path) => isMeaningful(context, path))),
    left_behind: sample(leftBehind),
    unpushed_submodules: sample(submodules?.unpushed ?? []),
    unchecked_submodules: sample(submodules?.unchecked ?? []),
    cause: [remaining, isIrrelevant ? undefined : own, isPushed].find((one) => one instanceof Unavailable)?.why ?? null
  }
}
