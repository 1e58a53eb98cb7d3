import type { Evidence, PullEvidence } from '../contract/evidence.js'
import { sample } from '../contract/lists.js'
import type { Pull } from '../contract/pull.js'
import { sameRepository } from '../inputs/references.js'
import { attemptRemote } from '../sources/unavailable.js'
import { requestedBase } from '../subject/base.js'
import { testMergesOf } from '../subject/checkout-state.js'
import type { Context } from '../subject/context.js'
import { expectedHead, type PullSearch } from '../subject/find-pull.js'
import { trackingHolds } from '../subject/pushed.js'
import type { MeasuredSubject } from '../work/run/measure.js'

/** Whether the subject was built on the pull request's head, even across the edge of a shallow clone. */
async function isOnTop({ history, local }: Context, sha: string, pull: Pull): Promise<boolean> {
  if ((await attemptRemote(history.contains(sha, pull.headSha))) === true) return true
  if (!local || !(await local.resolve(sha))) return false
  const fetched = await local.newestFetched(sha)
  if ((await local.recordedParents(fetched)).includes(pull.headSha)) return true
  return (await attemptRemote(history.contains(fetched, pull.headSha))) === true
}

async function headRelation(
  context: Context,
  { sha, kind }: MeasuredSubject,
  pull: Pull
): Promise<PullEvidence['head']> {
  const isOpen = pull.state === 'open'
  if (pull.headSha === sha) {
    if (!sha.startsWith(context.request.settings.head_sha ?? '')) return 'differs'
    const isPresentHead = kind === 'pull_request' && expectedHead(context, pull) === undefined
    return isOpen && isPresentHead && (pull.branchSha ?? sha) !== sha ? 'lagging' : 'matches'
  }
  if (isOpen && pull.branchSha?.startsWith(sha)) return 'lagging'
  if (kind === 'pull_request')
    return isOpen && !pull.branchSha && (await isOnTop(context, sha, pull)) ? 'lagging' : 'differs'
  if (!(await isOnTop(context, sha, pull))) return 'differs'
  return isOpen && !pull.branchSha && (await trackingHolds(context, pull.headBranch, sha)) ? 'lagging' : 'lacks_commits'
}

async function pushObstacle(
  context: Context,
  { sha }: MeasuredSubject,
  pull: Pull
): Promise<PullEvidence['push_obstacle']> {
  for (const merge of testMergesOf(context, pull))
    if (await context.history.containsLocally(sha, merge)) return 'test_merge'
  return pull.isFork && !sameRepository(pull.headRepository, context.repository.headRepository) ? 'fork' : null
}

export async function pullEvidence(context: Context, measured: MeasuredSubject, pull: Pull): Promise<PullEvidence> {
  const { sha, branch, search } = measured
  const head = await headRelation(context, measured, pull)
  return {
    present: true,
    provider: 'github',
    named: search.namedBy !== undefined,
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
    branch_matches: [branch ?? pull.headBranch, search.pushedAs].includes(pull.headBranch) || pull.headSha === sha,
    base_matches: (requestedBase(context) ?? pull.baseBranch) === pull.baseBranch,
    head,
    push_obstacle: head === 'lacks_commits' ? await pushObstacle(context, measured, pull) : null
  }
}

export function noPull({ namedBy, candidates = [], cause }: PullSearch): Evidence['change_request'] {
  return {
    present: false,
    named: namedBy !== undefined,
    candidates: sample(candidates.map(({ number }) => `#${number}`)),
    cause: cause ?? null
  }
}
