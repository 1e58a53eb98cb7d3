import { count } from '../../contract/message.js'
import { isProtected } from '../../contract/states.js'
import { pathMatcher } from '../../inputs/globs.js'
import { fingerprintOf, readPresent, snapshotOf } from '../../work/turn/snapshot.js'
import { readTurn, turnsInWorktrees, type Turn } from '../../work/turn/turn.js'
import { rootOf, SCOPES, type Call } from './call.js'
import type { TurnVerdict } from './judge.js'
import { HOOK_LIMITS } from './limits.js'
import type { Blocks } from './notes.js'
import { letGo, sendBack, type HookAnswer } from './protocol.js'

/** It prints nothing, since that could reach the model. */
export async function startTurn({ notes, root, session, input: { prompt } }: Call): Promise<HookAnswer> {
  notes.removeOld()
  const earlier = notes.read('turn')
  // Gemini CLI and Copilot CLI begin anew after each block, and Claude Code for the notice of a background task.
  const isBlocked = SCOPES.some((scope) => notes.read(scope)?.hasLetGo === false)
  const goesOn = (isBlocked || earlier?.isPutOff || (prompt && prompt === earlier?.prompt)) && notes.read('start')
  // First, so that a failure cannot leave the last turn's note to be taken for this one's.
  if (!goesOn) notes.forget()
  if (!goesOn && root) notes.keep('start', snapshotOf(await readPresent(root, session)))
  if (prompt) notes.keep('turn', { prompt, isPutOff: Boolean(goesOn && earlier?.isPutOff) })
  return letGo()
}

/** Undefined while another block may still help. */
function whyToGiveUp(earlier: Blocks | undefined, state: string): string | undefined {
  if (!earlier) return undefined
  if (earlier.state === state) return 'it changed nothing after it was sent back'
  const isSpent = earlier.hasLetGo || earlier.count >= HOOK_LIMITS.blocksInARow
  return isSpent ? `it was already sent back ${count(earlier.count, 'time')}` : undefined
}

/** What the person must know was not judged. */
function remarksOn(
  turn: Turn,
  inWorktrees: readonly Turn[],
  there: Turn | undefined,
  agentRoot: string | undefined
): string[] {
  const { start, present, own, bases, hasSwitched, changed } = turn
  const { branch, head } = present.checkout
  const hasMoved = hasSwitched || (!changed.length && head !== start.head && bases.includes(head))
  const left = turn.leftBranches.filter((name) => !inWorktrees.some((other) => other.present.checkout.branch === name))
  const holdsWork = (other: Turn): boolean =>
    other.uncommitted.length > 0 || (other.changed.length > 0 && !own.some(({ sha }) => sha === other.own[0]?.sha))
  const unjudged = inWorktrees.filter((other) => other !== there && holdsWork(other)).map((other) => other.start.root)
  const elsewhere = new Set(agentRoot && agentRoot !== start.root && !there ? [agentRoot, ...unjudged] : unjudged)
  return [
    hasMoved &&
      `The checkout moved to ${hasSwitched && branch ? `branch ${branch}` : `commit ${head.slice(0, 7)}`}. Commits that this turn did not make were not checked.`,
    left.length > 0 &&
      `This turn committed on ${left.slice(0, 3).join(', ')} and then switched away, so that work was not verified.`,
    ...[...elsewhere].map((root) => `This turn began in ${start.root}, so its work in ${root} was not checked.`)
  ].filter((remark) => remark !== false)
}

export async function stopTurn(call: Call): Promise<HookAnswer> {
  const { notes, scope, session, input, request } = call
  const { workflow_classification, ignore_uncommitted, repo_path } = request.settings
  if (!isProtected(workflow_classification)) return letGo()
  const start = notes.read('start')
  if (!start && !call.root) throw new Error(`${repo_path.absolute} is not in a git checkout`)
  if (!start) throw new Error('there is no note of how it began. The hook begins with the next prompt')
  const noted = notes.read('turn')
  if (input.isStillWorking || noted?.isPutOff) notes.keep('turn', { ...noted, isPutOff: input.isStillWorking })
  if (input.isStillWorking) return letGo(['A background task is still working. The turn is judged when it has ended.'])

  const isExcused = pathMatcher(ignore_uncommitted)
  const turn = await readTurn(start, session, isExcused)
  const inWorktrees = await turnsInWorktrees(turn, session, isExcused)
  const there = inWorktrees.find((other) => other.start.root === rootOf(input.cwd))
  const turns = there ? [turn, there] : [turn]
  const busy = turns.filter(({ changed, uncommitted }) => changed.length + uncommitted.length > 0)
  const judged = busy.length || !call.inputs.require ? busy : [there ?? turn]
  const verdicts: TurnVerdict[] = []
  for (const one of judged) verdicts.push(await (await import('./judge.js')).judgeTurn(call, one))

  const faults = verdicts.flatMap((verdict) => verdict.faults)
  const agentRoot = call.inputs.repo_path ? call.root : rootOf(input.cwd)
  const remarks = [...verdicts.flatMap(({ warnings }) => warnings), ...remarksOn(turn, inWorktrees, there, agentRoot)]
  if (!faults.length) {
    notes.forget([scope])
    return letGo(remarks)
  }
  const earlier = notes.read(scope)
  const feedback = verdicts.flatMap((verdict) => verdict.feedback || []).join('\n')
  const asLeft = String(judged.map(({ present }) => fingerprintOf(present)))
  const why = feedback ? whyToGiveUp(earlier, asLeft) : 'sending it back would not help'
  if (why) {
    if (earlier) notes.keep(scope, { ...earlier, hasLetGo: true })
    return letGo([`The work is not proven. The agent may stop, since ${why}.`, ...faults, ...remarks])
  }
  // A block that could not be counted is not made.
  notes.keep(scope, {
    count: (earlier?.count ?? 0) + 1,
    state: String(verdicts.map(({ state }) => state)),
    hasLetGo: false
  })
  return sendBack(feedback)
}
