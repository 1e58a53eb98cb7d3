import type { Weakening } from '../contract/weakening.js'
import type { Diff } from '../contract/work.js'
import { findConflictMarkers } from './conflict-markers.js'
import type { Unread } from './edit.js'
import { compared, together } from './limits.js'
import { holdsSettings } from './paths.js'
import { readEdits, type Edits } from './read.js'

export interface Weakenings {
  readonly findings: Weakening[]
  /** Test, workflow and settings files that were past a limit or could not be read. */
  readonly unread: Unread[]
}

const NOTHING: Weakenings = { findings: [], unread: [] }
const RUST_TEST = /#\[\s*[\w:]*(?:test|quickcheck)|^[ \t]*\w*test\w*!/m

async function inTests(changes: Diff, { edits, unseen }: Edits): Promise<Weakenings> {
  const tests = edits.filter(
    ({ kind, before, after }) =>
      kind === 'test' || (kind === 'inline' && [before, after].some((s) => RUST_TEST.test(s)))
  )
  if (!tests.length) return NOTHING
  const { findInTests } = await import('./tests/find.js')
  const seesAll = changes.isComplete && !unseen.has('test') && !unseen.has('inline')
  return findInTests(tests, { files: changes.files, edits, seesAll })
}

async function inSettings(changes: Diff, { edits, unseen }: Edits): Promise<Weakenings> {
  const settings = edits.filter(({ path, previousPath }) => holdsSettings(path) || holdsSettings(previousPath))
  if (!settings.length) return NOTHING
  const { findInSettings } = await import('./settings/find.js')
  return findInSettings(settings, changes.isComplete && !unseen.has('workflow') && !unseen.has('settings'))
}

function inAnyFile({ edits }: Edits): Weakenings {
  const marked = edits.filter(({ before, after }) => [before, after].some((side) => side.includes('<'.repeat(7))))
  return compared(marked, () => ({ findings: findConflictMarkers(marked), unread: [] }))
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
  const reading = await readEdits(changes)
  const { findings, unread } = together([
    await inTests(changes, reading),
    await inSettings(changes, reading),
    inAnyFile(reading)
  ])
  const onceEach = [...new Map([...reading.unread, ...unread].map((one) => [one.path, one])).values()]
  return { findings: findings.sort(inOrder), unread: onceEach.sort((one, other) => compare(one.path, other.path)) }
}
