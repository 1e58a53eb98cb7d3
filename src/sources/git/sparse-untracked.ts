import { existsSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { idOf } from '../../contract/change.js'
import { inScratchFolder } from '../files.js'
import type { Git } from './git.js'
import { indexEntries } from './index-entries.js'
import { records } from './output.js'

/** The bytes of blobs that the clone lacks. Undefined for one that cannot be had. */
export type FetchBlobs = (ids: readonly string[]) => Promise<(Buffer | undefined)[]>

/**
 * The untracked files of a sparse checkout whose clone lacks a `.gitignore`, which stops `git status`.
 * Git lists what is on disk, and then applies the missing rules from a scratch folder.
 */
export async function untrackedInSparse(git: Git, fetchBlobs: FetchBlobs): Promise<string[]> {
  const onDisk = new Set<string>()
  const location = { GIT_DIR: join(git.root, '.git'), GIT_WORK_TREE: git.root }
  const withoutIndex = { ...location, GIT_INDEX_FILE: join(git.root, '.git-no-such-index') }
  await git.eachRecord(['ls-files', '--others', '--exclude-standard', '-z'], (path) => Boolean(onDisk.add(path)), {
    location: withoutIndex
  })
  const isMissingRules = (path: string): boolean =>
    /(?:^|\/)\.gitignore$/.test(path) && !existsSync(join(git.root, path))
  const entries = await indexEntries(git, (path) => {
    for (const tracked of [path, `${path}/`]) onDisk.delete(tracked)
    return isMissingRules(path)
  })
  const untracked = [...onDisk]
  const rules = entries.filter(({ path }) =>
    untracked.some((file) => file.startsWith(path.slice(0, -'.gitignore'.length)))
  )
  if (!rules.length) return untracked

  const blobs = await fetchBlobs(rules.map(({ content }) => idOf(content ?? '')))
  return inScratchFolder(async (folder) => {
    for (const [index, { path }] of rules.entries()) {
      await mkdir(dirname(join(folder, path)), { recursive: true })
      await writeFile(join(folder, path), blobs[index] ?? '')
    }
    const ignored = await git.read(['check-ignore', '--no-index', '--stdin', '-z'], records, {
      input: untracked.map((path) => `./${path}\0`).join(''),
      location: { ...withoutIndex, GIT_WORK_TREE: folder },
      mayDecline: true
    })
    for (const path of ignored) onDisk.delete(path.slice('./'.length))
    return [...onDisk]
  })
}
