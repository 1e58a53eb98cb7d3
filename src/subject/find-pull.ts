import type { Cause } from '../contract/evidence.js'
import type { Pull } from '../contract/pull.js'
import type { Event } from '../inputs/event.js'
import { sameRepository } from '../inputs/references.js'
import { findPullsAt } from '../sources/github/pull-search.js'
import { readPull, readPullsFrom } from '../sources/github/pulls.js'
import { attempt, attemptRemote, Unavailable } from '../sources/unavailable.js'
import { Base, fetchedTip, requestedBase } from './base.js'
import { isAtEventCommit, isAtFetchedBase } from './checkout-state.js'
import { isAgentRun, judgesNeedsAlone, payloadSuffices, type Context } from './context.js'
import { whereverPushed } from './pushed.js'

const MOST_ENDED_INSPECTED = 5

export interface PullSearch {
  readonly pull?: Pull
  readonly namedBy?: 'input' | 'event'
  /** Several open pull requests, and nothing to choose by. */
  readonly candidates?: readonly Pull[]
  readonly cause?: Cause
  /** For a checkout: the remote branch that holds it. */
  readonly pushedAs?: string | Unavailable
}

async function orCause(finding: Promise<PullSearch>, namedBy?: PullSearch['namedBy']): Promise<PullSearch> {
  const search = await attemptRemote(finding)
  return search instanceof Unavailable ? { namedBy, cause: search.why } : search
}

function chooseOpen(context: Context, open: readonly Pull[]): PullSearch {
  const claimed = open.filter(({ number }) => number === context.named.byStep)
  const onRequestedBase = open.filter(({ baseBranch }) => baseBranch === requestedBase(context))
  const pull = [open, claimed, onRequestedBase].find((some) => some.length === 1)?.[0]
  return pull ? { pull } : { candidates: open }
}

export function pullFromPayload(context: Context): Pull | undefined {
  const { request, event, named, local } = context
  const isIdle = !local || isAtEventCommit(context) || isAtFetchedBase(context)
  return isIdle && (named.byInput ?? event.pullNumber) === event.pullNumber && payloadSuffices(request, event)
    ? event.pull
    : undefined
}

export async function findNamedPull(context: Context): Promise<PullSearch> {
  const { github, event, named } = context
  if (!github) return {}
  const namedBy = named.byInput ? 'input' : 'event'
  const number = named.byInput ?? event.pullNumber
  const told = pullFromPayload(context)
  if (told) return { pull: told, namedBy }
  if (number)
    return orCause(
      readPull(github, number).then((pull) => ({ pull, namedBy })),
      namedBy
    )
  if (!event.pullSource || !event.headSha) return {}

  const choose = (pulls: Pull[]): PullSearch => {
    const open = pulls.filter(({ state }) => state === 'open')
    const atHead = pulls.filter(({ headSha }) => headSha === event.headSha)
    const openAtHead = atHead.filter(({ state }) => state === 'open')
    if (openAtHead.length) return { ...chooseOpen(context, openAtHead), namedBy }
    if (atHead.length) return { pull: atHead[0], namedBy }
    return open.length ? { ...chooseOpen(context, open), namedBy } : {}
  }
  const { repository, branch } = event.pullSource
  // CI ends on the default branch all day, and forks' pull requests often come from a branch of that name.
  const isOnDefault =
    context.request.settings.own_status !== undefined &&
    branch !== undefined &&
    branch === event.defaultBranch &&
    sameRepository(repository ?? github.repository, github.repository)
  const pulls =
    repository && branch && !isOnDefault
      ? readPullsFrom(github, repository, branch)
      : findPullsAt(github, event.headSha, !isOnDefault).then((all) =>
          Promise.all(all.map((one) => readPull(github, one)))
        )
  return orCause(pulls.then(choose), namedBy)
}

