import type { SubjectEvidence } from '../contract/evidence.js'
import type { Pull } from '../contract/pull.js'
import type { Event } from '../inputs/event.js'
import { sameRepository } from '../inputs/references.js'
import { chooseSubject, isAgentRun, judgesNeedsAlone, type CheckoutState } from './choose.js'
import { attemptRemote, Unresolved } from '../sources/unavailable.js'
import { Base } from './base.js'
import { pushedBranch, remoteBranchTip } from './delivery.js'
import { findNamedPull, findPullOfBranch, findPullOfCheckout, type PullSearch } from './find-pull.js'
import type { Context } from './context.js'
import { checkoutStateOf } from './checkout-state.js'

/** The commit that is judged, and what goes with it. */
export interface Target {
  readonly kind: SubjectEvidence['kind']
  readonly sha: string
  readonly branch?: string
  readonly standing: CheckoutState
  readonly base: Base
  readonly found: PullSearch
  readonly context: Context
}

export function isEventsPull({ pullSource, pullNumber }: Event, pull: Pull | undefined): boolean {
  if (!pull || !pullSource) return pull !== undefined && pullNumber === pull.number
  return pullSource.branch === pull.headBranch && sameRepository(pullSource.repository, pull.headRepository)
}

/** The head that a named pull request must have, where anything says so. */
export function expectedHead({ request, event }: Context, pull: Pull): string | undefined {
  // A run with a start may itself have moved the pull request.
  return (
    request.settings.head_sha ?? (isEventsPull(event, pull) && !isAgentRun(request, event) ? event.headSha : undefined)
  )
}

/** `branch_name`, where it is not the branch that the checkout or the push is on anyway. */
export function otherBranch({ request, event, local }: Context): string | undefined {
  const { branch_name: branchName } = request.settings
  return branchName === local?.checkout.branch || (event.name === 'push' && branchName === event.branch)
    ? undefined
    : branchName
}

/** Work that follows a pull request which has ended, such as a release commit or a backport, is not part of it. */
async function hasMovedOn(
  { context, standing, branch }: Omit<Target, 'sha'>,
  pull: Pull,
  head: string
): Promise<boolean> {
  if (pull.state === 'open') return false
  if (standing !== 'holds_work') return true
  if ((branch ?? pull.headBranch) === pull.headBranch) return false
  return pull.state === 'merged' || !(await context.history.containsLocally(head, pull.headSha))
}

async function checkoutTarget(target: Omit<Target, 'sha'>, head: string): Promise<Target | PullSearch> {
  const { context, found, branch } = target
  const { pull, namedBy } = found
  if (!pull || !namedBy) return { ...target, sha: head }
  if (namedBy === 'event' && (await hasMovedOn(target, pull, head))) {
    const forgotten = { pull: undefined, pullNumber: undefined, pullSource: undefined, baseBranch: undefined }
    return findTarget({ ...context, event: { ...context.event, ...forgotten } })
  }
  const pushedAs =
    pull.headSha === head ? pull.headBranch : await attemptRemote(pushedBranch(context, [pull.headBranch, branch]))
  return { ...target, sha: head, found: { ...found, pushedAs } }
}

/** Returns only what was found when a pull request is named and cannot be read. */
export async function findTarget(context: Context): Promise<Target | PullSearch> {
  const { request, event, local } = context
  const named = await findNamedPull(context)
  if (named.namedBy && !named.pull) return named

  const found = named.pull ? named : await findPullOfCheckout(context)
  const base = new Base(context, found.pull)
  if (request.settings.base_ref && (local ?? request.settings.checks !== 'needs')) await base.verify()
  const standing = await checkoutStateOf(context, base, found.pull)
  const branch = !named.pull && (standing === 'idle' || standing === 'absent') ? otherBranch(context) : undefined
  const branchTip = branch && (await remoteBranchTip(context, branch))
  const kind = chooseSubject({
    checkout: standing,
    pullNamedBy: named.namedBy,
    pullIsOpen: named.pull?.state === 'open',
    otherBranchExists: Boolean(branchTip),
    event,
    needsAlone: judgesNeedsAlone(request, event)
  })

  const common = { context, standing, base, found }
  if (kind === 'checkout' && local)
    return checkoutTarget({ ...common, kind, branch: local.checkout.branch }, local.checkout.head)
  if (kind === 'pull_request' && named.pull) {
    const { headSha, headBranch } = named.pull
    const expected = expectedHead(context, named.pull) ?? headSha
    return { ...common, kind, sha: headSha.startsWith(expected) ? headSha : expected, branch: headBranch }
  }
  if (kind === 'branch' && branchTip) {
    const itsOwn = branch === (await new Base(context).name()) ? {} : await findPullOfBranch(context, branch, branchTip)
    return { ...common, kind, sha: branchTip, branch, found: itsOwn, base: new Base(context, itsOwn.pull) }
  }
  const sha = kind === 'run' ? event.sha : event.headSha
  if (kind && sha) return { ...common, kind, sha, branch: event.branch, found: {} }
  throw new Unresolved(
    'nothing_to_judge',
    `There is no checkout${branch ? `, branch_name ${branch} is not on the remote,` : ''} and no pull request is named.`,
    'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.'
  )
}
