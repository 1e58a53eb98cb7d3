import { warning } from '../../contract/finding.js'
import { combine } from '../../contract/lists.js'
import { code, count, few, say } from '../../contract/message.js'
import type { Warning } from '../facts.js'
import { checkName, detailOf, setting, subjectName } from '../wording.js'

// A pass on weak evidence says so.

export const creditByDate: Warning = (facts, passes) => {
  const credit = facts.work?.credit
  if (!passes || !facts.changed || credit?.reason !== 'by_date' || credit.named) return undefined
  return warning(
    'credit_by_date',
    say`The commits${credit.authors.count ? say` by ${few(credit.authors, code)}` : []} are credited to this run by date alone: this checkout did not make them.`,
    say`If others may push meanwhile, pass ${setting(facts, 'start_sha')}, or name the work in ${setting(facts, 'pr_number')} or ${setting(facts, 'branch_name')}.`
  )
}

export const exitCodeAsMarker: Warning = (facts) =>
  (['implementation', 'verification'] as const)
    .filter((phase) => facts[phase].as_digit)
    .map((phase) =>
      warning(
        'marker_is_digit',
        say`${code(`${phase}_completed`)} is ${facts[phase].completed === 'true' ? '1, which means true' : '0, which means false'}. An exit code would mean the opposite.`,
        say`Pass the step's outcome, or ${code('true')} or ${code('false')}.`
      )
    )

export const flakyTests: Warning = ({ verification: { test_reports: reports }, verificationFailed }) => {
  const flaky = reports.present && !verificationFailed ? combine(reports.flaky, reports.retried) : undefined
  if (!flaky?.count) return undefined
  return warning(
    'tests_flaky',
    say`${count(flaky.count, 'flaky test')} failed, and passed on a retry: ${few(flaky, code, 5)}.`,
    say`Find out why the first try failed.`
  )
}

export const staleReports: Warning = ({ verification: { test_reports: reports }, verifiedHere }) => {
  if (!reports.present || !reports.edited_later || !verifiedHere) return undefined
  return warning(
    'reports_stale',
    say`${few(reports.files, code)} is stale: it was written before the last edit of ${code(reports.edited_later)}.`,
    say`Run the tests after the last edit.`
  )
}

export const skippedRequirements: Warning = (facts, passes) => {
  const { tally } = facts
  if (!passes || !facts.changed || !tally?.required_all_skipped || facts.verifiedHere) return undefined
  return warning(
    'required_checks_skipped',
    say`Every required or expected check was skipped (${few(tally.required, code)}), so the pass rests on other checks.`,
    say`Make it run, or list the checks that verify nothing in ${setting(facts, 'ignore_checks')}.`
  )
}

export const hiddenRequirements: Warning = (facts, passes) => {
  if (!passes || !facts.tally?.hidden_required.count) return undefined
  return warning(
    'required_check_hidden',
    say`The required check ${few(facts.tally.hidden_required, code)} never reported, and a wildcard in ${setting(facts, 'ignore_checks')} hides that.`,
    say`GitHub still waits for it. Make it run, or name it in full if that is expected.`
  )
}

export const switchedOffWorkflows: Warning = ({ tally }) => {
  if (!tally?.switched_off.count) return undefined
  return warning(
    'workflow_switched_off',
    say`The base's version of ${few(tally.switched_off, code)} would run for this change, and the pull request's version does not.`,
    say`Check that this is meant.`
  )
}

export const unlistedWorkflows: Warning = ({ tally, changed }, passes) => {
  if (!passes || !changed || !tally?.workflows_unread) return undefined
  return warning(
    'workflows_not_read',
    say`The workflows could not be read, so one that did not run would go unnoticed: ${detailOf(tally.workflows_unread)}.`,
    say`Check that CI ran.`
  )
}

export const runlessFailure: Warning = (facts) => {
  if (!facts.tally?.runless_failure) return undefined
  return warning(
    'ci_startup_failure',
    say`A workflow failed to start on ${subjectName(facts)}, and GitHub does not say which. This change edits none.`,
    say`Look for an invalid workflow file in the Actions tab.`
  )
}

export const failedAgentJobs: Warning = ({ tally }) => {
  if (!tally?.agent_failed.count) return undefined
  return warning(
    'agent_job_failed',
    say`The agent's job ${few(tally.agent_failed, checkName)} failed, when a review started it.`,
    say`It is no CI. Read its log if you expected an answer.`
  )
}