/** A branch name may be used again after its pull request has ended. */
async function holdsSomeOf(context: Context, pull: Pull, sha: string): Promise<boolean> {
  const { history, event } = context
  const fetched = fetchedTip(context, pull.baseBranch)
  if (pull.headSha === sha) return true
  if (await history.contains(sha, pull.headSha)) {
    if ([event.sha, fetched].includes(pull.headSha) && event.branch !== pull.headBranch) return false
    const fork = (await history.mergeBase(pull.baseSha, sha)) ?? (fetched && (await history.mergeBase(fetched, sha)))
    return !fork || fork === pull.headSha || !(await history.contains(fork, pull.headSha))
  }
  return (await history.contains(pull.headSha, sha)) && !(fetched && (await history.containsLocally(fetched, sha)))
}

export async function findPullOfBranch(context: Context, branch: string | undefined, sha: string): Promise<PullSearch> {
  const { github, repository, named } = context
  if (!github) return {}
  const find = async (): Promise<PullSearch> => {
    if (!branch) {
      const claimed = named.byStep && (await attemptRemote(readPull(github, named.byStep)))
      const isOwn =
        claimed &&
        !(claimed instanceof Unavailable) &&
        claimed.headSha === sha &&
        sameRepository(claimed.isFork ? claimed.headRepository : repository.name, repository.headRepository)
      return isOwn ? { pull: claimed } : {}
    }
    const pulls = await readPullsFrom(github, repository.headRepository ?? github.repository, branch)
    const open = pulls.filter(({ state }) => state === 'open')
    if (open.length) return chooseOpen(context, open)
    const mergedFirst = [...pulls.filter(({ state, headSha }) => state === 'merged' && headSha === sha), ...pulls]
    for (const pull of mergedFirst.slice(0, MOST_ENDED_INSPECTED))
      if (await holdsSomeOf(context, pull, sha)) return { pull }
    return {}
  }
  return orCause(find())
}

/** The checkout is more than the base as it was fetched, or the commit of an event that has no pull request. */
export function mayHaveOwnPull(context: Context): boolean {
  const { local, event, request } = context
  if (!local) return false
  if (isAtFetchedBase(context) && local.checkout.head === (event.sha ?? local.checkout.head)) return false
  return !(
    isAtEventCommit(context) &&
    (event.name === 'push' || event.isMergeQueue === true || judgesNeedsAlone(request, event))
  )
}

export async function findPullOfCheckout(context: Context): Promise<PullSearch> {
  const { local, repository } = context
  if (!local || !mayHaveOwnPull(context)) return {}
  const { head, branch } = local.checkout
  const base = await attempt(new Base(context).name())
  const isFork = !sameRepository(repository.headRepository, repository.name)
  const unlessBase = (name: unknown): string | undefined =>
    typeof name === 'string' && (isFork || name !== base) ? name : undefined
  const own = unlessBase(branch)
  const [pushedAs, search] = await Promise.all([
    attemptRemote(whereverPushed(context, local.checkout, own)),
    findPullOfBranch(context, own, head)
  ])
  const other = unlessBase(pushedAs)
  const isSettled = search.pull ?? search.candidates ?? search.cause
  return { ...(isSettled || !other || other === own ? search : await findPullOfBranch(context, other, head)), pushedAs }
}

export function isEventsPull({ pullSource, pullNumber, headSha }: Event, pull: Pull | undefined): boolean {
  if (!pull || !pullSource) return pull !== undefined && pullNumber === pull.number
  if (!pullSource.repository) return pull.headSha === headSha
  return pullSource.branch === pull.headBranch && sameRepository(pullSource.repository, pull.headRepository)
}

/** The head that a named pull request must have, where anything says so. */
export function expectedHead({ request, event }: Context, pull: Pull): string | undefined {
  const { head_sha, own_status } = request.settings
  // An agent run may itself have moved the pull request. A status belongs on the present head, however late its event.
  const followsHead = isAgentRun(request, event) || (own_status !== undefined && event.pullSource !== undefined)
  return head_sha ?? (isEventsPull(event, pull) && !followsHead ? event.headSha : undefined)
}
