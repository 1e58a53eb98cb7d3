import type { Event } from '../inputs/event.js'
import type { Matcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import type { Named } from './named.js'
import type { Repository } from './repository.js'
import type { LocalHistory } from '../sources/git/local-history.js'
import type { GitHub } from '../sources/github/client.js'
import type { History } from '../sources/history.js'
import type { Memo } from '../sources/memo.js'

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
