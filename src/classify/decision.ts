import type { State } from '../contract/states.js'
import type { Rule, StateRule } from './facts.js'
import { diffWithoutImplementation, verifiedButNotDelivered } from './fallbacks.js'
import * as checkout from './rules/checkout.js'
import { failedChecks, failedNeeds, workflowsNotStarted } from './rules/ci-failed.js'
import { UNPROVEN_CI } from './rules/ci-unproven.js'
import * as declared from './rules/declared.js'
import {
  commitsLeftBehind,
  followupShortOfRequirement,
  noOpWithDiff,
  onlyWorkIsLeftBehind,
  unpushedSubmodules
} from './rules/delivery.js'
import * as failures from './rules/failures.js'
import { emptiedPull, hollowSuccess } from './rules/hollow.js'
import { unprovedChange } from './rules/proof.js'
import * as pull from './rules/pull-request.js'
import { unprovenClaim } from './rules/unproven-claims.js'
import { weakenedChecks } from './rules/weakened.js'
import { SUCCESSES, unprotected } from './successes.js'

export interface RuleSet {
  /** All of these that hold are listed, and the first gives the state. */
  readonly blockers?: readonly Rule[]
  /** These block a change that passes, or that would once CI has. */
  readonly unprovenCi?: readonly Rule[]
  readonly successes?: readonly StateRule[]
  /** The first that holds says why, when nothing blocks and nothing is proven. */
  readonly explanations?: readonly StateRule[]
  /** These block whatever CI says, so they end the wait for it. They come after every other blocker. */
  readonly lastWord?: readonly Rule[]
}

/** One row of the table in docs/states.md, which is generated from these. */
export interface DecisionRow extends RuleSet {
  readonly when: string
  readonly gives: State | 'That state'
  /** Whether the hook holds a turn to this row. */
  readonly inHook?: 'always' | 'with --require'
}

export const DECISION: readonly DecisionRow[] = [
  {
    when: 'An input is malformed, or names something that does not exist',
    gives: 'FAILED_INVALID_INPUT',
    blockers: [declared.invalidInput]
  },
  { when: '`terminal_state` names a failing state', gives: 'That state', blockers: [declared.declaredFailure] },
  {
    when: 'A marker or report is malformed, markers contradict each other, or a claim lacks its state, reason or permission',
    gives: 'FAILED_INVALID_EVIDENCE',
    blockers: [
      declared.malformedEvidence,
      declared.contradictoryMarkers,
      declared.incompleteClaim,
      declared.selfExcuse,
      declared.triggerAsSuccessor
    ]
  },
  {
    when: '`terminal_failure` is set, or the job was cancelled',
    gives: 'INCOMPLETE',
    blockers: [declared.gaveUp, declared.cancelled]
  },
  {
    when: '`workflow_classification` is unprotected, and no job, step or agent failed. Git and GitHub are not read',
    gives: 'ALLOW_NO_OP',
    successes: [unprotected]
  },
  {
    when: 'There is a checkout, and git cannot answer',
    gives: 'FAILED_MISSING_TOOLING',
    blockers: [checkout.gitUnavailable]
  },
  {
    when: 'Files are uncommitted, a folder cannot be read, or a merge or rebase is unfinished',
    gives: 'FAILED_DIRTY_WORKTREE',
    inHook: 'with --require',
    blockers: [checkout.unfinishedOperation, checkout.uncommittedFiles, checkout.unreadableFolders]
  },
  {
    when: "The work is not on `branch_name`, or not on the named pull request's branch",
    gives: 'FAILED_WRONG_BRANCH',
    blockers: [checkout.wrongBranch]
  },
  {
    when: 'The pull request cannot be read, is one of several, or has another base or head than expected',
    gives: 'FAILED_PR_METADATA_UNAVAILABLE',
    blockers: [pull.metadataUnavailable, pull.ambiguousPull, pull.unexpectedBase, pull.unexpectedHead]
  },
  {
    when: 'The pull request was closed unmerged, and no follow-up or replacement takes over its changes',
    gives: 'FAILED_CLOSED_UNMERGED',
    blockers: [pull.closedUnmerged]
  },
  { when: 'CI failed', gives: 'BLOCKED_CI', blockers: [failedNeeds, failedChecks, workflowsNotStarted] },
  {
    when: "Work was not delivered: a no-op is claimed beside a diff, the pull request lacks the checkout's commits, a follow-up is offered in place of what `require` asks, or work is left on another branch, in a stash or in a submodule",
    gives: 'FAILED_MEANINGFUL_DIFF',
    blockers: [noOpWithDiff, commitsLeftBehind, followupShortOfRequirement, onlyWorkIsLeftBehind, unpushedSubmodules]
  },
  {
    when: 'The run looks successful, changed nothing or emptied its pull request, and nothing excuses that',
    gives: 'HOLLOW_SUCCESS',
    inHook: 'with --require',
    blockers: [hollowSuccess, emptiedPull]
  },
  {
    when: 'The agent, a step, a test or `verify_command` failed, or reporting failed on unproven work',
    gives: 'FAILED_IMPLEMENTATION',
    inHook: 'always',
    blockers: failures.FAILED_WORK
  },
  {
    when: 'Reporting failed on work that is implemented and verified',
    gives: 'FAILED_REPORTING',
    blockers: [failures.failedReporting]
  },
  {
    when: 'A marker claims a success that git and GitHub do not show',
    gives: 'FAILED_INVALID_EVIDENCE',
    blockers: [unprovenClaim]
  },
  {
    when: 'The pull request has conflicts, or is open under `require: merge`',
    gives: 'INCOMPLETE',
    blockers: [pull.conflicts, pull.notYetMerged]
  },
  {
    when: 'The change would pass, and it [switches a check off](weakened-checks.md)',
    gives: 'HOLLOW_SUCCESS',
    inHook: 'always',
    lastWord: [weakenedChecks]
  },
  {
    when: 'The change would pass, and under `prove_change: require` it is not [proved](proof.md)',
    gives: 'FAILED_MISSING_TERMINAL_EVIDENCE',
    lastWord: [unprovedChange]
  },
  {
    when: 'The change would pass, and `finalizer_command` edited the checkout',
    gives: 'FAILED_REPORTING',
    lastWord: [failures.meddlingNarrator]
  },
  {
    when: 'The change would pass, and [CI](checks.md) is pending, missing or unreadable',
    gives: 'BLOCKED_CI',
    unprovenCi: UNPROVEN_CI
  },
  {
    when: 'One of the [seven successes](states.md#successes) is proven. They are tried in the order listed there',
    gives: 'That state',
    inHook: 'with --require',
    successes: SUCCESSES
  },
  {
    when: 'The work is implemented and verified, and did not get as far as `require` asks',
    gives: 'FAILED_MEANINGFUL_DIFF',
    inHook: 'with --require',
    explanations: [verifiedButNotDelivered]
  },
  {
    when: 'A diff remains, and `implementation_completed` is not true',
    gives: 'FAILED_IMPLEMENTATION',
    explanations: [diffWithoutImplementation]
  },
  { when: 'Anything else', gives: 'FAILED_MISSING_TERMINAL_EVIDENCE' }
]
