import type { Node } from 'web-tree-sitter'
import type { Grammar } from './paths.js'
import { createContext, Script } from 'node:vm'
import type { Edit, Unread } from './edit.js'

/** What one change may cost. Times are processor time. docs/weakened-checks.md states the same figures. */
export const LIMITS = {
  fileBytes: 2 ** 20,
  /** Tests, workflows and settings. Rust sources, which may hold tests, get what is left. */
  checkFiles: 500,
  otherFiles: 300,
  /** For parsing or comparing one file, and more for each MiB of it. */
  fileMs: 1000,
  mebibyteMs: 5000,
  /** For each comparison that spans files. */
  compareMs: 10_000,
  nesting: 200
} as const

/** A file is past a limit, or makes no sense. The message completes "it was not read, because". */
export class Unreadable extends Error {}

function whyUnread(error: unknown): string {
  return error instanceof Unreadable ? error.message : `it could not be parsed: ${String(error)}`
}

export const allowanceFor = (text: string): number => LIMITS.fileMs + (LIMITS.mebibyteMs * text.length) / 2 ** 20
export const tooSlow = (): Unreadable => new Unreadable('it takes too much processor time')

/** Tells when so much processor time has been used, which a busy machine does not change. */
function budgetOf(limitMs: number): () => boolean {
  const [began, earliest] = [process.cpuUsage(), performance.now() + limitMs]
  // The clock is far cheaper to ask.
  return () => performance.now() > earliest && process.cpuUsage(began).user > limitMs * 1000
}

/** Watching the time costs a tenth of the parsing, and no short text takes long. */
export const isLong = (text: string): boolean => text.length > 2 ** 15

export const watchOver = (text: string): { progressCallback?: () => boolean } =>
  isLong(text) ? { progressCallback: budgetOf(allowanceFor(text)) } : {}

let sandbox: { context: { work?: () => unknown }; script: Script } | undefined

/** Stops work that never yields, even inside a regular expression. Work that only lacked its turn starts again. */
export function withinTime<T>(limitMs: number, work: () => T, timeout = Math.ceil(limitMs)): T {
  const { context, script } = (sandbox ??= { context: createContext(), script: new Script('work()') })
  // What ends within the limit by the clock has kept to it.
  const isSpent = timeout > Math.ceil(limitMs) ? budgetOf(limitMs) : (): boolean => false
  context.work = work
  try {
    const result = script.runInContext(context, { timeout }) as T
    if (!isSpent()) return result
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    if (!isSpent()) return withinTime(limitMs, work, timeout * 2)
  } finally {
    delete context.work
  }
  throw tooSlow()
}

/** Compares files together or, if that cannot finish, one by one. Whatever fails, it is that file which is named. */
export function compared<T extends { edit: Edit }, Found>(
  files: readonly T[],
  unread: Unread[],
  compare: (files: readonly T[], isAlone: boolean) => Found[]
): Found[] {
  try {
    return files.length ? withinTime(LIMITS.compareMs, () => compare(files, false)) : []
  } catch {
    return files.flatMap((file) => {
      try {
        return withinTime(allowanceFor(file.edit.before + file.edit.after), () => compare([file], true))
      } catch (error) {
        unread.push({ path: file.edit.path, why: whyUnread(error) })
        return []
      }
    })
  }
}

/** Reads each file. Whatever keeps a parser from one, the others can still be judged, and that one is named. */
export async function eachRead<T>(
  edits: readonly Edit[],
  unread: Unread[],
  read: (edit: Edit) => Promise<T | undefined> | T | undefined
): Promise<T[]> {
  const files: T[] = []
  for (const edit of edits)
    try {
      const file = await read(edit)
      if (file) files.push(file)
    } catch (error) {
      unread.push({ path: edit.path, why: whyUnread(error) })
    }
  return files
}

/** Parses a file within its allowance. The nodes are freed when `use` returns, so it must keep none. */
export async function withTree<T>(grammar: Grammar, source: string, use: (root: Node) => T): Promise<T> {
  const parser = await (await import('../syntax/parser.js')).parserFor(grammar)
  // After a parse that was stopped, the parser would otherwise carry on with the old text.
  parser.reset()
  const tree = parser.parse(source, null, watchOver(source))
  if (!tree) throw tooSlow()
  try {
    return use(tree.rootNode)
  } finally {
    tree.delete()
  }
}
