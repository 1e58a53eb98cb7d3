import type { PullEvidence } from '../contract/evidence.js'
import type { Pull } from '../contract/pull.js'
import { attemptRemote } from '../sources/unavailable.js'
import { requestedBase } from '../subject/base.js'
import { trackingHolds } from '../subject/delivery.js'
import { expectedHead, type Target } from '../subject/resolve.js'

/** Whether the subject was built on the pull request's head, even across the edge of a shallow clone. */
async function isOnTop({ context, sha }: Target, pull: Pull): Promise<boolean> {
  const { history, local } = context
  if ((await attemptRemote(history.contains(sha, pull.headSha))) === true) return true
  if (!local || !(await local.resolve(sha))) return false
  const fetched = await local.newestFetched(sha)
  if ((await local.recordedParents(fetched)).includes(pull.headSha)) return true
  return (await attemptRemote(history.contains(fetched, pull.headSha))) === true
}

async function headRelation(target: Target, pull: Pull): Promise<PullEvidence['head']> {
  const { context, sha, kind } = target
  const isOpen = pull.state === 'open'
  if (pull.headSha === sha) {
    if (!sha.startsWith(context.request.settings.head_sha ?? '')) return 'differs'
    const isPresentHead = kind === 'pull_request' && expectedHead(context, pull) === undefined
    return isOpen && isPresentHead && (pull.branchSha ?? sha) !== sha ? 'lagging' : 'matches'
  }
  if (isOpen && pull.branchSha?.startsWith(sha)) return 'lagging'
  if (kind === 'pull_request') return isOpen && !pull.branchSha && (await isOnTop(target, pull)) ? 'lagging' : 'differs'
  if (!(await isOnTop(target, pull))) return 'differs'
  return isOpen && !pull.branchSha && (await trackingHolds(context, pull.headBranch, sha)) ? 'lagging' : 'lacks_commits'
}

export async function identify(target: Target, pull: Pull): Promise<PullEvidence> {
  const { context, sha, branch, found } = target
  return {
    present: true,
    provider: 'github',
    named: found.namedBy !== undefined,
    number: pull.number,
    url: pull.url,
    state: pull.state,
    draft: pull.draft,
    mergeable: pull.mergeable,
    opened_by_workflow: /^github-actions(?:\[bot\])?$/.test(pull.author ?? ''),
    head_branch: pull.headBranch,
    head_sha: pull.headSha,
    expected_head_sha: context.request.settings.head_sha ?? sha,
    base_branch: pull.baseBranch,
    // A local branch may go by any name, as long as its commits reached the pull request's.
    branch_matches: [branch ?? pull.headBranch, found.pushedAs].includes(pull.headBranch) || pull.headSha === sha,
    base_matches: (requestedBase(context) ?? pull.baseBranch) === pull.baseBranch,
    push_obstacle: null,
    head: await headRelation(target, pull)
  }
}
