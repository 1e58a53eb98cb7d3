import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { isDiskFault, messageOf, Unavailable } from './unavailable.js'

/** A place for what git insists on writing, outside the repository. A full or missing temporary folder is a cause, not a crash. */
export async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  let folder: string | undefined
  try {
    folder = await mkdtemp(join(tmpdir(), 'proof-of-done-'))
    return await use(folder)
  } catch (error) {
    const detail = `the temporary folder cannot be written: ${messageOf(error)}`
    throw isDiskFault(error) ? new Unavailable('git', detail, { subkind: 'temporary_folder' }) : error
  } finally {
    if (folder) await rm(folder, { recursive: true, force: true }).catch(() => undefined)
  }
}
