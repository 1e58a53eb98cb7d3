import type { Diff, Tree } from '../../src/contract/work.js'
import { findWeakenings } from '../../src/weakened/find.js'
import type { ChangedFile } from '../support/github-state.js'

/** Each path with its text before and after. An empty side is absent, and a file with equal sides only lies in the tree. */
export type Sides = Record<string, readonly [before: string, after: string]>

export const FIX: Sides = { 'src/cart.c': ['broken\n', 'mended\n'] }

/** `asked` records each call of `read`. */
export function changeOf(sides: Sides, more: Record<string, Partial<ChangedFile>> = {}): Diff & { asked: string[][] } {
  const all = Object.entries(sides).map(([path, [before, after]]): ChangedFile => ({
    path,
    status: !before ? 'added' : after ? 'modified' : 'deleted',
    ...more[path]
  }))
  const files = all.filter(({ path, previousPath }) => previousPath || sides[path][0] !== sides[path][1])
  const asked: string[][] = []
  const tree = (side: 0 | 1): Tree => {
    const pathOf = (file: ChangedFile) => (side ? file.path : (file.previousPath ?? file.path))
    const texts = new Map(all.map((file) => [pathOf(file), sides[file.path][side]]))
    const answers = (paths, answer) =>
      new Map(paths.filter((path) => texts.get(path)).map((path) => [path, answer(path)]))
    return {
      list: async (paths) => answers(paths, () => 'file'),
      async read(paths, limitBytes) {
        if (side && paths.length) asked.push([...paths])
        return answers(paths, (path) =>
          texts.get(path).length > limitBytes ? { unread: 'it is too large' } : Buffer.from(texts.get(path))
        )
      }
    }
  }
  return { files, isComplete: true, before: tree(0), after: tree(1), asked }
}

/** Each finding as "blocks test_skipped" or "warns test_loosened", and each file that was not read. */
export async function verdictOn(sides: Sides, more?: Record<string, Partial<ChangedFile>>): Promise<string> {
  const { findings, unread } = await findWeakenings(changeOf(sides, more))
  const said = findings.map(({ blocks, code }) => `${blocks ? 'blocks' : 'warns'} ${code}`)
  return [...said, ...unread.map(({ path }) => `unread ${path}`)].join(', ') || 'nothing'
}

export function replaced(text: string, from: string | RegExp, to: string): string {
  const result = text.replace(from, to)
  if (result === text) throw new Error(`The sample does not hold ${from}`)
  return result
}

/** What is done to the sample, the text that it replaces, and the text that it puts there. */
export type Situation = readonly [what: string, from: string | RegExp, to: string]

/** Rows for `test.each`, from situations that are listed under their verdict. */
export function editsOf(
  path: string,
  sample: string,
  byVerdict: Record<string, readonly Situation[]>
): [what: string, verdict: string, sides: Sides][] {
  return Object.entries(byVerdict).flatMap(([verdict, situations]) =>
    situations.map(([what, from, to]): [string, string, Sides] => [
      what,
      verdict,
      { [path]: [sample, replaced(sample, from, to)] }
    ])
  )
}

/** A file at a path, and the edits that can be made to it. */
export const fileAt = (path: string, text: string) => ({
  text,
  with: (from: string | RegExp, to: string): Sides => ({ [path]: [text, replaced(text, from, to)] }),
  plus: (more: string): Sides => ({ [path]: [text, text + more] }),
  movedTo: (other: string): Sides => ({ [path]: [text, ''], [other]: ['', text] }),
  unchanged: { [path]: [text, text] } as Sides
})

/** Rows for `test.each`, from changes that are named under their verdict. */
export const changesOf = (byVerdict: Record<string, Record<string, Sides>>) =>
  Object.entries(byVerdict).flatMap(([verdict, changes]) =>
    Object.entries(changes).map(([what, sides]): [string, string, Sides] => [what, verdict, { ...FIX, ...sides }])
  )
