import type { PullEvidence } from './evidence.js'

/** A pull request, as the API or the event describes it. */
export interface Pull {
  readonly number: number
  readonly url: string
  readonly state: PullEvidence['state']
  readonly draft: boolean
  readonly mergeable: PullEvidence['mergeable']
  readonly author: string | null
  readonly headRepository: string | null
  readonly isFork: boolean
  readonly headBranch: string
  readonly headSha: string
  /** Where its branch is now. The head follows a moment after a push. */
  readonly branchSha?: string
  readonly baseBranch: string
  readonly baseSha: string
  /** Only the API tells them, since a re-run keeps its old payload. */
  readonly labels?: readonly string[]
  readonly changedFiles?: number
  /** GitHub's trial merge of this very head. */
  readonly testMerge?: { readonly sha: string; readonly changesBase: boolean; readonly hasChecks: boolean }
}
