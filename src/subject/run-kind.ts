import type { SubjectEvidence } from '../contract/evidence.js'
import type { Event } from '../inputs/event.js'
import type { Request } from '../inputs/request.js'

/** An agent run has a start, and only what it changed since counts. */
export function isAgentRun({ settings, markers }: Request, event: Event): boolean {
  return (
    settings.start_sha !== undefined ||
    event.name === 'issue_comment' ||
    event.name === 'pull_request_review_comment' ||
    markers.reportsOnStep ||
    settings.agent_execution_file !== undefined
  )
}

/** A run that asks only whether its `needs` jobs passed. */
export function judgesNeedsAlone(request: Request, event: Event): boolean {
  return request.settings.needs !== undefined && !request.markers.any && !isAgentRun(request, event)
}

/** Whether the event's account of its pull request spares the API, given a checkout with no work. */
export function payloadSuffices(request: Request, event: Event): boolean {
  const { checks, planning_paths } = request.settings
  return (
    checks === 'needs' &&
    event.pull?.changedFiles !== undefined &&
    !planning_paths.length &&
    !isAgentRun(request, event)
  )
}

export type CheckoutState = 'absent' | 'idle' | 'holds_work' | 'delivered_to_base'

export interface Situation {
  readonly checkout: CheckoutState
  readonly pullNamedBy?: 'input' | 'event'
  readonly pullIsOpen: boolean
  readonly otherBranchExists: boolean
  readonly event: Event
  readonly needsAlone: boolean
}

/** The first line that holds decides. Undefined means that there is nothing to judge. */
export function chooseSubject(situation: Situation): SubjectEvidence['kind'] | undefined {
  const { checkout, pullNamedBy, event } = situation
  if (checkout === 'holds_work') return 'checkout'
  if (checkout === 'delivered_to_base' && pullNamedBy !== 'input' && !(pullNamedBy && situation.pullIsOpen))
    return 'checkout'
  if (pullNamedBy) return 'pull_request'
  if (situation.otherBranchExists) return 'branch'
  if (event.headSha && event.isMergeQueue) return 'merge_group'
  if (event.headSha && event.name === 'push') return 'push'
  if (situation.needsAlone && event.sha) return 'run'
  return checkout === 'absent' ? undefined : 'checkout'
}

/** The event itself delivered the commit. */
export function isEventCommit(kind: SubjectEvidence['kind']): boolean {
  return kind === 'push' || kind === 'merge_group' || kind === 'run'
}
