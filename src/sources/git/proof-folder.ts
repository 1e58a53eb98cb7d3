import { existsSync, readFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import * as z from 'zod'
import { parseJson } from '../../inputs/values.js'
import { modifiedAt, readText } from '../files.js'
import { Unavailable } from '../unavailable.js'
import { gitFolderOf } from '../git-folders.js'

/** A proof touches its claim far more often than this. */
const SILENT_MS = 60_000

const ownerSchema = z.object({ pid: z.int().positive(), host: z.string(), born: z.string().optional() })
export type ProofOwner = z.output<typeof ownerSchema>

/** Where a proof keeps what it needs to put the checkout back. Each worktree has its own. */
export interface ProofFolder {
  readonly path: string
  /** It says which process has the checkout. */
  readonly claim: string
  /** It exists for as long as files may be swapped. */
  readonly journal: string
  readonly indexLock: string
}

export function proofFolderOf(root: string): ProofFolder {
  const gitFolder = gitFolderOf(root)
  const path = join(gitFolder, 'proof-of-done')
  return {
    path,
    claim: join(path, 'owner.json'),
    journal: join(path, 'journal.json'),
    indexLock: join(gitFolder, 'index.lock')
  }
}

/** When a process began, which tells it from a later one with its id. Only Linux says, and not for one that has died. */
function birthOf(pid: number): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ')
    return state === 'Z' ? undefined : fields[18]
  } catch {
    return undefined
  }
}

export const thisProcess = (): ProofOwner => ({ pid: process.pid, host: hostname(), born: birthOf(process.pid) })

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Who has the checkout. A process that cannot be seen from here, as in another container, goes by its last sign of life. */
export function claimOn({ claim }: ProofFolder): 'none' | 'ours' | 'alive' | 'dead' {
  const touched = modifiedAt(claim)
  if (touched === undefined) return 'none'
  const file = readText(claim, 2 ** 16)
  const owner = 'text' in file ? ownerSchema.safeParse(parseJson(file.text)).data : undefined
  const isRecent = Date.now() - touched < SILENT_MS
  if (owner?.host !== hostname()) return isRecent ? 'alive' : 'dead'
  const isAlive = owner.born ? birthOf(owner.pid) === owner.born : isRecent && isRunning(owner.pid)
  return !isAlive ? 'dead' : owner.pid === process.pid ? 'ours' : 'alive'
}

export const proofUnderWay = (): Unavailable =>
  new Unavailable('git', 'another proof is under way in this checkout', { subkind: 'proof_under_way' })

/** For those who only read: what lies in a checkout during a proof, or after one was killed, is not the work. */
export function refuseIfSwapped(root: string): void {
  const folder = proofFolderOf(root)
  if (!existsSync(folder.journal)) return
  if (claimOn(folder) === 'alive') throw proofUnderWay()
  const detail = 'a proof was killed with files swapped, and "proof-of-done restore" puts them back'
  throw new Unavailable('git', detail, { subkind: 'not_restored' })
}
