import { pathsOf } from '../contract/change.js'
import type { CheckoutEvidence, Evidence, SubjectEvidence, VerifyCommand } from '../contract/evidence.js'
import { checkout, subject } from '../contract/evidence/work.js'
import { sample } from '../contract/lists.js'
import type { Work } from '../contract/work.js'
import { pathMatcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import type { Settings } from '../inputs/settings.js'
import { except, weakenedBy } from '../weakened/work.js'
import { isOnRemote, workDeliveredElsewhere } from '../work/turn/delivery.js'
import { workOfTurn } from '../work/turn/files.js'
import type { Turn } from '../work/turn/turn.js'
import { declaredEvidence, NO_STEP_FILES } from './declared.js'
import { weakenedEvidence } from './weakened.js'

function checkoutEvidence({ start, present, uncommitted }: Turn): CheckoutEvidence {
  const { head, branch, remotes, pushRemote, operation } = present.checkout
  const begun = operation === start.operation ? undefined : operation
  const remote = remotes.find(({ name }) => name === 'origin') ?? remotes[0]
  return checkout.parse({
    status: 'read',
    head_sha: head,
    branch: branch ?? null,
    remote: remote ? 'other' : 'none',
    push_remote: pushRemote ?? remote?.name,
    dirty_worktree: uncommitted.length > 0 || begun !== undefined,
    uncommitted: sample(uncommitted),
    excused: sample([]),
    operation: begun ?? null
  })
}

async function subjectEvidence(turn: Turn, settings: Settings, delivered: Work | undefined): Promise<SubjectEvidence> {
  const { head, branch, remotes } = turn.present.checkout
  const isPlan = pathMatcher(settings.planning_paths)
  const paths = [...new Set([...turn.committed, ...turn.uncommitted, ...pathsOf(delivered?.files ?? [])])]
  const work = paths.filter((path) => !isPlan(path))
  const changed = work.length ? 'yes' : 'no'
  const mustBePushed = settings.require === 'push' && remotes.length > 0 && !delivered
  return subject.parse({
    present: true,
    kind: 'checkout',
    sha: head,
    branch: branch ?? null,
    on_expected_branch: true,
    holds_work: turn.committed.length > 0,
    has_commits: turn.committed.length > 0,
    start_sha: turn.start.head,
    diff_remains: changed,
    already_in_base: false,
    changed,
    changed_files: sample(work),
    planning_files: sample(paths.filter(isPlan)),
    pushed: !mustBePushed ? 'not_applicable' : (await isOnRemote(turn, head)) ? 'yes' : 'no',
    left_behind: sample(turn.leftBranches.map((name) => ({ kind: 'branch', name }))),
    cause: null
  })
}

/** What is cured only on disk is still in the commit. That blocks where the commit is what the turn must deliver. */
async function weakenedIn(work: Work, hasRequire: boolean): Promise<Evidence['weakened']> {
  const { findings, unread } = await weakenedBy(work)
  const committed = except((work.committed && (await weakenedBy(work.committed)).findings) ?? [], findings).map(
    (one) => ({ ...one, blocks: one.blocks && hasRequire, reason: `${one.reason} The cure is not committed.` })
  )
  return weakenedEvidence({ findings: [...findings, ...committed], unread })
}

/** A turn, in the terms that the rules read. */
export async function evidenceOfTurn(
  turn: Turn,
  request: Request,
  hasRequire: boolean,
  command: VerifyCommand
): Promise<Evidence> {
  const declared = declaredEvidence(request, NO_STEP_FILES)
  const delivered = hasRequire && !turn.committed.length ? await workDeliveredElsewhere(turn) : undefined
  const isSearched =
    declared.policy.weakened_checks !== 'ignore' && (delivered ?? turn.changed.length + turn.committed.length)
  return {
    ...declared,
    git: checkoutEvidence(turn),
    subject: await subjectEvidence(turn, request.settings, delivered),
    // By stopping, the agent says that it has finished.
    implementation: { ...declared.implementation, completed: 'true' },
    verification: { ...declared.verification, command },
    weakened: isSearched ? await weakenedIn(delivered ?? (await workOfTurn(turn)), hasRequire) : declared.weakened
  }
}
