import { Unavailable } from '../unavailable.js'
import { readBlobs, type Blob } from './changed-files.js'
import type { Git } from './git.js'
import { records } from './output.js'

export const MISSING: Blob = { unread: 'the clone lacks its content' }

/** Like `readBlobs`, where there is no API to fall back on: a blob that the clone lacks is unread, and the rest are read. */
export async function readStoredBlobs(
  git: Git,
  ids: readonly string[],
  limitBytes: number
): Promise<Map<string, Blob>> {
  try {
    return await readBlobs(git, ids, limitBytes)
  } catch (error) {
    if (!(error instanceof Unavailable && error.why.kind === 'history')) throw error
    const input = ids.map((id) => `${id}\n`).join('')
    const answers = await git.read(['cat-file', '--batch-check'], (output) => records(output, '\n'), { input })
    const missing = new Set(ids.filter((_, index) => answers[index]?.endsWith(' missing')))
    const stored = ids.filter((id) => !missing.has(id))
    const blobs = await readBlobs(git, stored, limitBytes)
    for (const id of missing) blobs.set(id, MISSING)
    return blobs
  }
}
