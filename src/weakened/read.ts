import { pathsOf, type ChangedFile } from '../contract/change.js'
import type { Diff } from '../contract/work.js'
import type { Edit, Unread } from './edit.js'
import { LIMITS } from './limits.js'
import { kindOf, mayHoldChecks, type FileKind } from './paths.js'
import { normalised } from './text.js'

const CHANGES_MARKER = /^[-+]\ufeff?(?:<{7}|>{7})/m

interface Chosen {
  readonly file: ChangedFile
  readonly kind: FileKind
}

export interface Edits {
  readonly edits: readonly (Edit & { readonly kind: FileKind })[]
  readonly unread: readonly Unread[]
  /** The kinds of file into which a check may have moved without being seen. */
  readonly unseen: ReadonlySet<FileKind>
}

const isCheck = (kind: FileKind): boolean => kind === 'test' || kind === 'workflow' || kind === 'settings'

/** A file that was renamed out of sight still has a side that matters. */
function kindOfEither({ path, previousPath }: ChangedFile): FileKind {
  const kind = kindOf(path)
  const earlier = previousPath === undefined || isCheck(kind) ? kind : kindOf(previousPath)
  return isCheck(earlier) || earlier === 'inline' ? earlier : kind
}

function choose(files: readonly ChangedFile[]): { chosen: Chosen[]; surplus: Chosen[] } {
  const checks: Chosen[] = []
  const inline: Chosen[] = []
  const written: Chosen[] = []
  // Markers in a new file may have moved there from a deleted one.
  const deleted: Chosen[] = []
  for (const file of files) {
    const { path, previousPath, patch } = file
    if (written.length >= LIMITS.otherFiles && previousPath === undefined && !mayHoldChecks(path)) continue
    const others = file.status === 'deleted' ? deleted : written
    const mayHoldMarkers = others.length < LIMITS.otherFiles && (patch === undefined || CHANGES_MARKER.test(patch))
    if (!mayHoldMarkers && !mayHoldChecks(path) && previousPath === undefined) continue
    const kind = kindOfEither(file)
    if (isCheck(kind)) checks.push({ file, kind })
    else if (kind === 'inline') inline.push({ file, kind })
    else if (kind === 'other' && mayHoldMarkers) others.push({ file, kind })
  }
  // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
  const rank = ({ file, kind }: Chosen): number => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0)
  const wanted = checks.sort((one, other) => rank(one) - rank(other)).concat(inline)
  const others = written.length ? written.concat(deleted).slice(0, LIMITS.otherFiles) : []
  return { chosen: wanted.slice(0, LIMITS.checkFiles).concat(others), surplus: wanted.slice(LIMITS.checkFiles) }
}

/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
export function filesToRead<T extends ChangedFile>(files: readonly T[]): T[] {
  return choose(files).chosen.map(({ file }) => file as T)
}

/** A binary file has no text. */
function textOf(blob: Buffer | undefined): string {
  return blob?.includes(0) ? '' : normalised(new TextDecoder().decode(blob))
}

/** Chooses files by their paths, and reads each side at once. */
export async function readEdits(changes: Diff): Promise<Edits> {
  const { chosen, surplus } = choose(changes.files)
  const files = chosen.map(({ file }) => file)
  const [earlier, later] = await Promise.all([
    changes.before.read(
      files.map(({ path, previousPath }) => previousPath ?? path),
      LIMITS.fileBytes
    ),
    changes.after.read(pathsOf(files), LIMITS.fileBytes)
  ])

  const edits: (Edit & { kind: FileKind })[] = []
  const unread: Unread[] = []
  const unseen = new Set<FileKind>()
  const miss = ({ file, kind }: Chosen, why: string): void => {
    if (isCheck(kind)) unread.push({ path: file.path, why })
    if (file.status !== 'deleted') unseen.add(kind)
  }
  for (const { file, kind } of chosen) {
    const { path, previousPath = path, status } = file
    const sides = [earlier.get(previousPath), later.get(path)]
    const fault = sides.find((side) => side && 'unread' in side)
    if (fault && 'unread' in fault) {
      miss({ file, kind }, fault.unread)
      continue
    }
    const [before = '', after = ''] = sides.map((side) => (Buffer.isBuffer(side) ? textOf(side) : ''))
    if (before !== after || path !== previousPath)
      edits.push({ kind, path, previousPath, isDeleted: status === 'deleted', before, after })
  }
  for (const one of surplus) miss(one, `more than ${LIMITS.checkFiles} test, workflow and settings files changed`)
  return { edits, unread, unseen }
}
