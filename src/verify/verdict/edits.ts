import { basename, posix } from 'node:path'
import { hunksOf, type Hunk } from '../../syntax/lines.js'
import { lineWithin } from '../../weakened/edit.js'
import { lastLineOfTest } from '../plan/declared-tests.js'
import type { ChangedTestFile } from '../plan/test-files.js'
import { newFormOf } from './old-tests.js'
import type { FailedTest } from './outcome.js'

const MOST_LINES = 6

/** Where a test was changed, and how. */
export interface TestEdit {
  readonly path: string
  readonly line: number
  readonly endLine: number
  readonly diff: string
}

function editAt(path: string, hunks: readonly Hunk[], lineOf: (line: number) => number): TestEdit {
  const signed = (sign: string, lines: readonly string[]): string[] => [
    ...lines.slice(0, MOST_LINES).map((line) => `${sign} ${line.trim()}`),
    ...(lines.length > MOST_LINES ? [`${sign} …`] : [])
  ]
  const [first, last] = [hunks[0], hunks.at(-1)]
  return {
    path,
    line: lineOf(first?.line ?? 1),
    endLine: lineOf((last?.line ?? 1) + Math.max(0, (last?.added.length ?? 0) - 1)),
    diff: hunks.flatMap(({ removed, added }) => [...signed('-', removed), ...signed('+', added)]).join('\n')
  }
}

/** Its own file if that was edited, else a snapshot or data of its name, else the first shared file that was. */
function fileToBlame(test: FailedTest, files: readonly ChangedTestFile[]): ChangedTestFile | undefined {
  const edited = files.filter(({ isEdited }) => isEdited)
  const stem = posix.parse(test.path ?? test.where).name
  return (
    edited.find(({ path }) => path === test.path) ??
    edited.find(({ path, isShared }) => isShared && stem && basename(path).startsWith(`${stem}.`)) ??
    edited.find(({ isShared }) => isShared && test.title) ??
    edited[0]
  )
}

/** The edit of the test itself or, if its own text is unchanged, the first of the file that is to blame. */
export function editOfTest(test: FailedTest, files: readonly ChangedTestFile[]): TestEdit {
  const { declared } = test
  const form = newFormOf(test, files)
  const own = form && declared ? hunksOf(declared.text, form.test.text) : []
  if (form && own.length)
    return editAt(form.file.path, own, (line) => Math.min(form.test.line + line - 1, lastLineOfTest(form.test)))

  const { path = '', before, after } = fileToBlame(test, files) ?? {}
  const hunks = hunksOf(before?.text ?? '', after?.text ?? '')
  const isGone = declared && !form && path === test.path
  const hunk = (isGone && hunks.find(({ oldLine, removed }) => oldLine + removed.length > declared.line)) || hunks[0]
  // A file that was deleted keeps its old lines.
  const lineOf = (line: number): number => (after?.text ? lineWithin(after.text, line) : (declared?.line ?? 1))
  return editAt(path, hunk ? [hunk] : [], lineOf)
}
