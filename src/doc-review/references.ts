import { judgeReview } from './judge.js'
import type { Evidence } from '../contract/evidence.js'
import type { Checkpoint } from '../contract/outcome.js'
import type { Review } from './review.js'
import { redact } from '../contract/seal.js'
import { readItemUrl } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import { checkpointOf, type ReviewReferences } from './checkpoint.js'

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
