import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { sample } from '../../contract/lists.js'
import { count, few, plain } from '../../contract/message.js'
import { Git, type GitSession } from '../../sources/git/git.js'
import { objectId } from '../../sources/git/output.js'
import { claimOn, proofFolderOf, proofUnderWay, type ProofFolder } from '../../sources/git/proof-folder.js'
import { isDiskFault, messageOf, Unavailable } from '../../sources/unavailable.js'
import { claimCheckout, releaseClaim, unlockIndex } from './claim.js'
import { Journal } from './journal.js'
import { KeptFiles } from './kept.js'
import { putBack } from './put-back.js'

export const BUILD_AGAIN = 'Build again before you use any build output, which may be of other code.'

/** The commit that HEAD is at. */
export const headOf = (git: Git): Promise<string> =>
  git.read(['rev-parse', 'HEAD'], (text) => objectId(text) ?? undefined)

/** Files must go back on a full disk too, where no claim can be written. */
function takeOver(folder: ProofFolder): () => void {
  rmSync(folder.claim, { force: true })
  try {
    return claimCheckout(folder)
  } catch (error) {
    if (!isDiskFault(error)) throw error
    return () => releaseClaim(folder)
  }
}

async function restoreFiles(git: Git, journal: Journal): Promise<string[]> {
  const record = journal.read()
  if (!record) return []
  const hasHeadMoved = (await headOf(git)) !== record.head
  const kept = new KeptFiles(join(journal.folder.path, 'kept'))
  const { files, faults } = putBack(git.root, journal, kept, () => hasHeadMoved)
  if (faults[0]) throw new Error(faults[0])
  journal.remove()
  const names = plain(few(sample(kept.paths), String, 10))
  const lines = hasHeadMoved
    ? [
        'A proof was killed, and HEAD has moved since, so nothing was put back. Check the new commits for swapped files.',
        kept.folder && `The originals of ${names} are kept in ${kept.folder}`
      ]
    : [
        `A proof was killed with files swapped. The checkout is restored: ${count(files, 'file')} went back.`,
        kept.folder && `What was written to ${names} since is kept in ${kept.folder}`
      ]
  return [...lines.filter((line) => line !== undefined), BUILD_AGAIN]
}

/** Clears up after a proof that was killed. Returns what to tell the person, which is nothing if none was. */
export async function restoreCheckout(root: string, session: GitSession): Promise<string[]> {
  const folder = proofFolderOf(root)
  const claim = claimOn(folder)
  if (claim === 'alive') throw proofUnderWay()
  if (claim === 'ours' || (claim === 'none' && !existsSync(folder.journal))) return []
  const release = takeOver(folder)
  try {
    const lines = await restoreFiles(new Git(root, session).uncancelled(), new Journal(folder))
    unlockIndex(folder)
    return lines
  } catch (error) {
    const detail = `the files that a proof swapped could not be put back: ${messageOf(error)}`
    throw new Unavailable('git', detail, { subkind: 'not_restored' })
  } finally {
    release()
  }
}
