// One row of a job's matrix, and the job as it is for that row.
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import * as z from 'zod'

export type MatrixRow = Readonly<Record<string, unknown>>

/** GitHub's own limit. */
const MOST_ROWS = 256
const NOT_RELEASED =
  /nightly|beta|alpha|canary|dev\b|-ea\b|rc\d|pypy|graal|\dt"|"\w*(?:experimental|unstable)\w*":true/i

const rows = z.array(z.record(z.string(), z.unknown())).default([])
const matrixSchema = z.object({ include: rows, exclude: rows }).catchall(z.array(z.unknown()))

function rowsOfMatrix(matrix: unknown): MatrixRow[] {
  const parsed = matrixSchema.safeParse(matrix ?? {}).data
  if (!parsed || JSON.stringify(parsed).includes('${{')) return []
  const { include, exclude, ...axes } = parsed
  const product = Object.entries(axes).reduce<MatrixRow[]>(
    (all, [axis, values]) =>
      all.slice(0, MOST_ROWS).flatMap((row) => values.map((value) => ({ ...row, [axis]: value }))),
    [{}]
  )
  const agrees = (row: MatrixRow, other: MatrixRow): boolean =>
    Object.keys(other).every((key) => !(key in axes) || JSON.stringify(row[key]) === JSON.stringify(other[key]))
  if (!Object.keys(axes).length) return include.length ? include : [{}]
  const kept = product.filter((row) => !exclude.some((other) => agrees(row, other)))
  const widened = kept.map((row) => Object.assign({}, row, ...include.filter((one) => agrees(row, one))) as MatrixRow)
  return [...widened, ...include.filter((one) => !kept.some((row) => agrees(row, one)))]
}

const contextOf = (values: unknown): data.Dictionary =>
  JSON.parse(JSON.stringify(values), data.reviver) as data.Dictionary

/** Undefined if the expression needs more than is known. */
function valueOf(expression: string, known: MatrixRow): data.ExpressionData | undefined {
  if (/\brunner\.(?!os\b)|\bgithub\.(?!(?:event_name|ref)\b)/.test(expression)) return undefined
  try {
    const parsed = new Parser(new Lexer(expression).lex().tokens, Object.keys(known), []).parse()
    return new Evaluator(parsed, contextOf(known)).evaluate()
  } catch {
    return undefined
  }
}

const plainValueOf = (value: data.ExpressionData): unknown => JSON.parse(JSON.stringify(value, data.replacer)) ?? ''

/** What is left of an expression that needs more than the matrix. */
const withLiterals = (expression: string, known: MatrixRow): string =>
  expression.replace(/(?<![\w.-])matrix(?:\.[\w-]+|\['[^']*'\])+/g, (path) => {
    const value = valueOf(path, known)
    const text = value?.coerceString() ?? ''
    return !text || value instanceof data.StringData ? `'${text.replaceAll("'", "''")}'` : text
  })

/** A job with one row of its matrix filled in. */
export class OneRow {
  readonly #known: MatrixRow
  readonly os: string

  constructor(matrix: MatrixRow, runsOn: unknown) {
    this.#known = { matrix }
    const runner = JSON.stringify(this.filled(runsOn) ?? '')
    this.os = /windows/i.test(runner) ? 'Windows' : /macos/i.test(runner) ? 'macOS' : 'Linux'
    this.#known = { matrix, runner: { os: this.os }, github: { event_name: 'pull_request', ref: 'refs/pull/1/merge' } }
  }

  filled(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.filled(item))
    if (typeof value === 'object' && value)
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, this.filled(inner)]))
    if (typeof value !== 'string' || !value.includes('matrix')) return value
    const whole = valueOf(/^\$\{\{((?:(?!\}\})[^])*)\}\}\s*$/.exec(value)?.[1] ?? '?', this.#known)
    if (whole) return plainValueOf(whole)
    return value.replace(/\$\{\{([^]*?)\}\}/g, (text, expression: string) =>
      expression.includes('matrix')
        ? (valueOf(expression, this.#known)?.coerceString() ?? withLiterals(text, this.#known))
        : text
    )
  }

  /** Whether an `if` holds on a pull request or, where that depends on more, what is left of it. */
  condition(text: string | undefined): boolean | string {
    if (text === undefined) return true
    const value = valueOf(`!!(${text.replace(/^\s*\$\{\{|\}\}\s*$/g, '')})`, this.#known)
    return value ? value.coerceString() === 'true' : withLiterals(text, this.#known)
  }
}

/** Linux where it can, then a released version, and the newest. None if the matrix is computed. */
export function rowsByPreference(matrix: unknown, runsOn: unknown): OneRow[] {
  const all = rowsOfMatrix(matrix)
  // A row with more or fewer values than the first is a special case.
  const usualSize = Object.keys(all[0] ?? {}).length
  const ranked = all.map((row) => {
    const [text, one] = [JSON.stringify(row), new OneRow(row, runsOn)]
    const faults = [one.os !== 'Linux', NOT_RELEASED.test(text), !text.includes('"stable"')].map(Number).join('')
    const versions = Object.values(row).filter((value) => /^v?\d[\d.x]*$/.test(String(value)))
    return { one, rank: `${faults} ${Math.abs(Object.keys(row).length - usualSize)}`, versions: versions.join(' ') }
  })
  const compare = new Intl.Collator('en', { numeric: true }).compare
  return ranked.sort((a, b) => compare(a.rank, b.rank) || compare(b.versions, a.versions)).map(({ one }) => one)
}
