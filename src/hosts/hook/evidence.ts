import { declaredEvidence } from '../../collect/declared.js'
import { NO_STEP_FILES } from '../../collect/step-files.js'
import type { Answer, CheckoutEvidence, Evidence, SubjectEvidence, VerifyCommand } from '../../contract/evidence.js'
import { sample } from '../../contract/sample.js'
import { pathMatcher } from '../../inputs/globs.js'
import type { Checkout } from '../../sources/git/checkout.js'
import { objectId } from '../../sources/git/output.js'
import type { Policy } from './policy.js'
import type { Turn } from './turn/turn.js'
import { weakenedBy } from './turn/weakened.js'

/** By the remote-tracking refs, since the remote is not asked. */
async function isPushed({ git, head, remotes }: Checkout): Promise<Answer> {
  if (!remotes.length) return 'not_applicable'
  return (await git.read(['rev-list', '--max-count=1', head, '--not', '--remotes', '--'], objectId)) ? 'no' : 'yes'
}

function checkoutEvidence({ start, present, uncommitted }: Turn): CheckoutEvidence {
  const { head, branch, remotes, pushRemote, operation } = present.checkout
  const begun = operation === start.operation ? undefined : operation
  const remote = remotes.find(({ name }) => name === 'origin') ?? remotes[0]
  return {
    status: 'read',
    head_sha: head,
    branch: branch ?? null,
    remote: remote ? 'other' : 'none',
    push_remote: pushRemote ?? remote?.name ?? 'origin',
    dirty_worktree: uncommitted.length > 0 || begun !== undefined,
    uncommitted: sample(uncommitted),
    unreadable: sample([]),
    excused: sample([]),
    operation: begun ?? null
  }
}

async function subjectEvidence({ request, require }: Policy, turn: Turn): Promise<SubjectEvidence> {
  const { start, present, committed, uncommitted, leftBranches } = turn
  const isPlan = pathMatcher(request.settings.planning_paths)
  const paths = [...new Set([...committed, ...uncommitted])]
  const work = paths.filter((path) => !isPlan(path))
  const changed = work.length ? 'yes' : 'no'
  return {
    present: true,
    kind: 'checkout',
    sha: present.checkout.head,
    branch: present.checkout.branch ?? null,
    on_expected_branch: true,
    branch_never_created: false,
    holds_work: committed.length > 0,
    has_commits: committed.length > 0,
    start_sha: start.head,
    credit: null,
    diff_remains: changed,
    already_in_base: false,
    changed,
    changed_files: sample(work),
    planning_files: sample(paths.filter(isPlan)),
    pushed: require === 'push' ? await isPushed(present.checkout) : 'not_applicable',
    left_behind: sample(leftBranches.map((name) => ({ kind: 'branch', name }))),
    unpushed_submodules: sample([]),
    unchecked_submodules: sample([]),
    cause: null
  }
}

/** A turn, in the terms that the gate's rules read. */
export async function evidenceOf(policy: Policy, turn: Turn, command: VerifyCommand | undefined): Promise<Evidence> {
  const declared = declaredEvidence(policy.request, NO_STEP_FILES)
  return {
    ...declared,
    git: checkoutEvidence(turn),
    subject: await subjectEvidence(policy, turn),
    verification: { ...declared.verification, command: command ?? declared.verification.command },
    weakened: declared.policy.weakened_checks === 'ignore' ? declared.weakened : await weakenedBy(turn)
  }
}
