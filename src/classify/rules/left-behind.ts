import type { LeftBehind } from '../../contract/evidence.js'
import { finding, warning, type Ruling } from '../../contract/finding.js'
import { HOSTS } from '../../contract/hosts.js'
import { code, few, say, type Message } from '../../contract/message.js'
import type { Facts } from '../facts.js'
import { superseded } from '../proofs.js'
import type { Rule, Warning } from '../rule.js'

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
