import { finding, type Ruling } from '../../contract/finding.js'
import { HOSTS, shellWord } from '../../contract/hosts.js'
import { code, count, few, numbered, say, type Message } from '../../contract/message.js'
import { claimsNoOp } from '../claims.js'
import type { Facts } from '../facts.js'
import { provenFollowup, superseded } from '../proofs.js'
import type { Rule } from '../rule.js'
import { setting, subjectName } from '../wording.js'

function howToPush({ git, work, pull }: Facts): Message {
  if (pull?.push_obstacle === 'test_merge')
    return say`They were made on GitHub's test merge, which would be pushed with them. Check out ${code(pull.head_branch)} itself, commit there and push.`
  if (pull?.push_obstacle === 'fork')
    return say`The pull request comes from a fork. Push them to ${code(pull.head_branch)} in that repository.`
  // A full name works from a detached HEAD, and for a branch that the remote does not have yet.
  const refspec = `HEAD:refs/heads/${pull?.head_branch ?? work?.branch ?? `work-${work?.sha.slice(0, 7)}`}`
  const remote = git.status === 'read' ? git.push_remote : 'origin'
  return say`Push them: ${code(`git push ${shellWord(remote)} ${shellWord(refspec)}`)}.`
}

export function notPushed(facts: Facts): Ruling {
  const { work, pull, policy } = facts
  const where = work?.branch ? code(work.branch) : 'a detached HEAD'
  const fate = HOSTS[policy.host].isThrownAway ? ' and would be lost with this runner' : ''
  return finding(
    'commits_not_pushed',
    pull
      ? say`The commits on ${where} never reached pull request ${numbered(pull)}${fate}.`
      : say`The commits on ${where} are not on the remote${fate}.`,
    howToPush(facts)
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
    return facts.claimed.followup && facts.hasUnpushedCommits ? notPushed(facts) : undefined
  if (pull.state === 'open') return notPushed(facts)
  return finding(
    'commits_after_close',
    say`Pull request ${numbered(pull)} is already ${pull.state}, and lacks the newer commits on ${code(pull.head_branch)}.`,
    say`Push them to a new branch, and open a pull request for it.`
  )
}

/** Otherwise a step could get round `require` by opening an issue. An open pull request is left to `notYetMerged`. */
export const followupShortOfRequirement: Rule = (facts) => {
  const { require } = facts.policy
  const followup = provenFollowup({ ...facts, publish: facts.claimed })
  if (!followup || !facts.changed || !facts.diffRemains || facts.pull?.state === 'open') return undefined
  const isShort = require === 'merge' || (require === 'pull_request' && !followup.is_pull_request)
  if (!isShort || facts.meetsRequirement || superseded(facts)) return undefined
  return finding(
    'pr_required',
    say`${code(`require: ${require}`)} is not met: the work on ${subjectName(facts)} has only the follow-up ${numbered(followup)}.`,
    say`${require === 'merge' ? 'Merge' : 'Open'} a pull request that holds the work before the gate runs.`
  )
}
