import type { ChangedFile } from '../contract/change.js'
import type { Tree } from '../contract/work.js'
import type { FileKind } from './paths.js'

/** Both sides of a changed file, without a byte order mark and with plain line ends. An absent side is empty. */
export interface Edit {
  readonly kind: FileKind
  readonly path: string
  readonly previousPath: string
  readonly isDeleted: boolean
  readonly before: string
  readonly after: string
}

export interface Unread {
  readonly path: string
  readonly why: string
}

/** What a reader made of each side of a file. */
export interface Sides<T> {
  readonly edit: Edit
  readonly before: T
  readonly after: T
}

/** A change under search. Each search adds the files that it could not read to `unread`. */
export interface Search {
  readonly files: readonly ChangedFile[]
  readonly base: Tree
  readonly edits: readonly Edit[]
  readonly unread: Unread[]
  /** Whether every file of these kinds was read, so that what is gone cannot have moved out of sight. */
  readonly seesAll: (...kinds: FileKind[]) => boolean
  /** The present text of those of these files that exist, changed or not. */
  readonly textsOf: (paths: readonly string[]) => Promise<Map<string, string>>
}

const LONGEST_NAME = 200

export function normalised(text: string): string {
  // To a grammar, a NUL ends the file.
  const plain = text.replace(/^\ufeff/, '').replaceAll('\0', '\ufffd')
  return plain.includes('\r') ? plain.replace(/\r\n?/g, '\n') : plain
}

/** Gives the line, from 1, of any offset in the text. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0]
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1)
  return (offset) => {
    let [low, high] = [0, starts.length]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if ((starts[middle] ?? 0) <= offset) low = middle
      else high = middle
    }
    return low + 1
  }
}

/** The nearest line that the text has, for something that is no longer in it. */
export function lineWithin(text: string, line: number): number {
  return Math.min(line, text.trimEnd().split('\n').length)
}

/** Spaces in its place, so that every offset and line stays what it was. */
export function blanked(text: string): string {
  return text.replace(/[^\n]+/g, (line) => ' '.repeat(line.length))
}

/** Without what formatters disagree on, so that reformatted code compares as equal. */
export function squeezed(code: string): string {
  return code.replace(/[\s;,]+/g, '').replace(/['`]/g, '"')
}

export function quoted(name: string): string {
  return `"${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name}"`
}

/** The same for a changed file. One that was deleted keeps its old lines. */
export const lineIn = ({ after, isDeleted }: Edit, line: number): number => (isDeleted ? line : lineWithin(after, line))
