import type { Cause } from '../../contract/evidence.js'
import { finding, type Ruling } from '../../contract/finding.js'
import { code, commit, few, numbered, say } from '../../contract/message.js'
import type { Facts, Rule } from '../facts.js'
import { provenFollowup, superseded } from '../successes.js'
import { duringGrace, retryIn } from '../waiting.js'
import { baseName, cureFor, detailOf, setting } from '../wording.js'

const CATCH_UP_MS = 2000

/** Where nothing is named and nothing is left to merge, no verdict depends on a pull request. */
function needsMetadata({ change_request, work, changed }: Facts): boolean {
  return change_request.named || work?.diff_remains !== 'no' || changed
}

function unreadable(facts: Facts, what: string, cause: Cause): Ruling {
  const reasonCode = cause.kind === 'permission' ? 'metadata_permission_missing' : 'metadata_unavailable'
  return finding(
    reasonCode,
    say`${what} could not be read from GitHub: ${detailOf(cause)}.`,
    cureFor(facts, cause),
    retryIn(facts, cause)
  )
}

export const metadataUnavailable: Rule = (facts, earlier) => {
  const { change_request, subject, publish } = facts
  const claimed = publish.superseded_by?.cause ?? publish.followup?.cause
  if (!change_request.present && change_request.cause && needsMetadata(facts))
    return unreadable(facts, 'The pull request', change_request.cause)
  const isNeeded = !subject.present || subject.changed !== 'no' || subject.diff_remains === 'unavailable'
  if (subject.cause && isNeeded && !earlier.some((found) => found.code === 'git_unavailable'))
    return unreadable(facts, 'The history of the work', subject.cause)
  return claimed ? unreadable(facts, 'The follow-up or replacement', claimed) : undefined
}

export const ambiguousPull: Rule = (facts) => {
  const { change_request } = facts
  if (change_request.present || !change_request.candidates.count || !needsMetadata(facts)) return undefined
  return finding(
    'pr_ambiguous',
    say`Several open pull requests come from this branch: ${few(change_request.candidates, String)}.`,
    say`Choose one with ${setting(facts, 'pr_number')}.`
  )
}

export const unexpectedBase: Rule = (facts) => {
  const { pull } = facts
  if (!pull || pull.base_matches) return undefined
  return finding(
    'pr_base_mismatch',
    say`Pull request ${numbered(pull)} targets ${code(pull.base_branch)}, not ${baseName(facts)}.`,
    say`Change the pull request's base, or correct ${setting(facts, 'base_ref')}.`
  )
}

export const unexpectedHead: Rule = (facts) => {
  const { pull } = facts
  if (!pull?.branch_matches || !needsMetadata(facts)) return undefined
  const isAt = say`Pull request ${numbered(pull)} is at ${commit(pull.head_sha)}`
  if (pull.head === 'lagging')
    return finding(
      'pr_head_mismatch',
      say`${isAt}, and has not caught up with its branch ${code(pull.head_branch)}.`,
      say`Run the gate again once GitHub shows the new commits on the pull request.`,
      duringGrace(facts, CATCH_UP_MS)
    )
  if (pull.head !== 'differs') return undefined
  return finding(
    'pr_head_mismatch',
    say`${isAt}, but this run is about ${commit(pull.expected_head_sha)}.`,
    say`If the pull request has moved on, go by the run for its new head. Otherwise bring ${code(pull.head_branch)} up to date and push.`
  )
}

export const closedUnmerged: Rule = (facts) => {
  const { pull, publish } = facts
  const mayBeCarriedOn =
    superseded(facts) ?? provenFollowup(facts) ?? publish.followup?.cause ?? publish.superseded_by?.cause
  if (pull?.state !== 'closed' || !facts.diffRemains || mayBeCarriedOn) return undefined
  return finding(
    'pr_closed_unmerged',
    say`Pull request ${numbered(pull)} was closed, and its changes were not found in ${baseName(facts)}.`,
    say`Reopen it, or name what carries the work on in ${setting(facts, 'superseded_by')} or ${setting(facts, 'followup')}.`
  )
}

export const conflicts: Rule = (facts) => {
  const { pull, work } = facts
  if (pull?.state !== 'open' || pull.mergeable !== 'conflicts') return undefined
  // GitHub keeps the old answer for a moment after a push.
  const hasPushed = facts.changed && (work?.holds_work || work?.start_sha)
  return finding(
    'pr_conflicts',
    say`Pull request ${numbered(pull)} conflicts with ${code(pull.base_branch)}.`,
    say`Merge ${code(pull.base_branch)} into ${code(pull.head_branch)}, resolve the conflicts and push.`,
    hasPushed ? duringGrace(facts, CATCH_UP_MS) : undefined
  )
}

export const notYetMerged: Rule = ({ pull, policy }) => {
  if (pull?.state !== 'open' || policy.require !== 'merge') return undefined
  return finding(
    'pr_not_merged',
    say`Pull request ${numbered(pull)} is still open, and a merge is required.`,
    say`Merge it, then run the gate again.`
  )
}
