import type { Event } from '../inputs/event.js'
import type { Matcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import type { Named } from './named.js'
import type { Repository } from './repository.js'
import type { LocalHistory } from '../sources/git/local-history.js'
import type { GitHub } from '../sources/github/client.js'
import type { History } from '../sources/history.js'

/** What every step of the survey works from. */
export interface Context {
  readonly request: Request
  readonly event: Event
  readonly place: Repository
  readonly named: Named
  readonly history: History
  readonly isPlanning: Matcher
  /** Absent without a checkout. */
  readonly local?: LocalHistory
  /** Absent when git alone decides. */
  readonly github?: GitHub
}

/** The branch that a remote-tracking ref stands for. */
export function trackedBranch({ place }: Context, ref: string): string | undefined {
  const remote = place.homeRemotes.find((name) => ref.startsWith(`refs/remotes/${name}/`))
  return remote && ref.slice(`refs/remotes/${remote}/`.length)
}

export function trackingTips({ local, place }: Context, branch: string): string[] {
  return place.homeRemotes.flatMap((name) => local?.checkout.refs.get(`refs/remotes/${name}/${branch}`) ?? [])
}
