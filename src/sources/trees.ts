import { existsSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { contentOf, idOf, isSubmodule, type Change, type Range } from '../contract/change.js'
import type { Blob, Diff, FileMode, Tree } from '../contract/work.js'
import { statsOf, tooLarge } from './files.js'
import { MISSING, readBlobs } from './git/blobs.js'
import type { Git } from './git/git.js'
import { fetchBlobs, fetchContents } from './github/blobs.js'
import type { GitHub } from './github/client.js'
import { attemptRemote, Unavailable } from './unavailable.js'

/** Past this, a whole tree is listed, since a command line has a limit. */
const MOST_NAMED_PATHS = 100
const MODES: Partial<Record<string, FileMode>> = { '100755': 'executable', '120000': 'link', '160000': 'submodule' }

/** Where commits are read: git, and the API for what git lacks. */
export interface Store {
  readonly git?: Git
  readonly github?: GitHub
  /** Blobs that were read ahead. */
  readonly ahead?: ReadonlyMap<string, Blob>
}

type Contents = Map<string, string | null>

async function contentsInGit(git: Git, commit: string, paths: readonly string[]): Promise<Contents> {
  const contents: Contents = new Map()
  const wanted = new Set(paths)
  const named = paths.length > MOST_NAMED_PATHS ? [] : paths.map((path) => `:(literal)${path}`)
  await git.eachRecord(['ls-tree', '-r', '-z', commit, '--', ...named], (record) => {
    const tab = record.indexOf('\t')
    const [mode = '', , id = ''] = wanted.has(record.slice(tab + 1)) ? record.slice(0, tab).split(' ') : []
    if (id) contents.set(record.slice(tab + 1), contentOf(mode, id))
    return tab > 0
  })
  return contents
}

async function blobsIn(
  { git, github, ahead }: Store,
  names: readonly string[],
  limitBytes: number
): Promise<Map<string, Blob>> {
  const blobs = new Map(names.map((name) => [name, ahead?.get(name) ?? MISSING]))
  const lacking = (): string[] => [...blobs.keys()].filter((name) => blobs.get(name) === MISSING)
  const stored = git && (await attemptRemote(readBlobs(git, lacking(), limitBytes)))
  if (stored instanceof Unavailable && !github) throw stored
  if (stored instanceof Map) for (const [name, blob] of stored) blobs.set(name, blob)
  if (!github) return blobs
  const unknown = lacking()
  for (const name of unknown) blobs.delete(name)
  return new Map([...blobs, ...(await fetchBlobs(github, unknown, limitBytes))])
}

/**
 * A commit's tree, from git if the store has one and else from the API.
 * `known` gives what a diff has already told of some paths. From the API that is an id without a mode, or empty.
 */
export function commitTree(store: Store, commit: string, known?: (paths: Set<string>) => Contents): Tree {
  const { git, github } = store
  const contentsOf = async (paths: readonly string[], told = known?.(new Set(paths))): Promise<Contents> => {
    const rest = paths.filter((path) => !told?.has(path))
    const asked = !rest.length
      ? []
      : git
        ? contentsInGit(git, commit, rest)
        : github && fetchContents(github, commit, rest)
    return new Map([...((await asked) ?? []), ...(told ?? [])])
  }
  return {
    async list(paths): Promise<Map<string, FileMode>> {
      const contents = await contentsOf(paths, git ? undefined : new Map())
      const modeOf = (content: string): FileMode => (content.includes(' ') && MODES[content.slice(0, 6)]) || 'file'
      return new Map(paths.flatMap((path) => (contents.get(path) ? [[path, modeOf(contents.get(path) ?? '')]] : [])))
    },
    async read(paths, limitBytes): Promise<Map<string, Blob>> {
      const contents = await contentsOf(paths)
      const names = paths.flatMap((path) => {
        const content = contents.get(path) ?? null
        return content === null || isSubmodule(content) ? [] : { path, name: idOf(content) || `${commit}:${path}` }
      })
      const blobs = await blobsIn(
        store,
        names.map(({ name }) => name),
        limitBytes
      )
      return new Map(names.flatMap(({ path, name }) => (blobs.has(name) ? [[path, blobs.get(name) ?? MISSING]] : [])))
    }
  }
}

export function diffOf({ from, to, changes, isComplete }: Range, given: Store): Diff {
  const isFromApi = changes.length > 0 && changes[0]?.formerContent === undefined
  const store = isFromApi ? { github: given.github } : given
  const side =
    (pathOf: (change: Change) => string, contentIn: (change: Change) => string | null) =>
    (paths: Set<string>): Contents =>
      new Map(
        changes.filter((change) => paths.has(pathOf(change))).map((change) => [pathOf(change), contentIn(change)])
      )
  const before = side(
    ({ path, previousPath }) => previousPath ?? path,
    ({ status, formerContent }) => (status === 'added' ? null : (formerContent ?? ''))
  )
  const after = side(
    ({ path }) => path,
    ({ content }) => content
  )
  return { before: commitTree(store, from, before), after: commitTree(store, to, after), files: changes, isComplete }
}

function modeOnDisk(path: string): FileMode | undefined {
  const stats = statsOf(path)
  if (stats?.isFile()) return stats.mode & 0o100 ? 'executable' : 'file'
  if (stats?.isSymbolicLink()) return 'link'
  return stats?.isDirectory() && existsSync(join(path, '.git')) ? 'submodule' : undefined
}

export function blobOnDisk(path: string, limitBytes: number): Blob | undefined {
  const stats = statsOf(path)
  try {
    if (stats?.isSymbolicLink()) return readlinkSync(path, 'buffer')
    if (!stats?.isFile()) return undefined
    return stats.size > limitBytes ? tooLarge(limitBytes) : readFileSync(path)
  } catch {
    return { unread: 'it cannot be opened' }
  }
}

export function diskTree(root: string): Tree {
  const answers = <T>(paths: readonly string[], answer: (path: string) => T | undefined): Promise<Map<string, T>> => {
    const all = paths.map((path) => [path, answer(join(root, path))] as const)
    return Promise.resolve(new Map(all.filter((entry): entry is [string, T] => entry[1] !== undefined)))
  }
  return {
    list: (paths) => answers(paths, modeOnDisk),
    read: (paths, limitBytes) => answers(paths, (path) => blobOnDisk(path, limitBytes))
  }
}
