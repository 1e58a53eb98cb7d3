import type { Evidence } from '../contract/evidence.js'
import { pathMatcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import { namedPull } from '../subject/named.js'
import { repositoryOfCheckout, repositoryWithoutCheckout } from '../subject/repository.js'
import type { CiReader } from './ci/reader.js'
import type { WatchPlan } from './ci/signals.js'
import { GIT_MISSING } from '../sources/git/git.js'
import { LocalHistory } from '../sources/git/local-history.js'
import { Api, type Connection } from '../sources/github/api.js'
import { GitHub } from '../sources/github/client.js'
import { History } from '../sources/history.js'
import { readClaimedItem } from './claimed-items.js'
import { prefetch } from './prefetch.js'
import type { Context } from '../subject/context.js'
import { survey } from './reading.js'
import { attempt, Unavailable, Unresolved } from '../sources/unavailable.js'
import { worktreeEvidence, type Worktree } from './worktree.js'

export function withFailure(declared: Evidence, failure: Unavailable | Unresolved): Evidence {
  if (failure instanceof Unresolved) return { ...declared, problems: [failure.problem, ...declared.problems] }
  const missing = failure.message === GIT_MISSING ? ['git'] : []
  return { ...declared, git: { status: 'unavailable', cause: failure.why }, tooling: { missing } }
}

/** Adds git and GitHub to the declared evidence, as often as the wait needs. */
export class Observer {
  readonly #declared: Evidence
  readonly #context: Context
  readonly #connection: Connection
  readonly #began: number
  readonly git: Promise<Evidence['git'] | Unavailable>
  #reader?: CiReader
  #lastJudged?: string
  #plan?: WatchPlan

  constructor(
    request: Request,
    declared: Evidence,
    worktree: Worktree | undefined,
    namedFiles: readonly string[],
    connection: Connection
  ) {
    const { settings } = request
    const checkout = worktree?.checkout
    const place = checkout
      ? repositoryOfCheckout(checkout.remotes, checkout.pushRemote, request)
      : repositoryWithoutCheckout(request)
    const github = place.repository ? new GitHub(new Api(connection), place.repository) : undefined
    const local = checkout && new LocalHistory(checkout)
    const isPlanning = pathMatcher(settings.planning_paths)
    this.#context = {
      request,
      place,
      event: place.event,
      named: namedPull(request, place),
      github,
      local,
      history: new History(local, github),
      isPlanning
    }
    this.#declared = declared
    this.#connection = connection
    this.#began = connection.clock.now()
    this.git = worktree
      ? attempt(worktreeEvidence(worktree, place, settings.ignore_uncommitted, namedFiles))
      : Promise.resolve({ status: 'absent' })
  }

  async look(): Promise<Evidence> {
    const [context, declared] = [this.#context, this.#declared]
    const { markers, settings } = context.request
    const { clock } = this.#connection
    if (context.github && settings.checks !== 'needs')
      this.#reader ??= new (await import('./ci/reader.js')).CiReader(context.github, context.request, this.#connection)
    context.github?.beginLook()
    if (!context.named.problem) prefetch(context, this.#reader, this.#lastJudged)
    const [seen, followup, supersededBy, git] = await Promise.all([
      survey(context, this.#reader, clock.now()),
      readClaimedItem(context, markers.followup),
      readClaimedItem(context, markers.supersededBy),
      this.git
    ])
    this.#plan = seen.plan
    this.#lastJudged = seen.subject.present && seen.checks.status !== 'not_read' ? seen.subject.sha : undefined
    const evidence: Evidence = {
      ...declared,
      base_ref: seen.baseRef ?? declared.base_ref,
      problems: [...(seen.problem ? [seen.problem] : []), ...declared.problems],
      subject: seen.subject,
      change_request: seen.pull,
      ci: { ...declared.ci, checks: seen.checks, waited_ms: Math.floor(clock.now() - this.#began) },
      publish: {
        ...declared.publish,
        followup,
        superseded_by: supersededBy,
        ignored_claim: context.named.ignored ?? seen.ignoredClaim ?? null
      }
    }
    return git instanceof Unavailable ? withFailure(evidence, git) : { ...evidence, git }
  }

  waitForChange(ms: number): Promise<void> {
    const { clock, signal } = this.#connection
    return this.#plan && this.#reader ? this.#reader.waitForChange(this.#plan, ms) : clock.sleep(ms, signal)
  }
}
