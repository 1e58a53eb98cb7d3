import type { Evidence } from '../contract/evidence.js'
import { pathMatcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import { namedPull } from '../subject/named.js'
import { placeOfCheckout, placeWithoutCheckout } from '../subject/place.js'
import type { CiReader } from './ci/reader.js'
import type { WatchPlan } from './ci/signals.js'
import { GIT_MISSING } from './git/git.js'
import { LocalHistory } from './git/local-history.js'
import { Api, type Connection } from './github/api.js'
import { Hub } from './github/hub.js'
import { History } from './history.js'
import { readClaimedItem } from './survey/claimed-items.js'
import { prefetch } from './survey/prefetch.js'
import type { Scene } from './survey/scene.js'
import { survey } from './survey/survey.js'
import { attempt, Unavailable, Unresolved } from './unavailable.js'
import { worktreeEvidence, type Worktree } from './worktree.js'

export function withFailure(declared: Evidence, failure: Unavailable | Unresolved): Evidence {
  if (failure instanceof Unresolved) return { ...declared, problems: [failure.problem, ...declared.problems] }
  const missing = failure.message === GIT_MISSING ? ['git'] : []
  return { ...declared, git: { status: 'unavailable', cause: failure.why }, tooling: { missing } }
}

/** Adds git and GitHub to the declared evidence, as often as the wait needs. */
export class Observer {
  readonly #declared: Evidence
  readonly #scene: Scene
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
      ? placeOfCheckout(checkout.remotes, checkout.pushRemote, request)
      : placeWithoutCheckout(request)
    const hub = place.repository ? new Hub(new Api(connection), place.repository) : undefined
    const local = checkout && new LocalHistory(checkout)
    const isPlanning = pathMatcher(settings.planningPaths)
    this.#scene = {
      request,
      place,
      event: place.event,
      named: namedPull(request, place),
      hub,
      local,
      history: new History(local, hub),
      isPlanning
    }
    this.#declared = declared
    this.#connection = connection
    this.#began = connection.clock.now()
    this.git = worktree
      ? attempt(worktreeEvidence(worktree, place, settings.ignoreUncommitted, namedFiles))
      : Promise.resolve({ status: 'absent' })
  }

  async look(): Promise<Evidence> {
    const [scene, declared] = [this.#scene, this.#declared]
    const { markers, settings } = scene.request
    const { clock } = this.#connection
    if (scene.hub && settings.checks !== 'needs')
      this.#reader ??= new (await import('./ci/reader.js')).CiReader(scene.hub, scene.request, this.#connection)
    scene.hub?.beginLook()
    if (!scene.named.problem) prefetch(scene, this.#reader, this.#lastJudged)
    const [seen, followup, supersededBy, git] = await Promise.all([
      survey(scene, this.#reader, clock.now()),
      readClaimedItem(scene, markers.followup),
      readClaimedItem(scene, markers.supersededBy),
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
        ignored_claim: scene.named.ignored ?? seen.ignoredClaim ?? null
      }
    }
    return git instanceof Unavailable ? withFailure(evidence, git) : { ...evidence, git }
  }

  waitForChange(ms: number): Promise<void> {
    const { clock, signal } = this.#connection
    return this.#plan && this.#reader ? this.#reader.waitForChange(this.#plan, ms) : clock.sleep(ms, signal)
  }
}
