import { blobOf, type Change } from '../contract/change.js'
import type { ChangedFile, ChangedFiles, Contents } from '../contract/changed-files.js'
import { bothSides, type Blob } from './git/changed-files.js'
import type { Git } from './git/git.js'
import { MISSING, readStoredBlobs } from './git/stored-blobs.js'
import { fetchBlobs } from './github/blobs.js'
import type { GitHub } from './github/client.js'
import type { Range } from './history.js'
import { attemptRemote, Unavailable } from './unavailable.js'

const isListed = (file: ChangedFile): file is Change => 'content' in file

/** The names of a file's two sides: their ids where git listed it, else as the API knows them. */
function sidesOf({ path, previousPath, status, content, formerContent }: Change, from: string): (string | undefined)[] {
  if (formerContent !== undefined) return [blobOf(formerContent), blobOf(content)]
  return [status === 'added' ? undefined : `${from}:${previousPath ?? path}`, content || undefined]
}

/** Contents come from git, and from the API where git lacks them. */
export function changedFilesOf(
  { from, changes, isComplete }: Range,
  git: Git | undefined,
  github: GitHub | undefined
): ChangedFiles {
  const read = async (asked: readonly ChangedFile[], limitBytes: number): Promise<Contents[]> => {
    const wanted = asked.filter(isListed)
    const sides = new Map(wanted.map((change) => [change.path, sidesOf(change, from)]))
    const names = asked.flatMap(({ path }) => sides.get(path) ?? []).filter((name) => name !== undefined)
    const isFromGit = git && wanted.every(({ formerContent }) => formerContent !== undefined)
    const stored = isFromGit ? await attemptRemote(readStoredBlobs(git, names, limitBytes)) : undefined
    const blobs = stored instanceof Unavailable || !stored ? new Map<string, Blob>() : stored
    const lacking = names.filter((name) => (blobs.get(name) ?? MISSING) === MISSING)
    if (github) for (const [name, blob] of await fetchBlobs(github, lacking, limitBytes)) blobs.set(name, blob)
    return asked.map(({ path }) =>
      bothSides(...(sides.get(path) ?? []).map((name) => name && (blobs.get(name) ?? MISSING)))
    )
  }
  return { files: changes, isComplete, read }
}
