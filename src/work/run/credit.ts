import { pathsOf, type Change, type Range } from '../../contract/change.js'
import type { CreditEvidence } from '../../contract/evidence.js'
import type { MergeEffect } from '../../sources/history.js'

/** What is credited to this run, and why. */
export interface Credit {
  readonly reason: CreditEvidence['reason']
  /** Of the commits that are credited by date. */
  readonly authors?: readonly string[]
  readonly start?: string
  /** The work is a row of commits on `start`, with no merge among them. */
  readonly isLinear?: boolean
  readonly effect: MergeEffect
  /** Set where the work is not simply all that follows `start`. */
  readonly range?: Range
  /** The branch no longer holds the commit at which `range` begins. */
  readonly isRewrite?: boolean
}

export function creditFor(reason: Credit['reason'], from: string, to: string, changes: readonly Change[]): Credit {
  const paths = pathsOf(changes)
  return {
    reason,
    start: from,
    effect: { paths, ownPaths: paths, isComplete: true },
    range: { from, to, changes, isComplete: true }
  }
}
