import type { Edit } from '../edit.js'
import { LIMITS } from '../limits.js'
import { normalised } from '../text.js'
import { withoutComments } from './pieces.js'
import { readTestFile } from './read.js'

/** Whether a test file gained whole tests, and is otherwise as it was. Not so for a language that is not known. */
export async function onlyAddsTests(path: string, before: string, after: string): Promise<boolean> {
  const edit: Edit = {
    kind: 'test',
    path,
    previousPath: path,
    isDeleted: false,
    before: normalised(before),
    after: normalised(after)
  }
  const file = after.length > LIMITS.fileBytes ? undefined : await readTestFile(edit).catch(() => undefined)
  if (!file || file.after.hasError) return false
  const known = new Set(file.before.units.map(({ title }) => title))
  const added = file.after.units.filter(
    ({ kind, title, focus }) => /test|suite/.test(kind) && !known.has(title) && !focus
  )
  const linesOf = (code: string): string => code.replace(/[\s;]*\n(?:[ \t;]*\n)*/g, '\n').trim()
  return linesOf(withoutComments(file.after.code, added)) === linesOf(file.before.code)
}
