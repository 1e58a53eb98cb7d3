import { warning } from '../contract/finding.js'
import { code, few, numbered, say } from '../contract/message.js'
import type { Warning } from './facts.js'
import { isApprovalOptional } from './rules/ci-unproven.js'
import { commandNotRun, weakCommand } from './rules/command.js'
import { moreWorkIsLeftBehind, uncheckedSubmodules } from './rules/delivery.js'
import { droppedWork } from './rules/hollow.js'
import { weakProof, writtenDuringProof } from './rules/proof.js'
import * as weak from './rules/weak-evidence.js'
import { loosenedChecks } from './rules/weakened.js'
import { duringGrace } from './waiting.js'
import { checkName, setting } from './wording.js'

/** GitHub works out conflicts in the background, normally within seconds of being asked. */
const MERGEABILITY_WAIT_MS = 6000
const MERGEABILITY_POLL_MS = 1500

const unapprovedRuns: Warning = (facts) => {
  if (!facts.tally?.awaiting_approval.count || !isApprovalOptional(facts)) return undefined
  return warning(
    'ci_awaiting_approval',
    say`${few(facts.tally.awaiting_approval, checkName)} awaits approval, and has not run.`,
    say`Approve it before merging.`
  )
}

const unknownMergeability: Warning = (facts) => {
  const { pull, changed, ci } = facts
  if (pull?.state !== 'open' || pull.mergeable !== 'unknown' || !changed) return undefined
  return warning(
    'mergeability_unknown',
    say`GitHub has not yet said whether pull request ${numbered(pull)} has conflicts.`,
    say`Look at the pull request before relying on it.`,
    ci.waited_ms - ci.reading_ms < MERGEABILITY_WAIT_MS ? duringGrace(facts, MERGEABILITY_POLL_MS) : undefined
  )
}

const deniedTools: Warning = ({ agent_outputs: { execution_log: log } }) => {
  if (!log.present || !log.denied_tools.count) return undefined
  return warning(
    'tools_denied',
    say`The agent was denied ${few(log.denied_tools, code, 5)}.`,
    say`Allow those tools if its tasks need them.`
  )
}

const ignoredClaim: Warning = (facts) => {
  const { ignored_claim } = facts.publish
  if (!ignored_claim) return undefined
  if (facts.policy.offline)
    return warning(
      'claim_ignored',
      say`${code(ignored_claim)} was not read, because of ${setting(facts, 'offline')}.`,
      say`Git alone decided.`
    )
  const isGitHub = facts.git.status !== 'read' || facts.git.remote === 'github'
  return isGitHub
    ? warning(
        'claim_ignored',
        say`A marker names ${code(ignored_claim)}, which is not this checkout's pull request.`,
        say`To judge it, pass ${setting(facts, 'pr_number')}.`
      )
    : warning(
        'claim_ignored',
        say`${code(ignored_claim)} proves nothing, because the remote is not this GitHub server.`,
        say`Git alone decided.`
      )
}

const overruledClaims: Warning = ({ overruledClaims: names }) =>
  names.map((name) =>
    warning(
      'claim_ignored',
      say`An earlier step claims ${code(name)}, which cannot outweigh what the workflow's inputs ask for.`,
      say`Pass it as an input if the workflow trusts that step.`
    )
  )

const unreadExpectations: Warning = (facts) => {
  const { git, policy } = facts
  if (git.status !== 'read' || git.remote === 'github' || policy.offline || !policy.expect_checks.count)
    return undefined
  return warning(
    'checks_not_read',
    say`${setting(facts, 'expect_checks')} had no effect, because the checkout has no remote on this GitHub server.`,
    say`Point ${code('origin')} at the server by its real host name.`
  )
}

/** All that `mode: prove` warns of. */
export const ABOUT_TESTS: readonly Warning[] = [
  loosenedChecks,
  weakProof,
  writtenDuringProof,
  weak.flakyTests,
  weakCommand
]

export const WARNINGS: readonly Warning[] = [
  loosenedChecks,
  weakProof,
  writtenDuringProof,
  weak.creditByDate,
  weak.exitCodeAsMarker,
  weak.flakyTests,
  weak.staleReports,
  commandNotRun,
  weakCommand,
  weak.skippedRequirements,
  weak.hiddenRequirements,
  weak.switchedOffWorkflows,
  weak.unlistedWorkflows,
  weak.runlessFailure,
  weak.failedAgentJobs,
  droppedWork,
  moreWorkIsLeftBehind,
  uncheckedSubmodules,
  unapprovedRuns,
  unknownMergeability,
  deniedTools,
  ignoredClaim,
  overruledClaims,
  unreadExpectations
]
