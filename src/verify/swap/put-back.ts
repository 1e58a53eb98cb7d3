import { lutimesSync, mkdirSync, rmdirSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { statsOf } from '../../sources/files.js'
import { messageOf } from '../../sources/unavailable.js'
import {
  digestOfState,
  draftOf,
  isEmptyFolder,
  isSameState,
  move,
  obstacleAbove,
  stateOnDisk,
  statsIn
} from './disk.js'
import { Journal, type JournalEntry } from './journal.js'
import { KeptFiles } from './kept.js'

export interface Returned {
  /** How many originals are in their places again. */
  readonly files: number
  /** Swapped files that somebody wrote to. What they wrote is among the kept files. */
  readonly edited: readonly string[]
  /** What could not be done. The journal then still holds all that a later try needs. */
  readonly faults: readonly string[]
}

/** Builds and caches go by a file's time. A file of another user cannot be given one, and must go back all the same. */
function renewTime(path: string): void {
  try {
    lutimesSync(path, new Date(), new Date())
  } catch {
    return
  }
}

class Return implements Returned {
  files = 0
  readonly edited: string[] = []
  readonly faults: string[] = []
  readonly #root: string
  readonly #kept: KeptFiles

  constructor(root: string, kept: KeptFiles) {
    this.#root = root
    this.#kept = kept
  }

  /** One file's fault must not keep the others away. */
  try(step: () => void): void {
    try {
      step()
    } catch (error) {
      this.faults.push(messageOf(error))
    }
  }

  removeStandIn(path: string, digest: string): void {
    const found = stateOnDisk(this.#root, path)
    if (found && digestOfState(found) === digest) rmSync(join(this.#root, path))
    else if (found) this.#keepEdit(path)
    if (!obstacleAbove(this.#root, path)) rmSync(draftOf(join(this.#root, path)), { force: true })
  }

  bringBackFolder(path: string, slot: string): void {
    const place = join(this.#root, path)
    // Stand-ins have used that name, or a run has made the folder anew.
    if (isEmptyFolder(place)) rmdirSync(place)
    if (!statsIn(this.#root, path)?.isDirectory()) return move(slot, this.#cleared(path))
    if (isEmptyFolder(slot)) rmdirSync(slot)
    else this.#kept.keep(slot, path)
  }

  bringBackFile({ path, kind }: JournalEntry, slot: string): void {
    const isTaken = statsIn(this.#root, path) !== undefined
    const found = isTaken && stateOnDisk(this.#root, path)
    // A move across file systems that was cut short leaves the original in both places.
    const isSpare = found && (kind === 'output' || isSameState(found, stateOnDisk(dirname(slot), basename(slot))))
    if (isSpare) rmSync(join(this.#root, path))
    if (kind === 'file') renewTime(slot)
    const isFree = !isTaken && statsIn(this.#root, dirname(path))?.isDirectory()
    move(slot, isFree ? join(this.#root, path) : this.#cleared(path))
    this.files++
  }

  /** Whatever stands in an original's way came after it, even if git ignores it. */
  #cleared(path: string): string {
    const obstacle = obstacleAbove(this.#root, path) ?? path
    if (isEmptyFolder(join(this.#root, obstacle))) rmdirSync(join(this.#root, obstacle))
    if (statsOf(join(this.#root, obstacle))) this.#keepEdit(obstacle)
    mkdirSync(dirname(join(this.#root, path)), { recursive: true })
    return join(this.#root, path)
  }

  #keepEdit(path: string): void {
    this.#kept.keep(join(this.#root, path), path)
    this.edited.push(path)
  }
}

/**
 * Undoes what the journal records, however far that came. At a path that `belongsToNewHead`, whatever is there
 * stays, and the original joins the kept files.
 */
export function putBack(
  root: string,
  journal: Journal,
  kept: KeptFiles,
  belongsToNewHead: (path: string) => boolean = (): boolean => false
): Returned {
  const done = new Return(root, kept)
  const { files = [], folders = [] } = journal.readStandIns() ?? {}
  for (const [path, digest] of files) if (!belongsToNewHead(path)) done.try(() => done.removeStandIn(path, digest))
  for (const folder of folders.toReversed())
    done.try(() => statsIn(root, folder) && isEmptyFolder(join(root, folder)) && rmdirSync(join(root, folder)))
  // Where letter case is ignored, an original that came back now could later be taken for a stand-in.
  if (!done.faults.length) done.try(() => journal.forgetStandIns())
  if (done.faults.length) return done

  // From the last entry, so that folders come before what lay in them.
  for (const [index, entry] of [...(journal.read()?.entries ?? []).entries()].reverse()) {
    const [slot, { path, kind }] = [journal.slot(index), entry]
    if (!statsOf(slot)) continue
    done.try(() => {
      if (!belongsToNewHead(path))
        return kind === 'folder' ? done.bringBackFolder(path, slot) : done.bringBackFile(entry, slot)
      return isEmptyFolder(slot) ? rmdirSync(slot) : kept.keep(slot, path)
    })
  }
  return done
}
