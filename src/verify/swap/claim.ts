import { existsSync, mkdirSync, readdirSync, rmdirSync, rmSync, utimes, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readText, statsOf } from '../../sources/files.js'
import { proofUnderWay, thisProcess, type ProofFolder } from '../../sources/git/proof-folder.js'
import { isEmptyFolder } from './disk.js'

const HEARTBEAT_MS = 5000
/** Git writes an index into its lock, so this text shows that a lock is a proof's. */
const LOCK_TEXT = 'Proof of Done holds this lock. If no proof is running, run "proof-of-done restore".\n'

/** Whole or not at all, even on a full disk. False if the file exists. */
function createAlone(path: string, text: string): boolean {
  try {
    writeFileSync(path, text, { flag: 'wx' })
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false
    if (statsOf(path)?.size === 0) rmSync(path)
    throw error
  }
}

/** So that nobody commits swapped files. False if somebody else holds the lock. */
export const lockIndex = ({ indexLock }: ProofFolder): boolean => createAlone(indexLock, LOCK_TEXT)

export function unlockIndex({ indexLock }: ProofFolder): void {
  const lock = readText(indexLock, LOCK_TEXT.length)
  if ('text' in lock && lock.text === LOCK_TEXT) rmSync(indexLock)
}

/** Gives up a claim, and removes the proof's folder unless it holds a journal or kept files. */
export function releaseClaim(folder: ProofFolder): void {
  if (existsSync(folder.journal)) return rmSync(folder.claim, { force: true })
  for (const name of readdirSync(folder.path).filter((one) => one !== 'kept'))
    rmSync(join(folder.path, name), { recursive: true, force: true })
  if (isEmptyFolder(folder.path)) rmdirSync(folder.path)
}

/** Makes this process the only one that may swap files in the checkout. Returns how to end that. */
export function claimCheckout(folder: ProofFolder): () => void {
  mkdirSync(folder.path, { recursive: true })
  if (!createAlone(folder.claim, JSON.stringify(thisProcess()))) throw proofUnderWay()
  const beat = setInterval(() => utimes(folder.claim, new Date(), new Date(), () => undefined), HEARTBEAT_MS).unref()
  return () => {
    clearInterval(beat)
    releaseClaim(folder)
  }
}
