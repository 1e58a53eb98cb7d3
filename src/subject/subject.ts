import type { SubjectEvidence } from '../contract/evidence.js'
import type { Base } from './base.js'
import type { CheckoutState, Context } from './context.js'
import type { PullSearch } from './find-pull.js'

/** Edits that are still uncommitted on disk, and that the remote branch holds. */
export interface Delivery {
  /** The commit that the edits were made on. */
  readonly anchor: string
  readonly paths: readonly string[]
  /** The disk holds everything that the branch changed since the anchor. */
  readonly isWhole: boolean
}

/** The commit that is judged. */
export interface Subject {
  /** Without the event's pull request, if that does not bind the work. */
  readonly context: Context
  readonly kind: SubjectEvidence['kind']
  readonly sha: string
  readonly branch?: string
  readonly checkout: CheckoutState
  readonly base: Base
  readonly search: PullSearch
  /** This checkout's own last commit, where `sha` is its copy on the remote or lies on top of it. */
  readonly ownTip?: string
  readonly delivery?: Delivery
}
