import { pathsOf, type ChangedFile } from './change.js'

export type FileMode = 'file' | 'executable' | 'link' | 'submodule'

/** A file's bytes or a link's target, or words that complete "It was not read, because". */
export type Blob = Buffer | { readonly unread: string }

/** The files at one moment, whether git, the API or the disk answers. A path that holds none is left out of an answer. */
export interface Tree {
  list(paths: readonly string[]): Promise<Map<string, FileMode>>
  /** In as few requests as it can, so ask once. A submodule has no bytes. */
  read(paths: readonly string[], limitBytes: number): Promise<Map<string, Blob>>
}

/** Two trees, and the files in which they may differ. */
export interface Diff {
  readonly before: Tree
  readonly after: Tree
  readonly files: readonly ChangedFile[]
  /** False when the API cut the list short. */
  readonly isComplete: boolean
}

/** Other people's commits, which the work took in by a merge, a pull or a rebase. */
export interface Intake {
  /** What they changed since they parted from the work's start. */
  readonly brought: Diff
  /** What the start had changed since then. */
  readonly ownBefore: Diff
  /** What the result changes in them. */
  readonly ownNow: Diff
}

/** What a run, a turn or a commit changed, and from what. */
export interface Work extends Diff {
  readonly intakes: readonly Intake[]
  /** For a turn, `after` is the disk. This is the same work as it is committed, where that differs. */
  readonly committed?: Work
}

export async function diffBetween(before: Tree, after: Tree, paths: readonly string[]): Promise<Diff> {
  const [earlier, later] = await Promise.all([before.list(paths), after.list(paths)])
  const files = paths.flatMap((path): ChangedFile[] => {
    if (earlier.has(path)) return [{ path, status: later.has(path) ? 'modified' : 'deleted' }]
    return later.has(path) ? [{ path, status: 'added' }] : []
  })
  return { before, after, files, isComplete: true }
}

/** Files that other people's commits changed, and that the work left as they brought them. */
export function takenAsBrought({ intakes }: Work): Set<string> {
  return new Set(
    intakes.flatMap(({ brought, ownNow }) => {
      const edited = new Set(pathsOf(ownNow.files))
      return pathsOf(brought.files).filter((path) => !edited.has(path))
    })
  )
}
