import type { Check } from '../../contract/evidence.js'
import { finding } from '../../contract/finding.js'
import { code, few, say, type Message } from '../../contract/message.js'
import type { Facts } from '../facts.js'
import type { Rule } from '../rule.js'
import { checkName, setting, subjectName } from '../wording.js'

function withResult(check: Check): Message {
  return check.result === 'failure' ? checkName(check) : say`${checkName(check)} (${check.result.replaceAll('_', ' ')})`
}

export function thenRerun({ policy }: Facts): Message {
  return policy.host === 'cli' ? say`run this again` : say`re-run this gate, which does not restart by itself`
}

export const failedNeeds: Rule = (facts) => {
  const { failed } = facts.ci.needs
  if (!failed.count) return undefined
  const onlySkips = failed.first.every(({ result }) => result === 'skipped')
  return finding(
    'ci_needs_failed',
    say`${few(failed, (job) => say`${code(job.name)} (${job.result})`, 5)} did not succeed.`,
    onlySkips
      ? say`Make it run, or name it in ${setting(facts, 'allowed_skips')} if it may be skipped.`
      : say`Fix the job and push, or re-run the failed jobs.`
  )
}

export const failedChecks: Rule = (facts) => {
  if (!facts.tally?.failed.count) return undefined
  return finding(
    'ci_failed',
    say`${few(facts.tally.failed, withResult)} failed on ${subjectName(facts)}.`,
    say`Fix the failure and push. If you only re-run the failed job, then ${thenRerun(facts)}.`
  )
}

export const workflowsNotStarted: Rule = (facts) => {
  if (!facts.tally?.not_started.count) return undefined
  return finding(
    'ci_startup_failure',
    say`The workflow ${few(facts.tally.not_started, checkName)} failed to start on ${subjectName(facts)}.`,
    say`Open the run to see what is wrong with the workflow file, fix it and push.`
  )
}
