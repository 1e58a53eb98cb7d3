import { hasStart, judgesNeedsAlone } from '../../subject/choose.js'
import { readSnapshot } from '../github/checks.js'
import { readBranchTip, readDefaultBranch } from '../github/commits.js'
import { readPullsFrom } from '../github/pulls.js'
import { readRequiredChecks } from '../github/required-checks.js'
import { readRunCreatedAt } from '../github/runs.js'
import { ahead } from '../unavailable.js'
import { evidentBase, readBaseTip } from './base.js'
import { mayHaveOwnPull } from './find-pull.js'
import { trackingTips, type Scene } from './scene.js'
import { isAtEventCommit, isAtFetchedBase } from './standing.js'

/**
 * Asks at once what the survey is about to ask one step after another, so that it travels in one round trip.
 * It decides nothing: a wrong guess costs only a later request.
 */
export function prefetch(scene: Scene, lastJudged: string | undefined): void {
  const { hub, local, event, place, named, request } = scene
  if (!hub) return
  const readsChecks = request.settings.checks !== 'needs'
  const hasMoved = local !== undefined && !isAtEventCommit(scene) && !isAtFetchedBase(scene)
  const isAboutEvent = !named.byInput && (!hasStart(request, event) || event.pull !== undefined)
  const eventsHead = isAboutEvent
    ? (event.headSha ?? (judgesNeedsAlone(request, event) ? event.sha : undefined))
    : undefined
  const sha = lastJudged ?? (hasMoved ? local.checkout.head : eventsHead)
  const readings: Promise<unknown>[] = []

  if (readsChecks && sha) readings.push(readSnapshot(hub, sha))
  if (
    readsChecks &&
    isAboutEvent &&
    event.baseBranch &&
    event.pull?.state !== 'merged' &&
    event.pull?.state !== 'closed'
  )
    readings.push(readRequiredChecks(hub, event.stackBase ?? event.baseBranch))

  const branch = local?.checkout.branch
  const base = evidentBase(scene)
  if (!named.byInput && !event.pullNumber && mayHaveOwnPull(scene) && branch && branch !== base) {
    readings.push(
      readPullsFrom(hub, place.headRepository ?? hub.repository, branch),
      base ? readBaseTip(hub, base) : readDefaultBranch(hub)
    )
    if (!trackingTips(scene, branch).includes(local.checkout.head))
      readings.push(readBranchTip(hub, branch, place.headRepository))
    if (
      hasMoved &&
      hasStart(request, event) &&
      !request.settings.startSha &&
      !event.commentedAt &&
      request.runner.runId
    )
      readings.push(readRunCreatedAt(hub, request.runner))
  }
  void ahead(Promise.all(readings))
}
