import { finding, type Ruling } from '../../contract/finding.js'
import { code, count, few, numbered, say } from '../../contract/message.js'
import { claimsNoOp } from '../claims.js'
import type { Facts } from '../facts.js'
import { meetsRequirement, provenFollowup, superseded } from '../proofs.js'
import type { Rule } from '../rule.js'
import { setting, shellWord, subjectName } from '../wording.js'

export function notPushed({ work, pull, policy }: Facts): Ruling {
  const branch = pull?.head_branch ?? work?.branch
  const where = work?.branch ? code(work.branch) : 'a detached HEAD'
  const fate = policy.host === 'action' ? ' and would be lost with this runner' : ''
  return finding(
    'commits_not_pushed',
    pull
      ? say`The commits on ${where} never reached pull request ${numbered(pull)}${fate}.`
      : say`The commits on ${where} are not on the remote${fate}.`,
    say`Push them before the gate runs: ${code(`git push origin ${shellWord(`HEAD:${branch ?? 'refs/heads/BRANCH'}`)}`)}.`
  )
}

export const noOpWithDiff: Rule = (facts) => {
  const { work } = facts
  if (!work || !claimsNoOp(facts) || !facts.changed || !facts.diffRemains || superseded(facts)) return undefined
  const files = work.changed_files
  return finding(
    'no_op_with_diff',
    say`A no-op is claimed, but ${subjectName(facts)} changes ${files.first.length ? few(files, code) : count(files.count, 'file')}.`,
    say`Deliver the changes and drop ${setting(facts, 'terminal_no_op')}, or revert them.`
  )
}

export const commitsLeftBehind: Rule = (facts) => {
  const { pull } = facts
  if (superseded(facts)) return undefined
  if (pull?.head !== 'lacks_commits' || !pull.branch_matches)
    return facts.publish.followup && facts.hasUnpushedCommits ? notPushed(facts) : undefined
  if (pull.state === 'open') return notPushed(facts)
  return finding(
    'commits_after_close',
    say`Pull request ${numbered(pull)} is already ${pull.state}, and lacks the newer commits on ${code(pull.head_branch)}.`,
    say`Push them to a new branch, and open a pull request for it.`
  )
}

/** Otherwise a step could get round `require` by opening an issue. An open pull request is left to row 17. */
export const followupShortOfRequirement: Rule = (facts) => {
  const { require } = facts.policy
  const followup = provenFollowup(facts)
  if (!followup || !facts.changed || !facts.diffRemains || facts.pull?.state === 'open') return undefined
  const isShort = require === 'merge' || (require === 'pull_request' && !followup.is_pull_request)
  if (!isShort || meetsRequirement(facts) || superseded(facts)) return undefined
  return finding(
    'pr_required',
    say`${code(`require: ${require}`)} is not met: the work on ${subjectName(facts)} has only the follow-up ${numbered(followup)}.`,
    say`${require === 'merge' ? 'Merge' : 'Open'} a pull request that holds the work before the gate runs.`
  )
}
