import { finding, type Ruling } from '../contract/finding.js'
import { code, few, say, type Message } from '../contract/message.js'
import type { Facts, StateRule } from './facts.js'
import { commandCommitted, commitFirst } from './rules/command.js'
import { notPushed } from './rules/delivery.js'
import { baseName, setting, subjectName } from './wording.js'

function shortOfRequirement(facts: Facts): Ruling {
  if (facts.policy.require === 'push' || facts.hasUnpushedCommits) return notPushed(facts)
  return finding(
    'pr_required',
    say`${code(`require: ${facts.policy.require}`)} is not met: no pull request holds the work on ${subjectName(facts)}.`,
    say`Open a pull request${facts.policy.require === 'merge' ? ' and merge it' : ''} before the gate runs.`
  )
}

function howToVerify(facts: Facts): Message {
  const { test_reports: reports, command } = facts.verification
  if (facts.passedTests)
    return say`Run every step that ${setting(facts, 'verification_completed')} stands for before the gate. Test reports do not replace one.`
  if (reports.present && reports.edited_later) return say`Run the tests again after the last edit.`
  if (reports.present)
    return say`Run the tests before the gate, and check that ${setting(facts, 'test_reports')} matches their reports. A folder needs a closing slash.`
  if (command.present && command.committed) return commitFirst(facts)
  return command.present && command.result === 'other_content'
    ? say`Check out ${subjectName(facts)} before the gate runs.`
    : say`Set ${setting(facts, 'verify_command')}, or run the tests before the gate and pass ${setting(facts, 'verification_completed')} or ${setting(facts, 'test_reports')}.`
}

function undeclaredImplementation(facts: Facts): Ruling {
  const marker = facts.implementation.completed
  const remains = say`The diff of ${subjectName(facts)} against ${baseName(facts)} remains`
  if (marker === 'unset')
    return finding(
      'implementation_not_declared',
      say`${remains}, and is not verified: ${whyUnverified(facts)}.`,
      howToVerify(facts)
    )
  return finding(
    'implementation_not_declared',
    say`${remains}, and ${code('implementation_completed')} says that the implementation ${marker === 'false' ? 'is unfinished' : 'did not run'}.`,
    say`Finish and check the work, then pass ${setting(facts, 'implementation_completed')} and ${setting(facts, 'verification_completed')}.`
  )
}

function whyUnverified(facts: Facts): Message {
  const { completed, test_reports: reports, command } = facts.verification
  if (reports.present && !facts.passedTests) {
    if (reports.edited_later && reports.passed)
      return say`${few(reports.files, code)} was written before the last edit of ${code(reports.edited_later)}`
    if (reports.leftover.count && !reports.files.count)
      return say`git tracks ${few(reports.leftover, code)}, and this run did not write it`
    return reports.files.count
      ? say`the test reports hold no executed test`
      : say`${code('test_reports')} matched no file`
  }
  if (completed === 'unset' && command.present && command.committed) return commandCommitted(facts)
  if (completed === 'unset' && command.present && command.result === 'other_content')
    return say`the checkout does not hold the work, so ${setting(facts, 'verify_command')} could not check it`
  if (completed === 'unset') return say`no marker, test report or check proves it`
  return say`${code('verification_completed')} ${completed === 'false' ? 'is false' : 'names a step that did not run'}`
}

export function missingEvidence(facts: Facts): Ruling {
  const lastPhase = facts.observed_phases.at(-1)
  const stopped = say`The development workflow stopped ${lastPhase ? say`after ${code(lastPhase)}` : 'early'}`
  if (facts.implemented)
    return finding(
      'verification_missing',
      say`${lastPhase ? say`${stopped}. ` : []}The work is implemented, but verification is missing: ${whyUnverified(facts)}.`,
      howToVerify(facts)
    )
  return finding(
    'evidence_missing',
    say`${stopped}, with nothing to show implementation, verification, publication or a no-op.`,
    say`Continue with the implementation and its verification. If there was nothing to do, say why in ${setting(facts, 'no_diff_reason')}.`
  )
}

export const verifiedButNotDelivered: StateRule = (facts) =>
  facts.implemented && facts.verified ? shortOfRequirement(facts) : undefined

export const diffWithoutImplementation: StateRule = (facts) =>
  facts.diffRemains && facts.implementation.completed !== 'true' ? undeclaredImplementation(facts) : undefined
