import type { LeftBehind } from '../../contract/evidence.js'
import { finding, warning, type Ruling } from '../../contract/finding.js'
import { HOSTS, shellWord } from '../../contract/hosts.js'
import { code, count, few, numbered, say, type Message } from '../../contract/message.js'
import { claimsNoOp } from '../claims.js'
import type { Facts, Rule, Warning } from '../facts.js'
import { provenFollowup, superseded } from '../successes.js'
import { setting, subjectName } from '../wording.js'

function howToPush({ git, work, pull, policy }: Facts): Message {
  if (pull?.push_obstacle === 'test_merge')
    return say`They were made on GitHub's test merge, which would be pushed with them. Check out ${code(pull.head_branch)} itself, commit there and push.`
  if (pull?.push_obstacle === 'fork')
    return say`The pull request comes from a fork. Push them to ${code(pull.head_branch)} in that repository.`
  // A full name works from a detached HEAD, and for a branch that the remote does not have yet.
  const refspec = `HEAD:refs/heads/${pull?.head_branch ?? work?.branch ?? `work-${work?.sha.slice(0, 7)}`}`
  const remote = git.status === 'read' ? git.push_remote : 'origin'
  const track = `git remote set-branches ${shellWord(remote)} '*'`
  const goesByRefs = git.status === 'read' && git.remote === 'other' && !HOSTS[policy.host].judgesTurn
  const first = goesByRefs
    ? say`If this is a single-branch clone, which keeps no record of a push, run ${code(track)}. `
    : []
  return say`${first}Push them: ${code(`git push ${shellWord(remote)} ${shellWord(refspec)}`)}.`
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

const PLACES: Record<LeftBehind['kind'], string> = {
  branch: 'commits on',
  stash: 'the stash',
  worktree: 'edits in the worktree'
}

const describe = ({ kind, name }: LeftBehind): Message => say`${PLACES[kind]} ${code(name)}`

function leftBehind({ work }: Facts): Ruling | undefined {
  if (!work?.left_behind.count) return undefined
  return finding(
    'work_left_behind',
    say`This run left work that would be lost with the runner: ${few(work.left_behind, describe)}.`,
    say`Commit and push that work, or remove it if it is not wanted.`
  )
}

/** Credit by date alone may be for somebody else's push, while this run's own work is what was left. */
const hasDelivered = ({ changed, work }: Facts): boolean =>
  changed && (work?.credit?.reason !== 'by_date' || work.credit.named)

export const onlyWorkIsLeftBehind: Rule = (facts) =>
  hasDelivered(facts) || superseded(facts) ? undefined : leftBehind(facts)

export const moreWorkIsLeftBehind: Warning = (facts) => {
  // The hook names it in its own words.
  const found = hasDelivered(facts) && !HOSTS[facts.policy.host].judgesTurn ? leftBehind(facts) : undefined
  return found && { ...found, state: null }
}

const mustBePushed = ({ policy, pull }: Facts): boolean => policy.require !== 'commit' || pull?.state === 'open'

export const unpushedSubmodules: Rule = (facts) => {
  const { work } = facts
  if (!work?.unpushed_submodules.count || !mustBePushed(facts) || superseded(facts)) return undefined
  return finding(
    'submodule_not_pushed',
    say`Only a pointer to ${few(work.unpushed_submodules, code)} was committed, and nobody else can fetch what it points to.`,
    say`If it is a submodule, push its commit and list it in ${code('.gitmodules')}. Otherwise remove the folder's own ${code('.git')}, run ${code('git rm --cached')} on it, and commit its files.`
  )
}

export const uncheckedSubmodules: Warning = (facts) => {
  const { work } = facts
  if (!work?.unchecked_submodules.count || !mustBePushed(facts)) return undefined
  return warning(
    'submodule_not_pushed',
    say`The shallow submodule ${few(work.unchecked_submodules, code)} cannot show whether its new commit was pushed.`,
    say`Check that its remote has that commit.`
  )
}
