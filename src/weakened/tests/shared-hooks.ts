import type { Weakening } from '../../contract/weakening.js'
import { sum } from '../collections.js'
import type { Outline, Switch } from './outline.js'
import type { TestFile } from './read.js'

function skipsOf({ units: [file] }: Outline): Switch[] {
  return file ? [...file.conditions, ...(file.skip ? [file.skip] : [])] : []
}

/** A new skip in a file whose hooks apply to other files. Which tests it reaches is not known, so it only warns. */
export function inSharedHooks(files: readonly TestFile[]): Weakening[] {
  const shared = files.filter(({ edit, after }) => after.language.sharedHooks?.test(edit.path))
  const gainOf = ({ before, after }: TestFile): number => skipsOf(after).length - skipsOf(before).length
  if (sum(shared, gainOf) <= 0) return []
  return shared
    .filter((file) => gainOf(file) > 0)
    .map(({ edit: { path }, after }) => ({
      code: 'test_loosened',
      blocks: false,
      path,
      line: skipsOf(after).at(-1)?.line ?? 1,
      test: null,
      reason: 'A hook now skips tests of other files.'
    }))
}
