import type { Edit } from './edit.js'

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
