import { matchesName } from '../contract/wildcards.js'
import { checkNamesOf, UNKNOWN } from './job-names.js'
import type { Workflow } from './parse.js'

function couldBeEqual(glob: string, name: string): boolean {
  if (!name.includes(UNKNOWN)) return matchesName(glob, name)
  if (!glob.includes('*')) return matchesName(name, glob, UNKNOWN)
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
  return !name ? checks : [...checks, name, ...checks.map((check) => `${name} / ${check}`)]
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
    (name) => matchesName(checkName, name) || (/[\p{L}\p{N}]/u.test(name) && matchesName(name, checkName, UNKNOWN))
  )
}
