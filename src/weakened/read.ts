import { basename } from 'node:path'
import { pathsOf, type ChangedFile } from '../contract/change.js'
import type { Blob, Diff } from '../contract/work.js'
import { normalised, type Edit, type Search, type Unread } from './edit.js'
import { mayHoldSign } from './fitted/signs.js'
import { LIMITS } from './limits.js'
import { kindOf, mayBeTestByName, mayHoldChecks, type FileKind } from './paths.js'
import { holdsHint } from './source/hint.js'

const UTF_16 = /(?:[^\0]\0){8}/

interface Chosen {
  readonly file: ChangedFile
  readonly kind: FileKind
}

const isCheck = (kind: FileKind): boolean => kind === 'test' || kind === 'workflow' || kind === 'settings'

/** Whether the patch that the API gives leaves any reason to read the file. A sign that goes may have moved. */
function isWorthReading({ path, patch }: ChangedFile): boolean {
  if (patch === undefined || /^[-+]\ufeff?(?:<{7}|>{7})/m.test(patch)) return true
  const without = (marks: string): string => normalised(patch).replace(new RegExp(`^[${marks}].*\\n?|^.`, 'gm'), '')
  return holdsHint(without('- @')) || ['-', '+'].some((mark) => mayHoldSign(path, without(`${mark}@`)))
}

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
  const shelved: Chosen[] = []
  for (const file of files) {
    const { path, previousPath } = file
    if (written.length >= LIMITS.otherFiles && previousPath === undefined && !mayHoldChecks(path)) continue
    const others = file.status === 'deleted' ? deleted : written
    const mayTell = others.length < LIMITS.otherFiles && isWorthReading(file)
    if (!mayTell && !mayHoldChecks(path) && previousPath === undefined) continue
    const kind = kindOfEither(file)
    if (isCheck(kind)) checks.push({ file, kind })
    else if (kind === 'inline') inline.push({ file, kind })
    else if (kind === 'other' && mayTell) others.push({ file, kind })
    else if (file.status === 'added' && mayBeTestByName(path)) shelved.push({ file, kind })
  }
  // There are few workflows and settings, and a new file weakens least, so a flood of new tests crowds out nothing else.
  const rank = ({ file, kind }: Chosen): number => (file.status === 'added' ? 2 : 0) + (kind === 'test' ? 1 : 0)
  const goneNames = new Set(checks.flatMap(({ file }) => (file.status === 'deleted' ? basename(file.path) : [])))
  const wanted = checks
    .sort((one, other) => rank(one) - rank(other))
    .concat(
      inline,
      shelved.filter(({ file }) => goneNames.has(basename(file.path)))
    )
  const others = written.length ? written.concat(deleted).slice(0, LIMITS.otherFiles) : []
  return { chosen: wanted.slice(0, LIMITS.checkFiles).concat(others), surplus: wanted.slice(LIMITS.checkFiles) }
}

/** The files that `readEdits` will ask for, so that those of many changes can be fetched together. */
export function filesToRead<T extends ChangedFile>(files: readonly T[]): T[] {
  return choose(files).chosen.map(({ file }) => file as T)
}

const textOf = (blob: Blob | undefined): string => (Buffer.isBuffer(blob) ? normalised(blob.toString()) : '')

function faultOf(blob: Blob | undefined): string | undefined {
  if (!Buffer.isBuffer(blob)) return blob?.unread
  return UTF_16.test(blob.toString('latin1', 0, 64)) ? 'it is not UTF-8' : undefined
}

/** Chooses files by their paths, and reads each side at once. */
export async function readEdits(changes: Diff): Promise<Search> {
  const { chosen, surplus } = choose(changes.files)
  const files = chosen.map(({ file }) => file)
  const [earlier, later] = await Promise.all([
    changes.before.read(
      files.map(({ path, previousPath }) => previousPath ?? path),
      LIMITS.fileBytes
    ),
    changes.after.read(pathsOf(files), LIMITS.fileBytes)
  ])

  const edits: Edit[] = []
  const unread: Unread[] = []
  const unseen = new Set<FileKind>()
  const miss = ({ file, kind }: Chosen, why: string): void => {
    if (isCheck(kind)) unread.push({ path: file.path, why })
    if (file.status !== 'deleted') unseen.add(kind)
  }
  for (const { file, kind } of chosen) {
    const { path, previousPath = path, status } = file
    const sides = [earlier.get(previousPath), later.get(path)]
    const fault = sides.map(faultOf).find(Boolean)
    const [before = '', after = ''] = sides.map(textOf)
    if (fault) miss({ file, kind }, fault)
    else if (before !== after || path !== previousPath)
      edits.push({ kind, path, previousPath, isDeleted: status === 'deleted', before, after })
  }
  for (const one of surplus) miss(one, `more than ${LIMITS.checkFiles} test, workflow and settings files changed`)

  const isLost = (kind: FileKind): boolean =>
    unseen.has(kind) ||
    edits.some((edit) => edit.kind === kind && !edit.isDeleted && unread.some(({ path }) => path === edit.path))
  return {
    files: changes.files,
    base: changes.before,
    edits,
    unread,
    seesAll: (...kinds) => changes.isComplete && !kinds.some(isLost),
    async textsOf(paths): Promise<Map<string, string>> {
      const blobs = paths.length ? await changes.after.read([...new Set(paths)], LIMITS.fileBytes) : []
      return new Map([...blobs].map(([path, blob]) => [path, textOf(blob)]))
    }
  }
}
