import { finding, warning, type Ruling } from '../../contract/finding.js'
import { code, few, say, type Message } from '../../contract/message.js'
import type { Facts, Rule, Warning } from '../facts.js'
import { acceptedByLabel, howToAccept, setting, subjectName } from '../wording.js'

// What `verify_command` did not show, though it did not fail.

export const commandCommitted = (facts: Facts): Message =>
  say`${setting(facts, 'verify_command')} made a commit, so it did not check the work as it now is`

export const commitFirst = (facts: Facts): Message =>
  say`Commit in an earlier step, and let ${setting(facts, 'verify_command')} only check.`

export const commandNotRun: Warning = (facts, passes) => {
  const { command } = facts.verification
  if (!command.present || command.result !== 'other_content') return undefined
  if (command.committed) return warning('verify_command_not_run', say`${commandCommitted(facts)}.`, commitFirst(facts))
  if (!passes) return undefined
  return warning(
    'verify_command_not_run',
    say`${setting(facts, 'verify_command')} was not run, because the checkout does not hold the content of ${subjectName(facts)}.`,
    say`Check that out before the gate runs.`
  )
}

export const weakCommand: Warning = (facts, passes) => {
  const { command } = facts.verification
  if (!passes || !command.present || command.result !== 'passed') return undefined
  const name = setting(facts, 'verify_command')
  return [
    command.lenient_pipe &&
      warning(
        'pipe_hides_failure',
        say`${name} has a pipe into ${code('grep')} or ${code('head')}, which could hide a failure.`,
        say`Write the output to a file, and search that on the next line.`
      ),
    command.no_test_ran &&
      !facts.passedTests &&
      warning(
        'no_test_ran',
        say`${name} passed, but its output says that no test ran.`,
        say`Check how it finds tests.`
      ),
    command.ignored_imports.count > 0 &&
      warning(
        'ignored_file_imported',
        say`The change imports ${few(command.ignored_imports, code)}, which git ignores, so a fresh clone would lack it.`,
        say`Narrow the rule in ${code('.gitignore')}, and commit the file.`
      )
  ].filter((found) => found !== false)
}

function unproved(facts: Facts): Ruling | undefined {
  const { proof, command } = facts.verification
  if (facts.pull?.state === 'merged') return undefined
  if (proof?.result === 'unproved')
    return finding(
      'change_unproved',
      say`The tests also pass on the old code, so none of them notices the change.`,
      say`Add a test that fails without the change. If there is one, make ${setting(facts, 'verify_command')} build before it tests.`
    )
  const couldNotRun = facts.policy.prove_change === 'require' && command.present && command.result === 'other_content'
  const cause = couldNotRun ? 'the checkout does not hold it' : proof?.cause
  if (!cause) return undefined
  return finding(
    'change_unproved',
    say`The change could not be proved, because ${cause}.`,
    say`Remove that cause, and run again.`
  )
}

const mustProve = ({ policy, accepted }: Facts): boolean => policy.prove_change === 'require' && !accepted

export const unprovedChange: Rule = (facts) => {
  const found = mustProve(facts) ? unproved(facts) : undefined
  return found && { ...found, next: say`${found.next} ${howToAccept(facts, 'prove_change', 'report')}` }
}

export const weakProof: Warning = (facts) => {
  const found = mustProve(facts) ? undefined : unproved(facts)
  return found && { ...found, state: null, next: facts.accepted ? acceptedByLabel(facts) : found.next }
}
