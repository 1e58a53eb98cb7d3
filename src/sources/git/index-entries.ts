import { contentOf } from '../../contract/change.js'
import type { Git } from './git.js'

export interface IndexEntry {
  readonly path: string
  readonly content: string | null
}

/** The entries of the index that `isWanted` picks by path. */
export async function indexEntries(git: Git, isWanted: (path: string) => boolean): Promise<IndexEntry[]> {
  const entries: IndexEntry[] = []
  await git.eachRecord(['ls-files', '--stage', '-z'], (record) => {
    const tab = record.indexOf('\t')
    const path = record.slice(tab + 1)
    if (isWanted(path)) entries.push({ path, content: contentOf(record.slice(0, 6), record.slice(7, tab - 2)) })
    return tab > 0
  })
  return entries
}
