import { createContext, Script } from 'node:vm'
import type { Edit } from './edit.js'
import type { Weakenings } from './find.js'

/** What one change may cost. docs/weakened-checks.md states the same figures. */
export const LIMITS = {
  fileBytes: 2 ** 20,
  /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
  checkFiles: 500,
  /** Files that are read for conflict markers only. */
  otherFiles: 300,
  fileParseMs: 5000,
  totalParseMs: 60_000,
  /** For each comparison that spans files: of tests, of workflows, of settings and of conflict markers. */
  compareMs: 10_000,
  nesting: 200
} as const

/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
export class Unreadable extends Error {}

export function whyUnread(error: unknown): string {
  return error instanceof Unreadable ? error.message : `it could not be parsed: ${String(error)}`
}

let sandbox: { context: { work?: () => unknown }; script: Script } | undefined

/** Stops work that never yields, even inside a regular expression, which no check of the clock could. */
export function withinTime<T>(limitMs: number, work: () => T): T {
  const { context, script } = (sandbox ??= { context: createContext(), script: new Script('work()') })
  context.work = work
  try {
    return script.runInContext(context, { timeout: limitMs }) as T
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new Unreadable(`comparing the changed files takes more than ${limitMs / 1000}s`)
  } finally {
    delete context.work
  }
}

/** Runs one comparison of files. If it cannot finish, they are named as unread, and the other comparisons still stand. */
export function compared(edits: readonly Edit[], compare: () => Weakenings): Weakenings {
  if (!edits.length) return { findings: [], unread: [] }
  try {
    return withinTime(LIMITS.compareMs, compare)
  } catch (error) {
    return { findings: [], unread: edits.map(({ path }) => ({ path, why: whyUnread(error) })) }
  }
}

export function together(parts: readonly Weakenings[]): Weakenings {
  return { findings: parts.flatMap(({ findings }) => findings), unread: parts.flatMap(({ unread }) => unread) }
}
