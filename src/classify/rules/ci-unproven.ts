import type { Tally } from '../../contract/evidence.js'
import { finding } from '../../contract/finding.js'
import { code, duration, few, say, type Message } from '../../contract/message.js'
import type { Facts } from '../facts.js'
import type { Rule } from '../rule.js'
import { beforeDeadline, duringGrace, retryIn } from '../waiting.js'
import { checkName, cureFor, detailOf, setting, shellWord, subjectName } from '../wording.js'
import { thenRerun } from './ci-failed.js'

// CI that has not failed, and has not passed either. These rules apply only while CI is all that stands in the way.

function ignoreLine({ policy }: Facts, { pending, missing }: Tally): Message {
  const names = [
    ...new Set([...policy.ignore_checks.first, ...[...pending.first, ...missing.first].map(({ name }) => name)])
  ]
  const isPlain = names.every((name) => !/^\[|[,\n]/.test(name.replace(/\([^()\n]*\)/g, '')))
  const list = isPlain ? names.join(', ') : JSON.stringify(names)
  return [
    code(
      policy.host === 'cli' ? `--ignore-checks ${shellWord(list)}` : `ignore_checks: '${list.replaceAll("'", "''")}'`
    )
  ]
}

function ownTokenHint({ policy, pull, work }: Facts): Message {
  const mayBeBot =
    Boolean(pull?.opened_by_workflow) || (policy.host === 'action' && (work?.holds_work || work?.start_sha))
  return mayBeBot
    ? say` A push with the workflow's own ${code('GITHUB_TOKEN')} starts no workflows: push with another token, or verify in this job and set ${code("ignore_checks: '*'")}.`
    : []
}

export function isApprovalOptional({ verifiedHere, tally }: Facts): boolean {
  return verifiedHere && tally?.required.count === 0
}

const unreadableChecks: Rule = (facts) => {
  const { checks } = facts.ci
  if (checks.status !== 'unavailable') return undefined
  const { cause } = checks
  return finding(
    cause.kind === 'permission' ? 'ci_permission_missing' : 'ci_unavailable',
    say`The checks of ${subjectName(facts)} could not be read: ${detailOf(cause)}.`,
    cureFor(facts, cause),
    retryIn(facts, cause)
  )
}

const awaitingApproval: Rule = (facts) => {
  if (!facts.tally?.awaiting_approval.count || isApprovalOptional(facts)) return undefined
  return finding(
    'ci_awaiting_approval',
    say`${few(facts.tally.awaiting_approval, checkName)} cannot run on ${subjectName(facts)} until a maintainer approves it.`,
    say`Approve the run, then ${thenRerun(facts)}.${ownTokenHint(facts)}`
  )
}

const pendingChecks: Rule = (facts) => {
  const { tally, ci, policy } = facts
  if (!tally?.pending.count) return undefined
  const after = policy.checks_timeout_ms ? ` after ${duration(ci.waited_ms)}` : ''
  return finding(
    'ci_pending',
    say`${few(tally.pending, checkName)} had not finished on ${subjectName(facts)}${after}.`,
    say`Let it finish, then ${thenRerun(facts)}. To wait longer, raise ${setting(facts, 'checks_timeout')}; to stop waiting for it, set ${ignoreLine(facts, tally)}.`,
    beforeDeadline(facts)
  )
}

const missingChecks: Rule = (facts) => {
  const { tally, realSuccesses } = facts
  if (!tally?.missing.count) return undefined
  return finding(
    'ci_required_missing',
    say`The required ${tally.missing.count === 1 ? 'check' : 'checks'} ${few(tally.missing, checkName)} never reported on ${subjectName(facts)}.`,
    say`See whether a filter or a renamed job keeps it from running, then ${thenRerun(facts)}. To stop waiting for it, set ${ignoreLine(facts, tally)}.${ownTokenHint(facts)}`,
    realSuccesses > 0 || tally.running ? beforeDeadline(facts) : duringGrace(facts)
  )
}

const noRealSuccess: Rule = (facts, earlier) => {
  const { tally, realSuccesses, needsACheck, verifiedHere, checksExcused } = facts
  if (realSuccesses > 0 || earlier.length > 0) return undefined
  const recheckInMs = tally && duringGrace(facts)
  if (tally?.required.count)
    return finding(
      'ci_required_missing',
      say`No check succeeded on ${subjectName(facts)}: the required ${few(tally.required, code)} did not run.`,
      say`Make it run, or name it in ${setting(facts, 'ignore_checks')} if it may be skipped.`,
      recheckInMs
    )
  if (needsACheck && !verifiedHere && !checksExcused)
    return finding(
      'ci_no_checks',
      say`No ${facts.policy.checks === 'required' ? 'required ' : ''}check succeeded on ${subjectName(facts)}, so nothing verifies it.`,
      say`Make CI run on this change, or set ${setting(facts, 'allow_no_checks')} if none is expected.${ownTokenHint(facts)}`,
      recheckInMs
    )
  return recheckInMs === undefined
    ? undefined
    : finding(
        'ci_not_settled',
        say`No check has appeared on ${subjectName(facts)} yet.`,
        say`Give checks time to appear, then ${thenRerun(facts)}.`,
        recheckInMs
      )
}

const freshArrivals: Rule = (facts, earlier) => {
  const { tally, policy } = facts
  const leftMs = policy.checks_grace_ms - (tally?.quiet_ms ?? Infinity)
  if (policy.checks !== 'all' || leftMs <= 0 || earlier.length > 0) return undefined
  return finding(
    'ci_not_settled',
    say`A check appeared on ${subjectName(facts)} less than ${duration(policy.checks_grace_ms)} ago, so more may follow.`,
    say`Raise ${setting(facts, 'checks_timeout')}, or wait a moment and ${thenRerun(facts)}.`,
    beforeDeadline(facts, leftMs)
  )
}

export const UNPROVEN_CI: readonly Rule[] = [
  unreadableChecks,
  awaitingApproval,
  missingChecks,
  pendingChecks,
  noRealSuccess,
  freshArrivals
]
