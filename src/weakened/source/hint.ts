/** Words without which a source file can hold no finding. They spare the reading and parsing of most. */
const SOURCE_HINT =
  /\bto ?do\b|implement(?:ed| me)|nocheck|noflow|noqa|nolint|skip-file|ignore-(?:all|file|errors)|(?:lint|rubocop)[-:] ?disable|# *type: *ignore$|#!\[allow|(?:\/\/|#|\/\*).{0,60}(?:\.\.\.|…|\brest of\b|\bunchanged\b|\bexisting code\b)/im

const SOURCE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|go|rs|java|kts?|scala|swift|cs|c|cc|cpp|h|hpp|rb|php|dart|sh)$|(?:^|\/)go\.mod$/

export const isSource = (path: string): boolean => SOURCE.test(path)

export const holdsHint = (addedLines: string): boolean => SOURCE_HINT.test(addedLines)
