import type { Pull } from '../contract/pull.js'
import type { GitHub } from '../sources/github/client.js'
import { readBranchTip, readDefaultBranch } from '../sources/github/commits.js'
import { compareWithBranch } from '../sources/github/compare.js'
import { readPull, readPullsFrom } from '../sources/github/pulls.js'
import { ahead } from '../sources/unavailable.js'
import { activityOfRun } from '../subject/activity.js'
import { evidentBase, fetchedTip, readBaseTip } from '../subject/base.js'
import { isAtEventCommit, isAtFetchedBase } from '../subject/checkout-state.js'
import { isAgentRun, judgesNeedsAlone, trackingTips, type Context } from '../subject/context.js'
import { mayHaveOwnPull } from '../subject/find-pull.js'
import type { Session } from './session.js'
import { readsDiff } from './weakened.js'

function aboutOwnBranch(context: Context, github: GitHub): Promise<unknown>[] {
  const { local, repository } = context
  const [branch, base] = [local?.checkout.branch, evidentBase(context)]
  if (!local || !branch || branch === base || !mayHaveOwnPull(context)) return []
  const isTracked = trackingTips(context, branch).includes(local.checkout.head)
  return [
    readPullsFrom(github, repository.headRepository ?? github.repository, branch),
    base ? readBaseTip(github, base) : readDefaultBranch(github),
    ...(isTracked ? [] : [readBranchTip(github, branch, repository.headRepository)])
  ]
}

/**
 * Asks at once what a reading is about to ask one step after another, so that it travels in one round trip.
 * It decides nothing: a wrong guess costs only a later request.
 */
export function prefetch({ context, ci }: Session, lastJudged: string | undefined): void {
  const { github, local, event, named, request } = context
  const isAgent = isAgentRun(request, event)
  if (isAgent) void ahead(activityOfRun(context))
  const hasMoved = local !== undefined && !isAtEventCommit(context) && !isAtFetchedBase(context)
  // The usual run branches off the event's commit, and a large diff takes as long as the scan of the files.
  if (hasMoved && event.sha && event.sha === fetchedTip(context, evidentBase(context) ?? ''))
    void ahead(local.changes(event.sha, local.checkout.head))
  if (!github) return
  const isAboutEvent = !named.byInput && (!isAgent || event.pull !== undefined)
  const eventsHead = isAboutEvent
    ? (event.headSha ?? (judgesNeedsAlone(request, event) ? event.sha : undefined))
    : undefined
  const sha = lastJudged ?? (hasMoved ? local.checkout.head : eventsHead)
  const pull = isAboutEvent && event.pull?.state === 'open' ? event.pull : undefined
  const rulesOf = (pull ?? (isAboutEvent && event.isMergeQueue)) ? (event.stackBase ?? event.baseBranch) : undefined
  const mayHavePull = hasMoved ? local.checkout.branch !== evidentBase(context) : pull !== undefined
  ci?.readAhead(sha, rulesOf, mayHavePull ? evidentBase(context) : undefined)

  const number = named.byInput ?? event.pullNumber
  const readChecksOf = ({ state, headSha, baseBranch }: Pull): void => {
    if (state === 'open' && (!hasMoved || headSha === sha)) ci?.readAhead(headSha, baseBranch, baseBranch)
  }
  const lacksHistory = local?.checkout.isShallow ?? true
  const readings = [
    ...(number ? [] : aboutOwnBranch(context, github)),
    number && ci && !pull && readPull(github, number).then(readChecksOf),
    pull &&
      !isAgent &&
      !hasMoved &&
      lacksHistory &&
      readsDiff(context) &&
      compareWithBranch(github, pull.baseBranch, pull.headSha)
  ]
  void ahead(Promise.all(readings.filter((reading) => reading instanceof Promise)))
}
