import type { Edit } from '../edit.js'

/** Words without which a source file can hold no finding. They spare the reading and parsing of most. */
export const SOURCE_HINT =
  /\bto ?do\b|implement(?:ed| me)|nocheck|noflow|noqa|nolint|skip-file|ignore-(?:all|file|errors)|(?:lint|rubocop)[-:] ?disable|# *type: *ignore$|#!\[allow|(?:\/\/|#|\/\*).{0,60}(?:\.\.\.|…|\brest of\b|\bunchanged\b|\bexisting code\b)/gim

const SOURCE = /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|rb|php|dart|sh)$/

export function gainsHint({ path, before, after }: Pick<Edit, 'path' | 'before' | 'after'>): boolean {
  const hints = (SOURCE.test(path) && after.match(SOURCE_HINT)) || []
  return hints.length > 0 && hints.join() !== before.match(SOURCE_HINT)?.join()
}
