/** What one change may cost. docs/weakened-checks.md states the same figures. */
export const LIMITS = {
  fileBytes: 2 ** 20,
  /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
  checkFiles: 500,
  /** Files that are read for conflict markers only. */
  otherFiles: 300,
  fileParseMs: 3000,
  totalParseMs: 60_000,
  nesting: 200
} as const

/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
export class Unreadable extends Error {}
