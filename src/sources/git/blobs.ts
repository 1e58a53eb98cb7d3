import { createHash } from 'node:crypto'
import type { Blob } from '../../contract/work.js'
import { sizeName, tooLarge } from '../files.js'
import { Unavailable } from '../unavailable.js'
import type { Git } from './git.js'
import { each, records } from './output.js'

/** Leaves room below the limit on one command's output. */
const BATCH_BYTES = 64 * 2 ** 20

export const MISSING: Blob = { unread: 'the clone lacks its content' }
export const NO_ROOM: Blob = { unread: `it lies past the first ${sizeName(BATCH_BYTES)}` }

/** The id that git gives these bytes, in the format of another id. */
export function blobIdOf(bytes: Buffer, like: string): string {
  const hash = createHash(like.length === 64 ? 'sha256' : 'sha1')
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

/** Null for a blob that is missing. */
function blobSizes(git: Git, ids: readonly string[]): Promise<(number | null)[]> {
  const parse = (output: string): (number | null)[] | undefined => {
    const sizes = each(records(output, '\n'), (line) => /^\w+ (?:blob (\d+)|missing)$/.exec(line) ?? undefined)
    return sizes?.length === ids.length ? sizes.map(([, size]) => (size ? Number(size) : null)) : undefined
  }
  return git.read(['cat-file', '--batch-check'], parse, { input: `${ids.join('\n')}\n` })
}

/** In two processes, however many there are. The smallest come first, so that large ones crowd none of them out. */
export async function readBlobs(git: Git, ids: readonly string[], limitBytes: number): Promise<Map<string, Blob>> {
  const blobs = new Map<string, Blob>()
  const unique = [...new Set(ids)]
  const sizes = unique.length ? await blobSizes(git, unique) : []
  const all = unique.map((id, index) => ({ id, size: sizes[index] ?? -1 })).sort((one, other) => one.size - other.size)
  const wanted: typeof all = []
  let roomBytes = BATCH_BYTES
  for (const { id, size } of all) {
    if (size < 0 || size > limitBytes) blobs.set(id, size < 0 ? MISSING : tooLarge(limitBytes))
    else if ((roomBytes -= size) < 0) blobs.set(id, NO_ROOM)
    else wanted.push({ id, size })
  }
  if (!wanted.length) return blobs

  const output = await git.bytes(['cat-file', '--batch'], { input: wanted.map(({ id }) => `${id}\n`).join('') })
  let end = -1
  for (const { id, size } of wanted) {
    const start = end + 1 + `${id} blob ${size}\n`.length
    end = start + size
    blobs.set(id, output.subarray(start, end))
  }
  if (output.length !== end + 1) throw new Unavailable('git', 'git cat-file was cut short')
  return blobs
}
