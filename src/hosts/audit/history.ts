import { blobOf, type Change } from '../../contract/change.js'
import type { ChangedFile, ChangedFiles, Contents } from '../../contract/changed-files.js'
import { bothSides, type Blob } from '../../sources/git/changed-files.js'
import { diffSpans } from '../../sources/git/diff-tree.js'
import type { Git } from '../../sources/git/git.js'
import { readStoredBlobs } from '../../sources/git/stored-blobs.js'
import { ahead } from '../../sources/unavailable.js'
import { LIMITS } from '../../weakened/limits.js'
import { filesToRead } from '../../weakened/read.js'
import type { ListedCommit } from './range.js'

// Starting git costs more than most commits do, so one process serves many.
const COMMITS_PER_BATCH = 100

export interface CommitChanges extends ListedCommit {
  readonly changes: ChangedFiles
}

function changedFilesOf(
  git: Git,
  files: readonly Change[]
): { blobIds: string[]; from: (shared: ReadonlyMap<string, Blob>) => ChangedFiles } {
  const byPath = new Map(files.map((file) => [file.path, file]))
  const sidesOf = ({ path }: ChangedFile): (string | undefined)[] =>
    [byPath.get(path)?.formerContent, byPath.get(path)?.content].map(blobOf)
  const idsOf = (asked: readonly ChangedFile[]): string[] => asked.flatMap(sidesOf).filter((id) => id !== undefined)
  const from = (shared: ReadonlyMap<string, Blob>): ChangedFiles => {
    const read = async (asked: readonly ChangedFile[], limitBytes: number): Promise<Contents[]> => {
      const ids = idsOf(asked)
      // The other commits of the batch may have used up the room that this one would have had alone.
      const isWhole = ids.every((id) => typeof shared.get(id) === 'string')
      const blobs = isWhole ? shared : await readStoredBlobs(git, ids, limitBytes)
      return asked.map((file) => bothSides(...sidesOf(file).map((id) => id && blobs.get(id))))
    }
    return { files, isComplete: true, read }
  }
  return { blobIds: idsOf(filesToRead(files)), from }
}

async function readBatch(git: Git, commits: readonly ListedCommit[]): Promise<CommitChanges[]> {
  const diffs = await diffSpans(
    git,
    commits.map(({ sha }) => ({ to: sha }))
  )
  const pending = commits.map((commit, index) => ({ commit, ...changedFilesOf(git, diffs[index] ?? []) }))
  const blobIds = pending.flatMap((one) => one.blobIds)
  const shared = await readStoredBlobs(git, blobIds, LIMITS.fileBytes)
  return pending.map(({ commit, from }) => ({ ...commit, changes: from(shared) }))
}

/** What each commit changed, in order. Git reads the next batch while the caller works on this one. */
export async function* changesOf(git: Git, commits: readonly ListedCommit[]): AsyncGenerator<CommitChanges> {
  const batchAt = (start: number): Promise<CommitChanges[]> =>
    ahead(readBatch(git, commits.slice(start, start + COMMITS_PER_BATCH)))
  let next = batchAt(0)
  for (let start = 0; start < commits.length; start += COMMITS_PER_BATCH) {
    const batch = await next
    next = batchAt(start + COMMITS_PER_BATCH)
    yield* batch
  }
}
