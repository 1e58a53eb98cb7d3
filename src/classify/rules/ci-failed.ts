import type { Check } from '../../contract/evidence.js'
import { finding } from '../../contract/finding.js'
import { code, few, say, type Message } from '../../contract/message.js'
import type { Facts, Rule } from '../facts.js'
import { checkName, setting, subjectName, thenRerun } from '../wording.js'

function withResult(check: Check): Message {
  return check.result === 'failure' ? checkName(check) : say`${checkName(check)} (${check.result.replaceAll('_', ' ')})`
}

function cureForNeeds(facts: Facts): Message {
  const { failed, excused } = facts.ci.needs
  if (failed.first.some(({ result }) => result !== 'skipped'))
    return say`Fix the job and push, or re-run the failed jobs.`
  const cause = excused.first.find(({ result }) => result === 'failure' || result === 'cancelled')
  if (cause) return say`It was probably skipped because ${code(cause.name)} did not succeed. Fix that job and push.`
  return say`A job is also skipped when one that it needs fails, so first list every job under the gate's ${code('needs')}. If it is meant to be skipped, then name it in ${setting(facts, 'allowed_skips')}.`
}

export const failedNeeds: Rule = (facts) => {
  const { failed } = facts.ci.needs
  if (!failed.count) return undefined
  return finding(
    'ci_needs_failed',
    say`${few(failed, (job) => say`${code(job.name)} (${job.result})`, 5)} did not succeed.`,
    cureForNeeds(facts)
  )
}

export const failedChecks: Rule = (facts) => {
  if (!facts.tally?.failed.count) return undefined
  const optional = facts.tally.failed_optional
    ? say` A check that is not required and may fail belongs in ${setting(facts, 'ignore_checks')}.`
    : []
  return finding(
    'ci_failed',
    say`${few(facts.tally.failed, withResult)} failed on ${subjectName(facts)}.`,
    say`Fix the failure and push. If you only re-run the failed job, then ${thenRerun(facts)}.${optional}`
  )
}

export const workflowsNotStarted: Rule = (facts) => {
  if (!facts.tally?.not_started.count) return undefined
  return finding(
    'ci_startup_failure',
    say`The workflow ${few(facts.tally.not_started, checkName)} failed to start on ${subjectName(facts)}.`,
    facts.tally.target_not_started
      ? say`A policy may block ${code('pull_request_target')}, as it does by default in a public repository. Allow that event in the Actions policies, or use ${code('pull_request')}. Otherwise open the run to see what is wrong with the file.`
      : say`Open the run to see what is wrong with the workflow file, fix it and push.`
  )
}
