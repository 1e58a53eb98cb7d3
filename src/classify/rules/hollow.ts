import { finding, warning } from '../../contract/finding.js'
import { HOSTS } from '../../contract/hosts.js'
import { code, commit, few, numbered, say, type Message } from '../../contract/message.js'
import type { Facts, Rule, Warning } from '../facts.js'
import { allowedNoOp, noDiff, obsolete, superseded } from '../successes.js'
import { baseName, setting, subjectName } from '../wording.js'
import { howTheAgentEnded } from './failures.js'

function looksLikeSuccess({ implementation, agent_outputs, pull }: Facts): boolean {
  const seemsImplemented = implementation.completed === 'true' || implementation.completed === 'did_not_run'
  return (
    seemsImplemented ||
    agent_outputs.execution_log.present ||
    agent_outputs.hollow_success_detected ||
    pull?.state === 'open'
  )
}

function explainEmptyRun(facts: Facts): { why: Message; next: Message } {
  const log = facts.agent_outputs.execution_log
  const denied = log.present && log.denied_tools.count ? few(log.denied_tools, code, 5) : undefined
  const why = say`${log.present && facts.agentFailed ? say` ${howTheAgentEnded(log)}` : []}${denied ? say` The agent was denied ${denied}.` : []}`
  if (denied) return { why, next: say`Allow ${denied} if the task needs it, and run the agent again.` }
  if (facts.agentFailed || facts.agent_outputs.hollow_success_detected)
    return { why, next: say`Read the log of the step that did the work, remove what stopped it, and run it again.` }
  if (facts.git.status === 'read' && facts.git.dirty_worktree)
    return { why, next: say`Commit the work before the gate runs.` }
  const onBase =
    !HOSTS[facts.policy.host].isThrownAway && !facts.work?.has_commits
      ? say` For work that is already on the base, pass ${setting(facts, 'start_sha')}.`
      : []
  return {
    why,
    next: say`Find out why no change was committed, and run again. If having nothing to do is fine here, set ${setting(facts, 'no_diff_reason')}.${onBase}`
  }
}

export const hollowSuccess: Rule = (facts) => {
  const { work, pull, implementation } = facts
  // A pull request that lags behind its branch may be about to show this run's commits.
  if (!work || !facts.unchanged || facts.stepFailed || pull?.head === 'lagging' || !looksLikeSuccess(facts))
    return undefined
  if (work.left_behind.count || [allowedNoOp, noDiff, superseded, obsolete].some((rule) => rule(facts)))
    return undefined

  if (work.planning_files.count)
    return finding(
      'planning_only',
      say`Only planning files changed: ${few(work.planning_files, code)}.`,
      say`Carry out the plan, and commit the result.`
    )
  if (implementation.completed === 'did_not_run')
    return finding(
      'implementation_did_not_run',
      say`The implementation step was skipped, cancelled or left no outcome, and nothing changed.`,
      say`Check that step's ${code('if:')}, and the step id in ${setting(facts, 'implementation_completed')}.`
    )
  const { why, next } = explainEmptyRun(facts)
  const since = work.start_sha
    ? say`since this run began at ${commit(work.start_sha)}`
    : say`against ${baseName(facts)}`
  return finding('nothing_changed', say`There is no change on ${subjectName(facts)} ${since}.${why}`, next)
}

export const emptiedPull: Rule = (facts) => {
  const { work, pull, policy } = facts
  if (!work?.emptied_pull || !pull || !facts.pullHoldsWork || policy.no_diff_reason) return undefined
  if (superseded(facts) ?? obsolete(facts)) return undefined
  return finding(
    'pr_emptied',
    say`This run left pull request ${numbered(pull)} with no diff against ${code(pull.base_branch)}.`,
    say`Put the work back. If taking it all back was the task, close the pull request or set ${setting(facts, 'no_diff_reason')}.`
  )
}

export const droppedWork: Warning = ({ work }) => {
  if (!work?.dropped_files.count) return undefined
  return warning(
    'work_dropped',
    say`This run's force-push dropped what earlier commits changed in ${few(work.dropped_files, code, 5)}.`,
    say`If that was not meant, get it back from ${commit(work.start_sha ?? work.sha)}.`
  )
}
