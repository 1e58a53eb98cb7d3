import type { Problem, SubjectEvidence } from '../contract/evidence.js'
import type { Event } from '../inputs/event.js'
import type { Request } from '../inputs/request.js'
import { quote } from '../inputs/problems.js'
import { readItemUrl, sameRepository, type ItemLink } from '../inputs/references.js'
import type { Repository } from './repository.js'
import type { Matcher } from '../inputs/globs.js'
import type { LocalHistory } from '../sources/git/local-history.js'
import type { GitHub } from '../sources/github/client.js'
import type { History } from '../sources/history.js'
import type { Memo } from '../sources/memo.js'

export function isInRepository({ at }: ItemLink, repository: Repository, { runner }: Request): boolean {
  const names = [repository.name, ...(repository.otherNames ?? [])]
  return !at || (at.host === runner.serverHost && names.some((name) => sameRepository(at.repository, name)))
}

function numberIn(url: URL, repository: Repository, request: Request): number | undefined {
  const link = readItemUrl(url)
  return link?.at?.isPull && isInRepository(link, repository, request) ? link.number : undefined
}

/** The pull request that inputs or earlier steps name. */
export interface Named {
  readonly byInput?: number
  /** Counts only if it proves to be the checkout's own. */
  readonly byStep?: number
  /** What was named where it cannot count. */
  readonly ignored?: string
  readonly problem?: Problem
}

export function namedPull(request: Request, repository: Repository): Named {
  const { pr_number: prNumber, pr_url: prUrl } = request.settings
  const claimed = request.markers
  const describe = (url: URL | undefined, number: number | undefined): string | undefined =>
    url ? url.origin + url.pathname : number === undefined ? undefined : `#${number}`
  if (!repository.name) return { ignored: describe(prUrl ?? claimed.prUrl, prNumber ?? claimed.prNumber) }

  const linked = prUrl && numberIn(prUrl, repository, request)
  if (prUrl && !linked) {
    const reason = `pr_url ${quote(describe(prUrl, undefined))} is not a pull request of ${repository.name}.`
    const next = `Set pr_url to a URL such as https://${request.runner.serverHost}/${repository.name}/pull/123.`
    return { problem: { code: 'input_invalid', reason, next } }
  }
  if (linked ?? prNumber) return { byInput: linked ?? prNumber }
  const byStep = claimed.prUrl ? numberIn(claimed.prUrl, repository, request) : claimed.prNumber
  return { byStep, ignored: byStep ? undefined : describe(claimed.prUrl, undefined) }
}

/** What the subject is resolved from, and what the collectors read through. */
export interface Context {
  readonly request: Request
  readonly event: Event
  readonly repository: Repository
  readonly named: Named
  readonly history: History
  readonly isPlanning: Matcher
  /** An input names the file, as a report, a log or markers. */
  readonly isNamedFile: Matcher
  readonly namedFileCount: number
  /** It matches `ignore_uncommitted`. */
  readonly isExcused: Matcher
  /** Every uncommitted path of the checkout. */
  readonly uncommitted: () => Promise<readonly string[]>
  /** Answers that hold until the checkout is opened again. */
  readonly memo: Memo
  /** Absent without a checkout. */
  readonly local?: LocalHistory
  /** Absent when git alone decides. */
  readonly github?: GitHub
}

/** The branch that a remote-tracking ref stands for. */
export function trackedBranch({ repository }: Context, ref: string): string | undefined {
  const remote = repository.homeRemotes.find((name) => ref.startsWith(`refs/remotes/${name}/`))
  return remote && ref.slice(`refs/remotes/${remote}/`.length)
}

export function trackingTips({ local, repository }: Context, branch: string): string[] {
  return repository.homeRemotes.flatMap((name) => local?.checkout.refs.get(`refs/remotes/${name}/${branch}`) ?? [])
}

export function isMeaningful({ isPlanning, isNamedFile }: Context, path: string): boolean {
  return !isPlanning(path) && !isNamedFile(path)
}

/** An agent run has a start, and only what it changed since counts. */
export function isAgentRun({ settings, markers }: Request, event: Event): boolean {
  if (settings.mode === 'prove') return settings.start_sha !== undefined
  return (
    settings.start_sha !== undefined ||
    event.name === 'issue_comment' ||
    event.name === 'pull_request_review_comment' ||
    markers.reportsOnStep ||
    settings.agent_execution_file !== undefined
  )
}

/** With `mode: prove` and nothing to compare the code with, only the command counts. */
export function judgesCommandAlone({ request: { settings }, event, named }: Context): boolean {
  const hasPull = event.pull ? event.pull.state === 'open' : event.pullNumber !== undefined
  return settings.mode === 'prove' && !settings.start_sha && !named.byInput && !hasPull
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
