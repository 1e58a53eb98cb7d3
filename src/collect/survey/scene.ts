import type { Event } from '../../inputs/event.js'
import type { Matcher } from '../../inputs/globs.js'
import type { Request } from '../../inputs/request.js'
import type { Named } from '../../subject/named.js'
import type { Place } from '../../subject/place.js'
import type { LocalHistory } from '../git/local-history.js'
import type { Hub } from '../github/hub.js'
import type { History } from '../history.js'

/** What every step of the survey works from. */
export interface Scene {
  readonly request: Request
  readonly event: Event
  readonly place: Place
  readonly named: Named
  readonly history: History
  readonly isPlanning: Matcher
  /** Absent without a checkout. */
  readonly local?: LocalHistory
  /** Absent when git alone decides. */
  readonly hub?: Hub
}

/** The branch that a remote-tracking ref stands for. */
export function trackedBranch({ place }: Scene, ref: string): string | undefined {
  const remote = place.homeRemotes.find((name) => ref.startsWith(`refs/remotes/${name}/`))
  return remote && ref.slice(`refs/remotes/${remote}/`.length)
}

export function trackingTips({ local, place }: Scene, branch: string): string[] {
  return place.homeRemotes.flatMap((name) => local?.checkout.refs.get(`refs/remotes/${name}/${branch}`) ?? [])
}
