import { isAgentRun, judgesNeedsAlone } from '../subject/choose.js'
import type { CiReader } from './ci/reader.js'
import { readBranchTip, readDefaultBranch } from '../sources/github/commits.js'
import { readPullsFrom } from '../sources/github/pulls.js'
import { readRunCreatedAt } from '../sources/github/runs.js'
import { ahead } from '../sources/unavailable.js'
import { evidentBase, readBaseTip } from '../subject/base.js'
import { mayHaveOwnPull } from '../subject/find-pull.js'
import { trackingTips, type Context } from '../subject/context.js'
import { isAtEventCommit, isAtFetchedBase } from '../subject/checkout-state.js'

/**
 * Asks at once what the survey is about to ask one step after another, so that it travels in one round trip.
 * It decides nothing: a wrong guess costs only a later request.
 */
export function prefetch(context: Context, reader: CiReader | undefined, lastJudged: string | undefined): void {
  const { github, local, event, place, named, request } = context
  if (!github) return
  const hasMoved = local !== undefined && !isAtEventCommit(context) && !isAtFetchedBase(context)
  const isAboutEvent = !named.byInput && (!isAgentRun(request, event) || event.pull !== undefined)
  const eventsHead = isAboutEvent
    ? (event.headSha ?? (judgesNeedsAlone(request, event) ? event.sha : undefined))
    : undefined
  const sha = lastJudged ?? (hasMoved ? local.checkout.head : eventsHead)
  const hasRules = isAboutEvent && (event.pull?.state ?? 'open') === 'open'
  reader?.readAhead(sha, hasRules ? (event.stackBase ?? event.baseBranch) : undefined)

  const readings: Promise<unknown>[] = []
  const branch = local?.checkout.branch
  const base = evidentBase(context)
  if (!named.byInput && !event.pullNumber && mayHaveOwnPull(context) && branch && branch !== base) {
    readings.push(
      readPullsFrom(github, place.headRepository ?? github.repository, branch),
      base ? readBaseTip(github, base) : readDefaultBranch(github)
    )
    if (!trackingTips(context, branch).includes(local.checkout.head))
      readings.push(readBranchTip(github, branch, place.headRepository))
    if (
      hasMoved &&
      isAgentRun(request, event) &&
      !request.settings.start_sha &&
      !event.commentedAt &&
      request.runner.runId
    )
      readings.push(readRunCreatedAt(github, request.runner))
  }
  void ahead(Promise.all(readings))
}
