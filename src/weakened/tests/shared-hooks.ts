import { sum } from '../collections.js'
import type { Outline, Switch } from './outline.js'
import type { TestFile } from './read.js'
import type { Observation } from './report.js'

function skipsOf({ units: [file] }: Outline): Switch[] {
  return file ? [...file.conditions, ...(file.skip ? [file.skip] : [])] : []
}

/** A new skip in a file whose hooks apply to other files. Which tests it reaches is not known, so it only warns. */
export function inSharedHooks(files: readonly TestFile[]): Observation[] {
  const shared = files.filter(({ edit, after }) => after.language.sharedHooks?.test(edit.path))
  const gainOf = ({ before, after }: TestFile): number => skipsOf(after).length - skipsOf(before).length
  return (sum(shared, gainOf) > 0 ? shared : []).flatMap((file): Observation[] => {
    const added = gainOf(file) > 0 && skipsOf(file.after).at(-1)
    return added ? [{ code: 'test_loosened', file, ...added, what: 'and beside it may now be skipped by a hook' }] : []
  })
}
