import { finding } from '../../contract/finding.js'
import { code, count, few, numbered, say } from '../../contract/message.js'
import type { Rule } from '../facts.js'
import { cureFor, detailOf, setting } from '../wording.js'

export const gitUnavailable: Rule = (facts) => {
  const cause = facts.git.status === 'unavailable' ? facts.git.cause : facts.subject.cause
  if (
    !cause ||
    (facts.git.status !== 'unavailable' &&
      cause.kind !== 'git' &&
      (cause.kind !== 'history' || facts.git.status === 'absent'))
  )
    return undefined
  const isSwapped = cause.subkind === 'proof_under_way' || cause.subkind === 'not_restored'
  const reason = say`The checkout cannot be judged: ${detailOf(cause)}.`
  return finding(isSwapped ? 'proof_under_way' : 'git_unavailable', reason, cureFor(facts, cause))
}

export const unfinishedOperation: Rule = ({ git }) => {
  if (git.status !== 'read' || !git.operation) return undefined
  return finding(
    'operation_in_progress',
    say`A ${git.operation} is still in progress.`,
    say`Finish it with ${code(`git ${git.operation} --continue`)}, or undo it with ${code('--abort')}.`
  )
}

export const uncommittedFiles: Rule = (facts) => {
  const { git } = facts
  if (git.status !== 'read') return undefined
  const { uncommitted } = git
  if (!uncommitted.count && (!git.dirty_worktree || git.operation || git.unreadable.count)) return undefined
  return finding(
    'uncommitted_files',
    say`${count(uncommitted.count, 'file')} ${uncommitted.count === 1 ? 'is' : 'are'} not committed: ${few(uncommitted, code, 5)}.`,
    facts.stepFailed || facts.agentFailed
      ? say`Fix what failed first, and run again. These files are probably uncommitted because of that failure.`
      : say`Commit what belongs to the work. Delete the rest, or list it in ${code('.gitignore')} or ${setting(facts, 'ignore_uncommitted')}.`
  )
}

export const unreadableFolders: Rule = (facts) => {
  const { git } = facts
  if (git.status !== 'read' || !git.unreadable.count) return undefined
  return finding(
    'folder_unreadable',
    say`Git could not open ${few(git.unreadable, code)}, which may hold uncommitted work.`,
    say`Make it readable or remove it, or list it in ${code('.gitignore')} or ${setting(facts, 'ignore_uncommitted')}.`
  )
}

export const wrongBranch: Rule = (facts) => {
  const { work, pull, branch_name } = facts
  if (!work) return undefined
  const actual = work.branch ? code(work.branch) : 'no branch'
  const hadNothingToPush = work.branch_never_created && facts.unchanged && facts.policy.no_diff_reason !== null
  if (!work.on_expected_branch && !hadNothingToPush)
    return finding(
      'wrong_branch',
      say`The work must be on ${code(branch_name ?? '')}, but it is on ${actual}.`,
      say`Switch to ${code(branch_name ?? '')} and bring the commits along, or correct ${setting(facts, 'branch_name')}.`
    )
  if (!pull || pull.branch_matches) return undefined
  return finding(
    'wrong_branch',
    say`The commits are on ${actual}, but pull request ${numbered(pull)} comes from ${code(pull.head_branch)}.`,
    say`Push them to ${code(pull.head_branch)}, or name their own pull request in ${setting(facts, 'pr_number')}.`
  )
}
