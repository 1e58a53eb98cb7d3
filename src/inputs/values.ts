import * as z from 'zod'
import type { Progress } from '../contract/evidence.js'
import { STEP_OUTCOMES, type StepOutcome } from '../contract/states.js'

/** A schema for one kind of text. A refusal's message is what would have been accepted. */
export function textAs<T>(accepted: string, read: (text: string) => T | undefined): z.ZodType<T, string> {
  return z.string({ error: accepted }).transform((text, context) => {
    const value = read(text.trim())
    if (value !== undefined) return value
    context.addIssue(accepted)
    return z.NEVER
  })
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** What keeps a text from being JSON, in the parser's words. */
export function jsonFault(text: string): string | undefined {
  try {
    JSON.parse(text)
    return undefined
  } catch (error) {
    return text.trim() ? (error as SyntaxError).message : 'it is empty'
  }
}

function wordIn<T extends string>(words: readonly T[], text: string): T | undefined {
  const fold = (word: string): string => word.toLowerCase().replace(/[ -]/g, '_')
  return words.find((word) => fold(word) === fold(text))
}

export function keyword<T extends string>(
  words: readonly T[],
  accepted = `one of ${words.join(', ')}`
): z.ZodType<T, string> {
  return textAs(accepted, (text) => wordIn(words, text))
}

function readBoolean(text: string): boolean | undefined {
  if (/^(?:true|1|yes)$/i.test(text)) return true
  return /^(?:false|0|no)$/i.test(text) ? false : undefined
}

export const boolean = textAs('true or false (also 1, 0, yes, no)', readBoolean)

export const text = textAs('text', (value) => value)

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 }
const LONGEST_MS = 7 * 24 * 3_600_000

export const milliseconds = textAs('a duration of up to 168h, such as 500ms, 30s, 10m, 1h or bare seconds', (value) => {
  const [, amount, unit = 's'] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(value.toLowerCase()) ?? []
  const ms = Math.round(Number(amount) * (UNIT_MS[unit] ?? NaN))
  return ms <= LONGEST_MS ? ms : undefined
})

/** Splits at commas, except inside a closed pair of parentheses or braces. */
function splitLine(line: string): string[] {
  const commas: number[] = []
  const commasBeforeOpening: number[] = []
  for (const { 0: mark, index } of line.matchAll(/[,(){}]/g)) {
    if (mark === ',') commas.push(index)
    else if ('({'.includes(mark)) commasBeforeOpening.push(commas.length)
    else commas.length = commasBeforeOpening.pop() ?? commas.length
  }
  return [-1, ...commas].map((comma, position) => line.slice(comma + 1, commas[position]))
}

const strings = z.array(z.string())

export function readList(value: string): string[] | undefined {
  // A glob or a check name may begin with a bracket too, so only a quote or a valid parse marks JSON.
  const isJson = value.startsWith('[') && (/^\[\s*["']/.test(value) || parseJson(value) !== undefined)
  const items = isJson ? strings.safeParse(parseJson(value)).data : value.split(/[\r\n]+/).flatMap(splitLine)
  return items?.map((item) => item.trim()).filter(Boolean)
}

export const LIST = 'a list separated by commas or line ends, or a JSON array of strings'
export const list = textAs(LIST, readList)

export interface StepProgress {
  readonly progress: Progress
  /** It reports on a step of this run, so only this run's changes count. */
  readonly isOutcome: boolean
  readonly isDigit?: boolean
}

function readOutcomes(value: string): (StepOutcome | undefined)[] {
  const listed = strings.safeParse(parseJson(value)).data
  const words = listed ?? value.split(',').flatMap((item) => item.trim().split(/\s+/))
  return words.map((word) => wordIn(STEP_OUTCOMES, word))
}

export const stepProgress = textAs(
  'true, false, or step outcomes (success, failure, skipped, cancelled) with no empty item, which a mistyped step id leaves',
  (value): StepProgress | undefined => {
    const declared = readBoolean(value)
    if (declared !== undefined)
      return { progress: declared ? 'true' : 'false', isOutcome: false, isDigit: /^[01]$/.test(value) }
    const outcomes = value ? readOutcomes(value) : []
    if (outcomes.includes(undefined)) return undefined
    if (outcomes.includes('failure')) return { progress: 'failed', isOutcome: true }
    const succeeded = outcomes.length > 0 && outcomes.every((outcome) => outcome === 'success')
    return { progress: succeeded ? 'true' : 'did_not_run', isOutcome: true }
  }
)
