import { hasStart, judgesNeedsAlone } from '../../subject/choose.js'
import type { CiReader } from '../ci/reader.js'
import { readBranchTip, readDefaultBranch } from '../github/commits.js'
import { readPullsFrom } from '../github/pulls.js'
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
export function prefetch(scene: Scene, reader: CiReader | undefined, lastJudged: string | undefined): void {
  const { hub, local, event, place, named, request } = scene
  if (!hub) return
  const hasMoved = local !== undefined && !isAtEventCommit(scene) && !isAtFetchedBase(scene)
  const isAboutEvent = !named.byInput && (!hasStart(request, event) || event.pull !== undefined)
  const eventsHead = isAboutEvent
    ? (event.headSha ?? (judgesNeedsAlone(request, event) ? event.sha : undefined))
    : undefined
  const sha = lastJudged ?? (hasMoved ? local.checkout.head : eventsHead)
  const hasRules = isAboutEvent && (event.pull?.state ?? 'open') === 'open'
  reader?.readAhead(sha, hasRules ? (event.stackBase ?? event.baseBranch) : undefined)

  const readings: Promise<unknown>[] = []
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
