import type { Edit } from '../edit.js'

/** Words without which a source file can hold no finding. They spare the reading and parsing of most. */
export const SOURCE_HINT =
  /\bto ?do\b|implement(?:ed| me)|nocheck|noflow|noqa|nolint|skip-file|ignore-(?:all|file|errors)|(?:lint|rubocop)[-:] ?disable|# *type: *ignore$|#!\[allow|(?:\/\/|#|\/\*).{0,60}(?:\.\.\.|…|\brest of\b|\bunchanged\b|\bexisting code\b)/i

const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|rb|php|dart|sh)$/

const STRIDE = 256

export function gainsHint({ path, before, after }: Pick<Edit, 'path' | 'before' | 'after'>): boolean {
  if (!SOURCE.test(path)) return false
  // Most of a file is as it was, and comparing costs less than searching.
  let [start, end] = [0, 0]
  while (start < after.length && before.startsWith(after.slice(start, start + STRIDE), start)) start += STRIDE
  while (
    end + STRIDE < after.length - start &&
    before.endsWith(after.slice(-end - STRIDE, after.length - end), before.length - end)
  )
    end += STRIDE
  const lines = after.slice(after.lastIndexOf('\n', start) + 1, after.length - end + STRIDE).split('\n')
  return lines.some((line) => SOURCE_HINT.test(line) && !before.includes(`${line}\n`))
}
