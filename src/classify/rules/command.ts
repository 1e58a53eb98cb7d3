import { warning } from '../../contract/finding.js'
import { code, few, say, type Message } from '../../contract/message.js'
import type { Facts, Warning } from '../facts.js'
import { setting, subjectName } from '../wording.js'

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
