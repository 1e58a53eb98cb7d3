import { finding } from '../../contract/finding.js'
import { HOSTS } from '../../contract/hosts.js'
import { code, duration, few, say, type Message } from '../../contract/message.js'
import type { Facts, Rule } from '../facts.js'
import { beforeDeadline, duringGrace, retryIn, untilQuiet } from '../waiting.js'
import { assignment, checkName, cureFor, detailOf, setting, subjectName, thenRerun } from '../wording.js'

// CI that has not failed, and has not passed either. These rules apply only while CI is all that stands in the way.

function ignoreLine(facts: Facts, more: readonly string[]): Message {
  const names = [...new Set([...facts.policy.ignore_checks.first, ...more])]
  const isPlain = names.every((name) => !/^[[{]|[,\n]/.test(name.replace(/\([^()\n]*\)/g, '')))
  return assignment(facts, 'ignore_checks', isPlain ? names.join(', ') : JSON.stringify(names))
}

function stopWaiting(facts: Facts): Message {
  const awaited = [...(facts.tally?.pending.first ?? []), ...(facts.tally?.missing.first ?? [])]
  return ignoreLine(
    facts,
    awaited.map(({ name }) => name)
  )
}

function whyNotStarted({ policy, pull, work }: Facts): Message {
  if (work?.kind === 'merge_group')
    return say` A merge queue starts only workflows that have ${code('merge_group')} under ${code('on')}: add it to those that must run.`
  const mayBeBot =
    Boolean(pull?.opened_by_workflow) || (HOSTS[policy.host].isThrownAway && (work?.holds_work || work?.start_sha))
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
    say`Approve the run, then ${thenRerun(facts)}.${whyNotStarted(facts)}`
  )
}

const pendingChecks: Rule = (facts) => {
  const { tally, ci, policy } = facts
  if (!tally?.pending.count) return undefined
  const after = policy.checks_timeout_ms ? ` after ${duration(ci.waited_ms)}` : ''
  const held = tally.pending.first.find(({ result }) => result === 'waiting')
  const first = held
    ? say`${checkName(held)} waits for an environment's reviewer or timer: approve the deployment`
    : 'Let it finish'
  return finding(
    'ci_pending',
    say`${few(tally.pending, checkName)} had not finished on ${subjectName(facts)}${after}.`,
    say`${first}, then ${thenRerun(facts)}. To wait longer, raise ${setting(facts, 'checks_timeout')}; to stop waiting for it, set ${stopWaiting(facts)}.`,
    beforeDeadline(facts)
  )
}

const missingChecks: Rule = (facts) => {
  const { tally, realSuccesses } = facts
  if (!tally?.missing.count) return undefined
  return finding(
    'ci_required_missing',
    say`The required ${tally.missing.count === 1 ? 'check' : 'checks'} ${few(tally.missing, checkName)} never reported on ${subjectName(facts)}.`,
    say`See whether a filter or a renamed job keeps it from running, then ${thenRerun(facts)}. To stop waiting for it, set ${stopWaiting(facts)}.${whyNotStarted(facts)}`,
    realSuccesses > 0 || tally.running ? beforeDeadline(facts) : duringGrace(facts)
  )
}

function shouldHaveRun(facts: Facts): { reason: Message; next: Message } | undefined {
  const { tally, verifiedHere, policy } = facts
  if (!tally?.not_run.count || verifiedHere || policy.allow_no_checks) return undefined
  if (tally.made_invalid.count)
    return {
      reason: say`The change makes the workflow ${few(tally.made_invalid, code)} invalid, so it has no run.`,
      next: say`Make the file valid YAML with ${code('on')} and ${code('jobs')}, and push.`
    }
  return {
    reason: say`The workflow ${few(tally.not_run, code)} should have run for this change, and has no run.`,
    next: say`Start it with a push whose message lacks ${code('[skip ci]')}, then ${thenRerun(facts)}. To do without it, set ${ignoreLine(facts, tally.not_run.first)}.${whyNotStarted(facts)}`
  }
}

/** Where nothing at all succeeded, `noRealSuccess` names the workflow. */
const workflowsNotRun: Rule = (facts) => {
  const { realSuccesses, tally } = facts
  const absent =
    realSuccesses > 0 || tally?.bookkeeping_passed || tally?.pending.count ? shouldHaveRun(facts) : undefined
  return (
    absent &&
    finding(
      'ci_workflow_not_run',
      absent.reason,
      absent.next,
      tally?.made_invalid.count ? undefined : duringGrace(facts)
    )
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
  const absent = shouldHaveRun(facts)
  const exception = tally?.bookkeeping_passed ? ', other than bookkeeping such as a labeler or a licence bot' : ''
  if (absent ?? (needsACheck && !verifiedHere && !checksExcused))
    return finding(
      'ci_no_checks',
      say`No ${facts.policy.checks === 'required' ? 'required ' : ''}check succeeded on ${subjectName(facts)}${exception}, so nothing verifies it.${absent ? say` ${absent.reason}` : []}`,
      absent?.next ??
        say`Make CI run on this change, or set ${setting(facts, 'allow_no_checks')} if none is expected.${whyNotStarted(facts)}`,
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
    untilQuiet(facts, Math.max(0, leftMs - facts.ci.reading_ms))
  )
}

export const UNPROVEN_CI: readonly Rule[] = [
  unreadableChecks,
  awaitingApproval,
  missingChecks,
  pendingChecks,
  workflowsNotRun,
  noRealSuccess,
  freshArrivals
]
