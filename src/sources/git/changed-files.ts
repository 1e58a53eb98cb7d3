import type { Contents } from '../../contract/changed-files.js'
import { sizeName, textOf } from '../files.js'
import { Unavailable } from '../unavailable.js'
import type { Git } from './git.js'
import { each, records } from './output.js'

/** Leaves room below the limit on one command's output. */
const BATCH_BYTES = 64 * 2 ** 20

/** A blob's text, or why it was not read. */
export type Blob = string | { readonly unread: string }

function blobSizes(git: Git, ids: readonly string[]): Promise<number[]> {
  const parse = (output: string): number[] | undefined => {
    const sizes = each(records(output, '\n'), (line) => /^\w+ (?:blob (\d+)|missing)$/.exec(line) ?? undefined)
    if (sizes?.some(([, size]) => !size)) throw new Unavailable('history', 'the clone lacks the content of a file')
    return sizes?.length === ids.length ? sizes.map(([, size]) => Number(size)) : undefined
  }
  return git.read(['cat-file', '--batch-check'], parse, { input: `${ids.join('\n')}\n` })
}

/** In two processes, however many there are. */
export async function readBlobs(git: Git, ids: readonly string[], limitBytes: number): Promise<Map<string, Blob>> {
  const blobs = new Map<string, Blob>()
  const unique = [...new Set(ids)]
  const sizes = unique.length ? await blobSizes(git, unique) : []
  const wanted: [id: string, size: number][] = []
  let roomBytes = BATCH_BYTES
  for (const [index, id] of unique.entries()) {
    const size = sizes[index] ?? 0
    if (size > limitBytes) blobs.set(id, { unread: `it is larger than ${sizeName(limitBytes)}` })
    else if ((roomBytes -= size) < 0) blobs.set(id, { unread: `it lies past the first ${sizeName(BATCH_BYTES)}` })
    else wanted.push([id, size])
  }
  if (!wanted.length) return blobs

  const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(([id]) => `${id}\n`).join('') })
  let end = -1
  for (const [id, size] of wanted) {
    const start = end + 1 + `${id} blob ${size}\n`.length
    end = start + size
    blobs.set(id, textOf(output.subarray(start, end)))
  }
  if (output.length !== end + 1) throw new Unavailable('git', 'git cat-file was cut short')
  return blobs
}

export function bothSides(before: Blob = '', after: Blob = ''): Contents {
  if (typeof before !== 'string') return before
  return typeof after === 'string' ? { before, after } : after
}
