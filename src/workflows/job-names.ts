import { matchesName } from '../contract/wildcards.js'
import type { Job } from './parse.js'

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
  const pattern = skipped.split(EXPRESSION).map((part) => (isExpression(part) ? UNKNOWN : part))
  return ['', ` (${UNKNOWN}`, ` / ${UNKNOWN}`].some((suffix) => matchesName(pattern.join('') + suffix, name, UNKNOWN))
}

export const isAllExpression = (name: string): boolean =>
  !/[\p{L}\p{N}]/u.test(name.replace(new RegExp(EXPRESSION, 'g'), ''))
