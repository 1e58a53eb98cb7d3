import type { Edit } from '../edit.js'
import type { Grammar } from '../paths.js'
import { outlineOf, type Outline, type Unit } from './outline.js'
import { withParsed } from './parse.js'

const REMEMBERED_CHARACTERS = 8 * 2 ** 20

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

// In a history, the new side of one commit is the old side of a later one.
const remembered = new Map<string, Outline>()
let rememberedCharacters = 0

export async function readOutline(grammar: Grammar, text: string): Promise<Outline> {
  const key = `${grammar}:${text}`
  const known = remembered.get(key)
  if (known) return known
  const outline = await withParsed(grammar, text, outlineOf)
  remembered.set(key, outline)
  rememberedCharacters += key.length
  for (const oldest of remembered.keys()) {
    if (rememberedCharacters <= REMEMBERED_CHARACTERS) break
    remembered.delete(oldest)
    rememberedCharacters -= oldest.length
  }
  return outline
}

export function runs({ skip, cutOff, isHollow }: Unit): boolean {
  return !skip && !cutOff && !isHollow
}

/** The unit and those around it, from the inside out. */
export function lineage(unit: Unit): Unit[] {
  return unit.parent ? [unit, ...lineage(unit.parent)] : [unit]
}
