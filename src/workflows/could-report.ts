import { checkNamesOf, UNKNOWN } from './job-names.js'
import { ANYTHING, literal, matchesWhole } from './wildcards.js'
import type { Workflow } from './workflow.js'

/** Whether `name` is all that `pattern` says, where `wildcard` stands for any text. */
function covers(pattern: string, wildcard: string, name: string): boolean {
  const pieces = [...pattern].map((character) => (character === wildcard ? ANYTHING : literal(character)))
  return matchesWhole(pieces, [...name])
}

function couldBeEqual(glob: string, name: string): boolean {
  if (!name.includes(UNKNOWN)) return covers(glob, '*', name)
  if (!glob.includes('*')) return covers(name, UNKNOWN, glob)
  // Each one's wildcard can take in the other's middle, so only their ends can disagree.
  const [ours, theirs] = [glob.split('*'), name.split(UNKNOWN)]
  const [head = '', otherHead = '', tail = '', otherTail = ''] = [ours[0], theirs[0], ours.at(-1), theirs.at(-1)]
  return (
    (head.startsWith(otherHead) || otherHead.startsWith(head)) && (tail.endsWith(otherTail) || otherTail.endsWith(tail))
  )
}

/** A check goes by its own name, its workflow's, and both together. */
function namesOf(workflow: Workflow, checks: readonly string[]): readonly string[] {
  const { name } = workflow
  return name === null ? checks : [...checks, name, ...checks.map((check) => `${name} / ${check}`)]
}

/** Whether a job may have a check of this name, whatever its expressions give. `checkName` may hold `*`. */
export function couldReport(workflow: Workflow, checkName: string): boolean {
  return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some((name) => couldBeEqual(checkName, name))
}

/**
 * Like `couldReport`, but the file's own words must match. A job that is named by an expression alone could report
 * any check, which is no reason to believe that another service's check is this workflow's.
 */
export function declaresCheck(workflow: Workflow, checkName: string): boolean {
  return namesOf(workflow, workflow.jobs.flatMap(checkNamesOf)).some(
    (name) => covers(checkName, '*', name) || (/[\p{L}\p{N}]/u.test(name) && covers(name, UNKNOWN, checkName))
  )
}
