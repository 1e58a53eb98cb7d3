import { count } from '../../contract/message.js'
import { isProtected } from '../../contract/states.js'
import { letGo, sendBack, type Answer } from './answer.js'
import type { Call } from './call.js'
import { LIMITS } from './limits.js'
import type { Blocks } from './notes.js'
import type { Judgement } from './judge.js'
import { fingerprintOf } from './turn/snapshot.js'
import { readTurn, remarksOn } from './turn/turn.js'

const NOTHING_TO_JUDGE: Omit<Judgement, 'state'> = { faults: [], feedback: '', warnings: [] }

/** Undefined while another block may still help. */
function whyToGiveUp(earlier: Blocks | undefined, state: string): string | undefined {
  if (!earlier) return undefined
  if (earlier.state === state) return 'it changed nothing after it was sent back'
  const isSpent = earlier.hasLetGo || earlier.count >= LIMITS.blocksInARow
  return isSpent ? `it was already sent back ${count(earlier.count, 'time')}` : undefined
}

export async function stop(call: Call): Promise<Answer> {
  const { notes, policy, scope } = call
  if (!isProtected(policy.request.settings.workflow_classification)) return letGo()
  const start = notes.start()
  if (!start && !call.root) throw new Error(`${call.folder} is not in a git checkout`)
  if (!start) throw new Error('there is no note of how it began. The hook begins with the next prompt')

  const turn = await readTurn(call, start)
  const state = fingerprintOf(turn.present)
  const judgement =
    turn.changed.length || policy.require
      ? await (await import('./judge.js')).judge(call, turn)
      : { ...NOTHING_TO_JUDGE, state }
  const remarks = [...judgement.warnings, ...remarksOn(turn, call.root)]
  if (!judgement.faults.length) {
    notes.forget(scope)
    return letGo(remarks)
  }

  const earlier = notes.blocks(scope)
  const why = judgement.feedback ? whyToGiveUp(earlier, state) : 'sending it back would not help'
  if (why) {
    if (earlier) notes.keepBlocks(scope, { ...earlier, hasLetGo: true })
    return letGo([`The work is not proven. The agent may stop, since ${why}.`, ...judgement.faults, ...remarks])
  }
  // A block that could not be counted is not made.
  notes.keepBlocks(scope, { count: (earlier?.count ?? 0) + 1, state: judgement.state, hasLetGo: false })
  return sendBack(judgement.feedback)
}
