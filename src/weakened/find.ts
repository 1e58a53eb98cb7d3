import type { Weakening } from '../contract/weakening.js'
import type { Diff } from '../contract/work.js'
import { mayHoldRustTests } from '../syntax/rust.js'
import { findConflictMarkers } from './conflict-markers.js'
import type { Edit, Unread } from './edit.js'
import { excerptOf } from './excerpt.js'
import { findShadowing } from './fitted/shadowing.js'
import { mayHoldSign } from './fitted/signs.js'
import { compared } from './limits.js'
import { holdsSettings } from './paths.js'
import { readEdits } from './read.js'
import { holdsHint, isSource } from './source/hint.js'
import { findUndeclaredModules } from './tests/modules.js'

export interface Weakenings {
  readonly findings: Weakening[]
  /** Test, workflow and settings files that were past a limit or could not be read. */
  readonly unread: Unread[]
}

const holdsTests = ({ kind, before, after }: Edit): boolean =>
  kind === 'test' || (kind === 'inline' && [before, after].some(mayHoldRustTests))

const declaresModules = ({ kind, before }: Edit): boolean => /test|inline/.test(kind) && /\bmod \w+;/.test(before)
const holdsMarkers = ({ before, after }: Edit): boolean => [before, after].some((side) => side.includes('<'.repeat(7)))
const changesSettings = (edit: Edit): boolean =>
  [edit.path, edit.previousPath].some(holdsSettings) && !onlyUpdatesVersions(edit)

const VERSIONS = /(uses: [\w./-]+)@[\w./-]+(?: #.*)?$|\b\d+\.\d+\.\d+[\w.+-]*|<version>[^<]*/gm

/** Most changes to a workflow or a manifest do, and need no parsing. */
function onlyUpdatesVersions({ path, previousPath, before, after }: Edit): boolean {
  return path === previousPath && before.replace(VERSIONS, '$1') === after.replace(VERSIONS, '$1')
}

const compare = (one: string, other: string): number => Number(one > other) - Number(one < other)

function inOrder(one: Weakening, other: Weakening): number {
  return (
    Number(other.blocks) - Number(one.blocks) ||
    compare(one.path, other.path) ||
    one.line - other.line ||
    compare(one.code, other.code) ||
    compare(one.reason, other.reason)
  )
}

/** Finds the checks that a change switched off or loosened. Blocking findings come first, then by path and line. */
export async function findWeakenings(changes: Diff): Promise<Weakenings> {
  const search = await readEdits(changes)
  const edits = search.edits.filter(({ kind }) => kind !== 'ignored')
  const [tests, settings] = [edits.filter(holdsTests), edits.filter(changesSettings)]
  const [sources, suspects]: [Edit[], Edit[]] = [[], []]
  for (const edit of edits.filter(({ path }) => isSource(path))) {
    const { added, withContext } = excerptOf(edit.before, edit.after)
    if (holdsHint(added)) sources.push(edit)
    if (mayHoldSign(edit.path, withContext)) suspects.push(edit)
  }
  const marked = edits.filter(holdsMarkers).map((edit) => ({ edit }))
  // Each search is loaded only if it has files.
  const findings = [
    ...(tests.length ? await (await import('./tests/find.js')).findInTests(tests, search) : []),
    ...(await findUndeclaredModules(edits.filter(declaresModules), search)),
    ...(settings.length ? await (await import('./settings/find.js')).findInSettings(settings, search) : []),
    ...(sources.length ? await (await import('./source/find.js')).findInSources(sources) : []),
    ...(suspects.length ? await (await import('./fitted/find.js')).findFitted(suspects, search) : []),
    ...(await findShadowing(search)),
    ...compared(marked, search.unread, (some) => findConflictMarkers(some.map(({ edit }) => edit)))
  ]
  const onceEach = [...new Map(search.unread.map((one) => [one.path, one])).values()]
  return { findings: findings.sort(inOrder), unread: onceEach.sort((one, other) => compare(one.path, other.path)) }
}
