import { Git } from '../../sources/git/git.js'
import { letGo, type Answer } from './answer.js'
import { SCOPES } from './arguments.js'
import type { Call } from './call.js'
import { readPresent, snapshotOf } from './turn/snapshot.js'

/** It prints nothing, since that could reach the model. */
export async function start({ notes, root, session }: Call): Promise<Answer> {
  notes.removeOld()
  // Gemini CLI and Copilot CLI begin a new turn after each block, which must not forgive what was blocked.
  if (notes.hasOutstandingBlock() && notes.start()) return letGo()
  // First, so that a failure cannot leave the last turn's note to be taken for this one's.
  notes.forget('start', ...SCOPES)
  if (root) notes.keepStart(snapshotOf(await readPresent(new Git(root, session))))
  return letGo()
}
