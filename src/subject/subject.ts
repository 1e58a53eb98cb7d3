import type { ChangedFiles } from '../contract/changed-files.js'
import type { SubjectEvidence } from '../contract/evidence.js'
import type { Range } from '../sources/history.js'
import type { Unavailable } from '../sources/unavailable.js'
import type { Delivery } from './choice.js'
import type { CheckoutState } from './choose.js'
import type { Diff } from './diff.js'
import type { PullSearch } from './find-pull.js'
import type { Credit } from './credited.js'

/** What this run changed. */
export interface Work {
  readonly diff: Diff
  /** Only an agent run has one. */
  readonly credit?: Pick<Credit, 'reason' | 'authors' | 'start'>
  /** A merge or the event delivered it, so it counts as a change whatever the diff. */
  readonly isDelivered?: boolean
}

export type Change = ChangedFiles & Pick<Range, 'from' | 'to' | 'changes'>

export interface BaseUpdate {
  /** What the base brought. */
  readonly inherited: Change
  /** What the branch changed in the base before this run, and what it does now. */
  readonly proposedBefore: Change
  readonly proposedNow: Change
}

/** The commit that is judged, and what goes with it. The collectors take it as given. */
export interface Subject {
  readonly kind: SubjectEvidence['kind']
  readonly sha: string
  /** The last commit that is this run's own. Others may have pushed on top of it. */
  readonly ownTip: string
  readonly branch?: string
  readonly checkout: CheckoutState
  readonly search: PullSearch
  /** Undefined where nothing depends on it, and it would have to be asked for. */
  readonly baseName?: string
  readonly isOnBase: boolean
  readonly isPushed: boolean | Unavailable
  /** What merging it would change in the base. */
  readonly remaining: Diff | Unavailable
  readonly work: Work | Unavailable
  readonly delivery?: Delivery
  /** What this run changed or, without a start, all that the subject changes. */
  readonly changedFiles: () => Promise<Change>
  /** All that the subject changes in its base, whoever made it. */
  readonly proposedFiles: () => Promise<Change>
  /** Undefined unless this run merged the base in, or rebased on it. */
  readonly baseUpdate: () => Promise<BaseUpdate | undefined>
}
