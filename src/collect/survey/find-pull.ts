import type { Cause } from '../../contract/evidence.js'
import type { Pull } from '../../contract/pull.js'
import { sameRepository } from '../../inputs/references.js'
import { judgesNeedsAlone, payloadSuffices } from '../../subject/choose.js'
import { readPull, readPullsFrom } from '../github/pulls.js'
import { attempt, attemptRemote, Unavailable } from '../unavailable.js'
import { Base, fetchedTip, requestedBase } from './base.js'
import { whereverPushed } from './delivery.js'
import type { Scene } from './scene.js'
import { isAtEventCommit, isAtFetchedBase } from './standing.js'

const MOST_ENDED_INSPECTED = 5

export interface Found {
  readonly pull?: Pull
  readonly namedBy?: 'input' | 'event'
  /** Several open pull requests, and nothing to choose by. */
  readonly candidates?: readonly Pull[]
  readonly cause?: Cause
  /** For a checkout: the remote branch that holds it. */
  readonly pushedAs?: string | Unavailable
}

async function orCause(finding: Promise<Found>, namedBy?: Found['namedBy']): Promise<Found> {
  const found = await attemptRemote(finding)
  return found instanceof Unavailable ? { namedBy, cause: found.why } : found
}

function chooseOpen(scene: Scene, open: readonly Pull[]): Found {
  const claimed = open.filter(({ number }) => number === scene.named.byStep)
  const onRequestedBase = open.filter(({ baseBranch }) => baseBranch === requestedBase(scene))
  const pull = [open, claimed, onRequestedBase].find((some) => some.length === 1)?.[0]
  return pull ? { pull } : { candidates: open }
}

export function pullFromPayload(scene: Scene): Pull | undefined {
  const { request, event, named, local } = scene
  const isIdle = !local || isAtEventCommit(scene) || isAtFetchedBase(scene)
  return isIdle && (named.byInput ?? event.pullNumber) === event.pullNumber && payloadSuffices(request, event)
    ? event.pull
    : undefined
}

export async function findNamedPull(scene: Scene): Promise<Found> {
  const { hub, event, named } = scene
  if (!hub) return {}
  const namedBy = named.byInput ? 'input' : 'event'
  const number = named.byInput ?? event.pullNumber
  const told = pullFromPayload(scene)
  if (told) return { pull: told, namedBy }
  if (number)
    return orCause(
      readPull(hub, number).then((pull) => ({ pull, namedBy })),
      namedBy
    )
  if (!event.pullSource) return {}

  const choose = (pulls: Pull[]): Found => {
    const open = pulls.filter(({ state }) => state === 'open')
    const atHead = pulls.filter(({ headSha }) => headSha === event.headSha)
    const openAtHead = atHead.filter(({ state }) => state === 'open')
    if (openAtHead.length) return { ...chooseOpen(scene, openAtHead), namedBy }
    if (atHead.length) return { pull: atHead[0], namedBy }
    return open.length ? { ...chooseOpen(scene, open), namedBy } : {}
  }
  return orCause(readPullsFrom(hub, event.pullSource.repository, event.pullSource.branch).then(choose), namedBy)
}

/** A branch name may be used again after its pull request has ended. */
async function holdsSomeOf(scene: Scene, pull: Pull, sha: string): Promise<boolean> {
  const { history, event } = scene
  const fetched = fetchedTip(scene, pull.baseBranch)
  if (pull.headSha === sha) return true
  if (await history.contains(sha, pull.headSha)) {
    if ([event.sha, fetched].includes(pull.headSha) && event.branch !== pull.headBranch) return false
    const fork = (await history.mergeBase(pull.baseSha, sha)) ?? (fetched && (await history.mergeBase(fetched, sha)))
    return !fork || fork === pull.headSha || !(await history.contains(fork, pull.headSha))
  }
  return (await history.contains(pull.headSha, sha)) && !(fetched && (await history.containsLocally(fetched, sha)))
}

export async function findPullOfBranch(scene: Scene, branch: string | undefined, sha: string): Promise<Found> {
  const { hub, place, named } = scene
  if (!hub) return {}
  const find = async (): Promise<Found> => {
    if (!branch) {
      const claimed = named.byStep && (await attemptRemote(readPull(hub, named.byStep)))
      const isOwn =
        claimed &&
        !(claimed instanceof Unavailable) &&
        claimed.headSha === sha &&
        sameRepository(claimed.headRepository, place.headRepository)
      return isOwn ? { pull: claimed } : {}
    }
    const pulls = await readPullsFrom(hub, place.headRepository ?? hub.repository, branch)
    const open = pulls.filter(({ state }) => state === 'open')
    if (open.length) return chooseOpen(scene, open)
    const mergedFirst = [...pulls.filter(({ state, headSha }) => state === 'merged' && headSha === sha), ...pulls]
    for (const pull of mergedFirst.slice(0, MOST_ENDED_INSPECTED))
      if (await holdsSomeOf(scene, pull, sha)) return { pull }
    return {}
  }
  return orCause(find())
}

/** The checkout is more than the base as it was fetched, or the commit of an event that has no pull request. */
export function mayHaveOwnPull(scene: Scene): boolean {
  const { local, event, request } = scene
  if (!local) return false
  if (isAtFetchedBase(scene) && local.checkout.head === (event.sha ?? local.checkout.head)) return false
  return !(
    isAtEventCommit(scene) &&
    (event.name === 'push' || event.name === 'merge_group' || judgesNeedsAlone(request, event))
  )
}

export async function findPullOfCheckout(scene: Scene): Promise<Found> {
  const { local, place } = scene
  if (!local || !mayHaveOwnPull(scene)) return {}
  const { head, branch } = local.checkout
  const base = await attempt(new Base(scene).name())
  const isFork = !sameRepository(place.headRepository, place.repository)
  const unlessBase = (name: unknown): string | undefined =>
    typeof name === 'string' && (isFork || name !== base) ? name : undefined
  const own = unlessBase(branch)
  const [pushedAs, found] = await Promise.all([
    attemptRemote(whereverPushed(scene, own)),
    findPullOfBranch(scene, own, head)
  ])
  const other = unlessBase(pushedAs)
  const isSettled = found.pull ?? found.candidates ?? found.cause
  return { ...(isSettled || !other || other === own ? found : await findPullOfBranch(scene, other, head)), pushedAs }
}
