import type { Evidence } from '../contract/evidence.js'
import type { Finding } from '../contract/finding.js'
import type { Checkpoint } from '../contract/outcome.js'
import { redact } from '../contract/seal.js'
import { readItemUrl } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import { logLine } from '../report/text.js'
import { judgeReview, type Review } from './doc-review.js'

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

function referencesOf({ settings, event, runner, recipe }: Request, evidence?: Evidence): ReviewReferences {
  const pull = evidence?.change_request.present ? evidence.change_request : undefined
  const subject = evidence?.subject.present ? evidence.subject : undefined
  const isNamed = settings.pr_number !== undefined || settings.pr_url !== undefined
  const prUrl =
    pull?.url ?? (isNamed ? settings.pr_url && settings.pr_url.origin + settings.pr_url.pathname : event.pull?.url)
  const linked = prUrl && URL.canParse(prUrl) ? readItemUrl(new URL(prUrl)) : undefined
  const eventsPull = isNamed ? undefined : event.pull
  return {
    repository: linked?.at?.repository ?? runner.repository,
    branch: settings.branch_name ?? (recipe.branch || subject?.branch || eventsPull?.headBranch),
    prNumber: linked?.number ?? settings.pr_number ?? (isNamed ? undefined : event.pullNumber),
    prUrl,
    commit: settings.head_sha ?? (recipe.commit || subject?.sha || eventsPull?.headSha),
    reviewThread: settings.review_thread_id
  }
}

export function reviewCheckpoint(
  review: Review,
  request: Request,
  secrets: readonly string[],
  evidence?: Evidence
): Checkpoint {
  const { text, warning } = checkpointOf(judgeReview(review), referencesOf(request, evidence))
  return { text: redact(text, secrets), warning }
}
