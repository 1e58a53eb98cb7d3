import { normalised, type Edit } from '../edit.js'
import { LIMITS } from '../limits.js'
import { piecesOf, withoutComments, type Pieces } from './pieces.js'
import { grammarOf, type Grammar } from '../paths.js'
import { Remembered } from '../collections.js'
import { LANGUAGES, withParsed } from './parse.js'
import { outlineOf, type Outline, type Unit } from './outline.js'
import { cutsIn, restored, without } from './unchanged.js'

/** A test file on both sides of the change. */
export interface TestFile {
  readonly edit: Edit
  readonly before: Outline
  readonly after: Outline
}

/** A unit, and the file that it is in. */
export interface Located {
  readonly file: TestFile
  readonly unit: Unit
}

interface Side {
  readonly grammar: Grammar
  readonly pieces: Pieces
  readonly outline: Outline
}

const remembered = new Remembered<Side>()

/** `known` are the pieces of another version of the file, which spare most of the parsing. */
export async function readPieces(grammar: Grammar, text: string, known?: Pieces): Promise<Pieces> {
  const source = LANGUAGES[grammar].prepare?.(text) ?? text
  const cuts = known ? cutsIn(source, known) : []
  const rest = await withParsed(grammar, without(cuts, source), piecesOf)
  if (!known || !cuts.length) return rest
  return restored(rest, cuts, source, known) ?? withParsed(grammar, source, piecesOf)
}

async function readSide(grammar: Grammar, text: string, other?: Side): Promise<Side> {
  const known = remembered.get(text)
  if (known?.grammar === grammar) return known
  const pieces = await readPieces(grammar, text, other?.grammar === grammar ? other.pieces : undefined)
  return remembered.keep(text, { grammar, pieces, outline: outlineOf(pieces, LANGUAGES[grammar]) })
}

export const readOutline = async (grammar: Grammar, text: string): Promise<Outline> =>
  (await readSide(grammar, text)).outline

/** Nothing if neither of its names is in a known language. */
export async function readTestFile(edit: Edit): Promise<TestFile | undefined> {
  const grammar = grammarOf(edit.path) ?? grammarOf(edit.previousPath)
  if (!grammar) return undefined
  const after = await readSide(grammar, edit.after)
  const before = await readSide(grammarOf(edit.previousPath) ?? grammar, edit.before, after)
  return { edit, before: before.outline, after: after.outline }
}

/** Whether the runner counted it, even if it checks nothing. */
export function isExecuted({ skip, cutOff }: Unit): boolean {
  return !skip && !cutOff
}

export function runs({ skip, cutOff, isHollow }: Unit): boolean {
  return !skip && !cutOff && !isHollow
}

/** The unit and those around it, from the inside out. */
export function lineage(unit: Unit): Unit[] {
  return unit.parent ? [unit, ...lineage(unit.parent)] : [unit]
}

/** Whether a test file gained whole tests, and is otherwise as it was. Not so for a language that is not known. */
export async function onlyAddsTests(path: string, before: string, after: string): Promise<boolean> {
  const edit: Edit = {
    kind: 'test',
    path,
    previousPath: path,
    isDeleted: false,
    before: normalised(before),
    after: normalised(after)
  }
  const file = after.length > LIMITS.fileBytes ? undefined : await readTestFile(edit).catch(() => undefined)
  if (!file || file.after.hasError) return false
  const known = new Set(file.before.units.map(({ title }) => title))
  const added = file.after.units.filter(
    ({ kind, title, focus }) => /test|suite/.test(kind) && !known.has(title) && !focus
  )
  const linesOf = (code: string): string => code.replace(/[\s;]*\n(?:[ \t;]*\n)*/g, '\n').trim()
  return linesOf(withoutComments(file.after.code, added)) === linesOf(file.before.code)
}
