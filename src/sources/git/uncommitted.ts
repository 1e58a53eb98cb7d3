import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Unavailable } from '../unavailable.js'
import type { Checkout } from './checkout.js'
import type { Git } from './git.js'
import { indexEntries } from './index-entries.js'
import { matchingOnDisk } from './on-disk.js'
import { untrackedInSparse, type FetchBlobs } from './sparse-untracked.js'

const STATUS = ['status', '--porcelain', '-z', '--branch', '--no-ahead-behind', '--no-renames']

export interface Uncommitted {
  /** Every staged, modified or untracked path that no ignore rule covers. */
  readonly paths: readonly string[]
  /** Folders that git could not open, and passed over with a warning. */
  readonly unreadable: readonly string[]
}

export async function readStatus(git: Git, untracked: 'all' | 'no' = 'all'): Promise<Uncommitted> {
  const [paths, unreadable]: [string[], string[]] = [[], []]
  // The header tells a clean tree from no answer.
  let hasHeader = false
  const take = (record: string): boolean => {
    if (!hasHeader) return (hasHeader = record.startsWith('## '))
    paths.push(record.slice(3))
    return record[2] === ' ' && record.length > 3
  }
  const onWarnings = (text: string): void => {
    for (const [, folder = ''] of text.matchAll(/^warning: could not open directory '(.*)': /gm))
      unreadable.push(folder)
  }
  await git.eachRecord([...STATUS, '--ignore-submodules=none', `-u${untracked}`], take, { onWarnings })
  if (!hasHeader) throw new Unavailable('git', 'git status printed nothing')
  return { paths, unreadable }
}

/** Edits that assume-unchanged and skip-worktree hide from `git status`. */
async function hiddenEdits(git: Git, checkout: Promise<Pick<Checkout, 'isSparse'>>): Promise<string[]> {
  const [assumed, skipped]: [string[], string[]] = [[], []]
  await git.eachRecord(['ls-files', '-v', '-z'], (record) => {
    const [tag = ''] = record
    if (tag === 'S' || tag === 's') skipped.push(record.slice(2))
    else if (tag >= 'a') assumed.push(record.slice(2))
    return record[1] === ' '
  })
  const { isSparse } = await checkout
  const hidden = new Set([...assumed, ...skipped.filter((path) => !isSparse || existsSync(join(git.root, path)))])
  if (!hidden.size) return []
  const intact = await matchingOnDisk(git, await indexEntries(git, (path) => hidden.has(path)))
  return [...hidden].filter((path) => !intact.has(path))
}

async function visibleEdits(git: Git, fetchBlobs: FetchBlobs): Promise<Uncommitted> {
  try {
    return await readStatus(git)
  } catch (error) {
    if (!(error instanceof Unavailable) || error.why.kind !== 'history') throw error
    const [tracked, untracked] = await Promise.all([readStatus(git, 'no'), untrackedInSparse(git, fetchBlobs)])
    return { ...tracked, paths: [...tracked.paths, ...untracked] }
  }
}

export async function readUncommitted(
  git: Git,
  checkout: Promise<Pick<Checkout, 'isSparse'>>,
  fetchBlobs: FetchBlobs
): Promise<Uncommitted> {
  const [visible, hidden] = await Promise.all([visibleEdits(git, fetchBlobs), hiddenEdits(git, checkout)])
  return hidden.length ? { ...visible, paths: [...new Set([...hidden, ...visible.paths])] } : visible
}
