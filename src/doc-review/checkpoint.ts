import type { Finding } from '../contract/finding.js'
import type { Checkpoint } from '../contract/outcome.js'
import { logLine } from '../report/text.js'

/** The only things that a checkpoint may name. */
export interface ReviewReferences {
  readonly repository?: string
  readonly branch?: string
  readonly prNumber?: number
  readonly prUrl?: string
  readonly commit?: string
  readonly reviewThread?: string
}

export function checkpointOf(warning: Finding | undefined, references: ReviewReferences): Checkpoint {
  if (!warning) return { text: 'OK: doc-review' }
  const { repository = '', branch, prNumber, prUrl, commit, reviewThread } = references
  const fields = {
    branch,
    pr: prNumber ? `${repository}#${prNumber}${prUrl ? ` (${prUrl})` : ''}` : prUrl,
    commit,
    review_thread: reviewThread,
    follow_up: 'Re-run documentation review for the listed PR before close.'
  }
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value ? [logLine(`  ${`${name}:`.padEnd(15)}${value.slice(0, 400)}`)] : []
  )
  return { text: ['NEEDS_ATTENTION: doc-review', ...lines].join('\n'), warning }
}
