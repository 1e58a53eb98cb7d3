import { matchesName } from '../contract/wildcards.js'
import type { Job, Workflow } from './parse.js'

/** Stands for text that only a run knows. No name holds this character. */
export const UNKNOWN = '\0'

/** As many jobs as GitHub lets a matrix make. */
const MOST_NAMES = 256
const EXPRESSION = /(\$\{\{[^]*?(?:\}\}|$))/
const MATRIX_VARIABLE = /^\$\{\{\s*matrix\.([\w.-]+)\s*\}\}$/i

const isExpression = (text: string): boolean => text.startsWith('${{')
const isScalar = (value: unknown): value is string | number | boolean => typeof value !== 'object'

function textAt(value: unknown, [key, ...rest]: readonly string[]): string {
  if (value === undefined || value === null) return ''
  if (isScalar(value)) return String(value).includes('${{') ? UNKNOWN : key ? '' : String(value)
  if (!key) return UNKNOWN
  // Expressions ignore case.
  return textAt(Object.entries(value).find(([name]) => name.toLowerCase() === key)?.[1], rest)
}

function valuesOf(expression: string, { strategy }: Job): string[] {
  const matrix = strategy?.matrix
  const keys = MATRIX_VARIABLE.exec(expression)?.[1]?.toLowerCase().split('.')
  if (!keys || !matrix || matrix === 'computed') return [UNKNOWN]
  return [...new Set(matrix.map((row) => textAt(row, keys)))]
}

function titlesOf(job: Job): string[] {
  let titles = ['']
  for (const part of (job.name || job.id).split(EXPRESSION)) {
    const values = isExpression(part) ? valuesOf(part, job) : [part]
    const kept = titles.length * values.length > MOST_NAMES ? [UNKNOWN] : values
    titles = titles.flatMap((title) => kept.map((value) => title + value))
  }
  return titles.map((title) => title.trim() || job.id)
}

/** The names that a job's checks may have. A job that is skipped as a whole gets no suffix. */
export function checkNamesOf(job: Job): string[] {
  const titles = titlesOf(job)
  const getsSuffix = job.strategy?.matrix !== undefined && !/\bmatrix[.[]/i.test(job.name ?? '')
  const own = getsSuffix ? titles.flatMap((title) => [title, `${title} (${UNKNOWN})`]) : titles
  return job.uses ? own.flatMap((caller) => [caller, `${caller} / ${UNKNOWN}`]) : own
}

/** A skipped matrix or reusable workflow reports once, under a name that is not expanded. */
export function couldExpandTo(skipped: string, name: string): boolean {
  if (!skipped.includes('${{') && !name.startsWith(skipped)) return false
  const pattern = skipped.split(EXPRESSION).map((part) => (isExpression(part) ? UNKNOWN : part))
  return ['', ` (${UNKNOWN}`, ` / ${UNKNOWN}`].some((suffix) => matchesName(pattern.join('') + suffix, name, UNKNOWN))
}

export const isAllExpression = (name: string): boolean =>
  !/[\p{L}\p{N}]/u.test(name.replace(new RegExp(EXPRESSION, 'g'), ''))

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
