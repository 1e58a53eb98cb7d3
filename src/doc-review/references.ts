import { judgeReview } from './judge.js'
import type { Evidence } from '../contract/evidence.js'
import type { Checkpoint } from '../contract/outcome.js'
import type { Review } from './review.js'
import { redact } from '../contract/seal.js'
import { readItemUrl } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import { given } from '../inputs/settings.js'
import { checkpointOf, type ReviewReferences } from './checkpoint.js'

function referencesOf({ invocation, settings, event, runner }: Request, evidence?: Evidence): ReviewReferences {
  const variables = invocation.host === 'cli' ? invocation.env : {}
  const pull = evidence?.change_request.present ? evidence.change_request : undefined
  const subject = evidence?.subject.present ? evidence.subject : undefined
  const isNamed = settings.prNumber !== undefined || settings.prUrl !== undefined
  const prUrl =
    pull?.url ?? (isNamed ? settings.prUrl && settings.prUrl.origin + settings.prUrl.pathname : event.pull?.url)
  const linked = prUrl && URL.canParse(prUrl) ? readItemUrl(new URL(prUrl)) : undefined
  const eventsPull = isNamed ? undefined : event.pull
  return {
    repository: linked?.at?.repository ?? runner.repository,
    branch: settings.branchName ?? (variables.WORKTREE_SETUP_BRANCH || subject?.branch || eventsPull?.headBranch),
    prNumber: linked?.number ?? settings.prNumber ?? (isNamed ? undefined : event.pullNumber),
    prUrl,
    commit: settings.headSha ?? (variables.COMMIT_SHA || variables.HEAD_SHA || subject?.sha || eventsPull?.headSha),
    reviewThread: given(invocation, 'review_thread_id')?.trim()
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
