import type { Pull } from '../contract/pull.js'
import { attemptRemote } from '../sources/unavailable.js'
import { Base } from './base.js'
import { checkoutStateOf } from './checkout-state.js'
import { chooseSubject, isAgentRun, judgesNeedsAlone, type CheckoutState, type Context } from './context.js'
import { expectedHead, findPullOfBranch, findPullOfCheckout, type PullSearch } from './find-pull.js'
import { pushedBranch, remoteBranchTip } from './pushed.js'
import type { Subject } from './subject.js'

export function withoutEventsPull(context: Context): Context {
  const forgotten = { pull: undefined, pullNumber: undefined, pullSource: undefined, baseBranch: undefined }
  return { ...context, event: { ...context.event, ...forgotten } }
}

/** Work that follows a pull request which has ended, such as a release commit or a backport, is not part of it. */
async function hasMovedOn({ local, history }: Context, pull: Pull, checkout: CheckoutState): Promise<boolean> {
  if (pull.state === 'open' || !local || checkout === 'idle') return false
  if (checkout === 'delivered_to_base') return true
  const { head, branch = pull.headBranch } = local.checkout
  if (branch === pull.headBranch) return false
  return pull.state === 'merged' || !(await history.containsLocally(head, pull.headSha))
}

/** `branch_name` says that the work belongs on another branch, as a fix for failed CI does. */
async function isMeantForAnotherBranch(context: Context, pull: Pull, checkout: CheckoutState): Promise<boolean> {
  const { request, event, local } = context
  const { branch_name: name } = request.settings
  if (!name || name === pull.headBranch) return false
  const { head = '', branch } = local?.checkout ?? {}
  if (checkout === 'holds_work' && head !== pull.headSha)
    return branch === name || (await pushedBranch(context, head, [name])) !== undefined
  if (!isAgentRun(request, event)) return false
  return branch === name
    ? head !== pull.headSha || checkout === 'idle'
    : (await remoteBranchTip(context, name)) !== undefined
}

export async function isBoundBy(context: Context, pull: Pull): Promise<boolean> {
  const checkout = await checkoutStateOf(context, new Base(context, pull), pull)
  return !(await hasMovedOn(context, pull, checkout)) && !(await isMeantForAnotherBranch(context, pull, checkout))
}

/** `branch_name` and its tip on the remote, where the checkout or the push does not stand for that branch anyway. */
async function namedBranch(
  context: Context,
  checkout: CheckoutState
): Promise<[name: string, tip: string] | undefined> {
  const { request, event, local } = context
  const { branch_name: name } = request.settings
  if (!name || (checkout !== 'idle' && checkout !== 'absent')) return undefined
  const standsAt =
    name === local?.checkout.branch
      ? local.checkout.head
      : event.name === 'push' && name === event.branch && event.headSha
  // An agent may have moved the branch through the API.
  if (standsAt && !isAgentRun(request, event)) return undefined
  const tip = await remoteBranchTip(context, name)
  return tip && tip !== standsAt ? [name, tip] : undefined
}

/** A remote branch as the subject, with its own pull request and that one's base. */
export async function chooseBranch(
  context: Context,
  checkout: CheckoutState,
  branch: string,
  sha: string
): Promise<Subject> {
  const search = branch === (await new Base(context).name()) ? {} : await findPullOfBranch(context, branch, sha)
  return { context, checkout, kind: 'branch', sha, branch, search, base: new Base(context, search.pull) }
}

/** What the inputs, the event and HEAD point at. Undefined when they point at nothing. */
export async function locate(context: Context, named: PullSearch): Promise<Subject | undefined> {
  const { request, event, local } = context
  const search = named.pull ? named : await findPullOfCheckout(context)
  const base = new Base(context, search.pull)
  if (request.settings.base_ref && (local ?? request.settings.checks !== 'needs')) await base.verify()
  const checkout = await checkoutStateOf(context, base, search.pull)
  const branch = named.pull ? undefined : await namedBranch(context, checkout)
  const kind = chooseSubject({
    checkout,
    pullNamedBy: named.namedBy,
    pullIsOpen: named.pull?.state === 'open',
    otherBranchExists: branch !== undefined,
    event,
    needsAlone: judgesNeedsAlone(request, event)
  })

  const common = { context, checkout, base, search }
  if (kind === 'checkout' && local) {
    const { head: sha, branch: own } = local.checkout
    if (!named.pull) return { ...common, kind, sha, branch: own }
    const { headSha, headBranch } = named.pull
    const pushedAs = headSha === sha ? headBranch : await attemptRemote(pushedBranch(context, sha, [headBranch, own]))
    return { ...common, kind, sha, branch: own, search: { ...named, pushedAs } }
  }
  if (kind === 'pull_request' && named.pull) {
    const { headSha, headBranch } = named.pull
    const expected = expectedHead(context, named.pull) ?? headSha
    return { ...common, kind, sha: headSha.startsWith(expected) ? headSha : expected, branch: headBranch }
  }
  if (kind === 'branch' && branch) return chooseBranch(context, checkout, ...branch)
  const sha = kind === 'run' ? event.sha : event.headSha
  return kind && sha ? { ...common, kind, sha, branch: event.branch, search: {} } : undefined
}
