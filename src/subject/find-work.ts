import { findPullThatCloses } from '../sources/github/pull-search.js'
import { readPull } from '../sources/github/pulls.js'
import { attempt, attemptRemote, Unavailable, Unresolved } from '../sources/unavailable.js'
import { commitsMadeHere, whenRunBegan } from './activity.js'
import { followDelivery } from './api-commits.js'
import { Base } from './base.js'
import { isAgentRun, type Context } from './context.js'
import { findNamedPull, type PullSearch } from './find-pull.js'
import { chooseBranch, isBoundBy, locate, withoutEventsPull } from './locate.js'
import { remoteBranchTip } from './pushed.js'
import { findSideBranches } from './side-branches.js'
import type { Subject } from './subject.js'

async function hasOwnCommits(context: Context, subject: Subject | undefined): Promise<boolean> {
  const { local, event } = context
  if (!local || !subject || subject.checkout === 'idle') return false
  if (subject.checkout === 'delivered_to_base') return true
  const { head, branch } = local.checkout
  return (
    (await commitsMadeHere(context, head, [event.sha, event.headSha, await subject.base.fetched()], branch)).length > 0
  )
}

/** A bot that restores its checkout leaves its commits on the branch that it pushed. */
async function onSideBranch(subject: Subject): Promise<Subject | undefined> {
  const { context, checkout, search } = subject
  const bound = search.namedBy ? search.pull : undefined
  const pushed = (await findSideBranches(context)).filter(({ pushedAs }) => pushedAs)
  const side = pushed.find(({ pushedAs }) => pushedAs === bound?.headBranch) ?? pushed[0]
  if (!side?.pushedAs) return undefined
  const { pushedAs: branch, tip: ownTip } = side
  // Its tracking ref shows that it was pushed once, and not that the pull request or the branch holds it now.
  const holdsIt = async (tip: string): Promise<boolean> =>
    (await context.history.contains(tip, ownTip)) || context.history.haveSameTree(tip, ownTip)
  if (branch === bound?.headBranch)
    return (await holdsIt(bound.headSha))
      ? { ...subject, kind: 'pull_request', sha: bound.headSha, branch, ownTip }
      : { ...subject, kind: 'branch', sha: ownTip, branch, ownTip }
  const remoteTip = await remoteBranchTip(context, branch)
  const sha = remoteTip && (await holdsIt(remoteTip)) ? remoteTip : ownTip
  const own = await chooseBranch(withoutEventsPull(context), checkout, branch, sha)
  const isStray = bound?.state === 'open' && !own.search.pull && !own.search.cause && !own.search.candidates
  return isStray
    ? { ...subject, kind: 'branch', sha, branch, ownTip, search: { ...search, pushedAs: branch } }
    : { ...own, ownTip }
}

async function closingTheIssue(context: Context): Promise<Subject | undefined> {
  const { github, event, local } = context
  const began = await whenRunBegan(context)
  if (!github || began === undefined || !event.triggerNumber || !event.isAboutIssue) return undefined
  const number = await attempt(findPullThatCloses(github, event.triggerNumber, began))
  if (number instanceof Unavailable && number.why.kind === 'transient') throw number
  if (typeof number !== 'number') return undefined
  const pull = await readPull(github, number)
  const [checkout, base] = [local ? ('idle' as const) : ('absent' as const), new Base(context, pull)]
  return { context, checkout, base, kind: 'pull_request', sha: pull.headSha, branch: pull.headBranch, search: { pull } }
}

/** The pull request still holds the work, and its CI runs on its present head. */
async function underOthersCommits(subject: Subject): Promise<Subject | undefined> {
  const {
    context,
    kind,
    sha,
    search: { pull }
  } = subject
  if (kind !== 'checkout' || !pull || pull.headSha === sha) return undefined
  if ((await attemptRemote(context.history.contains(pull.headSha, sha))) !== true) return undefined
  return { ...subject, kind: 'pull_request', sha: pull.headSha, branch: pull.headBranch, ownTip: sha }
}

async function elsewhere(context: Context, subject: Subject | undefined): Promise<Subject | undefined> {
  const { branch_name } = context.request.settings
  const isNamed = context.named.byInput ?? (branch_name && (await remoteBranchTip(context, branch_name)))
  if (isNamed) return undefined
  return (
    (subject && (await onSideBranch(subject))) ??
    (subject?.checkout === 'holds_work' ? undefined : closingTheIssue(context))
  )
}

/** With no checkout, a question that left `branch_name` uncreated has only the event's commit to be judged by. */
function withNothingToDo(context: Context): Subject | undefined {
  const { branch_name, no_diff_reason } = context.request.settings
  const { sha, branch } = context.event
  if (!branch_name || !no_diff_reason || !sha || !context.github) return undefined
  return { context, checkout: 'absent', kind: 'branch', sha, branch, search: {}, base: new Base(context) }
}

/** Follows an agent run's work from where the inputs, the event and HEAD point to where it went. */
async function findWork(context: Context, located: Subject | undefined): Promise<Subject | undefined> {
  const isInHead = await hasOwnCommits(context, located)
  const subject = (isInHead ? undefined : await elsewhere(context, located)) ?? located
  if (!subject) return withNothingToDo(context)
  const { start_sha } = context.request.settings
  const followsStart = start_sha !== undefined && (await context.history.resolve(start_sha)) !== subject.sha
  return (
    (await followDelivery(subject)) ??
    (isInHead || followsStart ? await underOthersCommits(subject) : undefined) ??
    subject
  )
}

function nothingToJudge({ request: { settings } }: Context): Unresolved {
  const branch = settings.branch_name ? `, branch_name ${settings.branch_name} is not on the remote,` : ''
  return new Unresolved(
    'nothing_to_judge',
    `There is no checkout${branch} and no pull request is named.`,
    'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.'
  )
}

/** Decides which commit is judged. A pull request that is named and unreadable ends the search. */
export async function resolveSubject(given: Context): Promise<Subject | PullSearch> {
  const named = await findNamedPull(given)
  if (named.namedBy && !named.pull) return named
  const isBound = named.namedBy !== 'event' || !named.pull || (await isBoundBy(given, named.pull))
  const context = isBound ? given : withoutEventsPull(given)
  const located = await locate(context, isBound ? named : {})
  const subject = isAgentRun(context.request, context.event) ? await findWork(context, located) : located
  if (!subject) throw nothingToJudge(context)
  return subject
}
