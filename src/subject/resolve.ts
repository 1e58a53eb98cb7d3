import { attempt, Unavailable, Unresolved } from '../sources/unavailable.js'
import { creditOnBase } from './assumed-start.js'
import type { Choice } from './choice.js'
import { isAgentRun, isEventCommit } from './choose.js'
import type { Context } from './context.js'
import { findCredit } from './credit.js'
import { diffFromBase, NO_DIFF, toDiff, type Diff } from './diff.js'
import { filesOf } from './files.js'
import { findNamedPull, type PullSearch } from './find-pull.js'
import { findWork } from './find-work.js'
import { isBoundBy, locate, withoutEventsPull } from './locate.js'
import type { Subject, Work } from './subject.js'
import type { Credit } from './credited.js'

/** A branch that began on the base and still has nothing of its own has at most merged the base in, which is no work. */
async function onlyFollowsBase(
  { context, base, search }: Choice,
  { start }: Credit,
  remaining: Diff | Unavailable
): Promise<boolean> {
  const hasEnded = search.pull !== undefined && search.pull.state !== 'open'
  if (hasEnded || context.request.settings.start_sha || !start || remaining instanceof Unavailable) return false
  return !remaining.meaningful.count && !remaining.isAbsorbed && base.holds(start)
}

async function workOf(
  choice: Choice,
  credit: Credit | undefined,
  remaining: Diff | Unavailable,
  isOnBase: boolean
): Promise<Work> {
  const { context, kind, search } = choice
  if (!credit && (isEventCommit(kind) || search.pull?.state === 'merged')) return { diff: NO_DIFF, isDelivered: true }
  const isIdle = !credit || (!isOnBase && !isEventCommit(kind) && (await onlyFollowsBase(choice, credit, remaining)))
  const diff = isIdle ? remaining : await toDiff(choice, credit.effect)
  if (diff instanceof Unavailable) throw diff
  return { diff, credit: credit && isAgentRun(context.request, context.event) ? credit : undefined }
}

async function isPushed(
  { context, kind, sha, base, search }: Choice,
  isOnBase: boolean
): Promise<boolean | Unavailable> {
  if (kind !== 'checkout' || typeof search.pushedAs === 'string') return true
  if ([search.pull?.headSha, context.event.sha].includes(sha) || (isOnBase && (await base.isRemote()))) return true
  return search.pushedAs ?? false
}

async function measure(chosen: Choice): Promise<Subject> {
  const { context, kind, sha, branch, checkout, search, base, delivery } = chosen
  // An expected head that the pull request does not have may not exist at all, so the real one is measured.
  const choice = kind === 'pull_request' && search.pull ? { ...chosen, sha: search.pull.headSha } : chosen
  const mayBeOnBase = kind === 'branch' || (kind === 'checkout' && checkout !== 'holds_work')
  const isOnBase = mayBeOnBase && (await base.holds(sha))
  const creditOf = async (): Promise<Credit | undefined> => {
    if (isAgentRun(context.request, context.event)) return findCredit(choice, isOnBase)
    return isOnBase && search.pull?.state !== 'merged' ? creditOnBase(choice) : undefined
  }
  const [remaining, credit, pushed] = await Promise.all([
    isOnBase || isEventCommit(kind) ? NO_DIFF : attempt(diffFromBase(choice)),
    attempt(creditOf()),
    isPushed(choice, isOnBase)
  ])
  const work = credit instanceof Unavailable ? credit : await attempt(workOf(choice, credit, remaining, isOnBase))
  const isQueueOrRequired = kind === 'merge_group' || context.request.settings.checks === 'required'
  return {
    kind,
    sha,
    ownTip: choice.ownTip ?? choice.sha,
    branch,
    checkout,
    search,
    baseName: isQueueOrRequired ? await base.name() : base.knownName,
    isOnBase,
    isPushed: pushed,
    remaining,
    work,
    delivery,
    ...filesOf(choice, credit instanceof Unavailable ? undefined : credit)
  }
}

function nothingToJudge({ request: { settings } }: Context): Unresolved {
  const branch = settings.branch_name ? `, branch_name ${settings.branch_name} is not on the remote,` : ''
  return new Unresolved(
    'nothing_to_judge',
    `There is no checkout${branch} and no pull request is named.`,
    'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.'
  )
}

/** Decides which commit is judged, and what of it is this run's. A pull request that is named and unreadable ends the search. */
export async function resolveSubject(given: Context): Promise<Subject | PullSearch> {
  const named = await findNamedPull(given)
  if (named.namedBy && !named.pull) return named
  const isBound = named.namedBy !== 'event' || !named.pull || (await isBoundBy(given, named.pull))
  const context = isBound ? given : withoutEventsPull(given)
  const located = await locate(context, isBound ? named : {})
  const choice = isAgentRun(context.request, context.event) ? await findWork(context, located) : located
  if (!choice) throw nothingToJudge(context)
  return measure(choice)
}
