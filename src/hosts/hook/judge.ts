import { realpathSync } from 'node:fs'
import { join, relative } from 'node:path'
import { classifyTurn } from '../../classify/classify.js'
import { evidenceOfTurn } from '../../collect/turn.js'
import { NOT_RUN, type VerifyCommand } from '../../contract/evidence.js'
import { plain } from '../../contract/message.js'
import { redactAndBound } from '../../contract/redact.js'
import { pathMatcher } from '../../inputs/globs.js'
import { agentFeedback } from '../../report/feedback.js'
import { runVerifyCommand } from '../../verify/command/run.js'
import { fingerprintOf } from '../../work/turn/snapshot.js'
import { contentIdOf, readTurn, type Turn } from '../../work/turn/turn.js'
import type { Call } from './call.js'

export interface TurnVerdict {
  /** For the person. None if the turn passes. */
  readonly faults: readonly string[]
  /** For the agent. Empty if it could not cure the faults. */
  readonly feedback: string
  readonly warnings: readonly string[]
  /** The checkout's fingerprint, with whatever the verify command wrote. */
  readonly state: string
}

/** A command that hung or flooded would cost as much again on the same content. */
async function verify({ request, session, root, notes, scope }: Call, turn: Turn): Promise<VerifyCommand> {
  const { verify_command: script, verify_timeout: limitMs = 0, planning_paths: plans, repo_path } = request.settings
  if (!script || turn.changed.every(pathMatcher(plans))) return NOT_RUN
  const slow = notes.read(`slow-${scope}`)
  const contentNow = async (): Promise<string> => `${script} ${limitMs} ${await contentIdOf(turn)}`
  if (slow && slow.content === (await contentNow())) return slow.command
  const cwd = join(turn.start.root, root ? relative(root, realpathSync.native(repo_path.absolute)) : '')
  const { command } = await runVerifyCommand(script, { ...session, cwd, limitMs })
  session.signal.throwIfAborted()
  if (command.cut_off) notes.keep(`slow-${scope}`, { content: await contentNow(), command })
  return command
}

export async function judgeTurn(call: Call, asLeft: Turn): Promise<TurnVerdict> {
  const { request, session, inputs, secrets } = call
  const hasRequire = inputs.require !== undefined
  const command = await verify(call, asLeft)
  const isExcused = pathMatcher(request.settings.ignore_uncommitted)
  const turn = command === NOT_RUN ? asLeft : await readTurn(asLeft.start, session, isExcused)
  const evidence = redactAndBound(await evidenceOfTurn(turn, request, hasRequire, command), secrets)
  const { blockers, warnings } = classifyTurn(evidence, hasRequire)
  // The agent hears of all but a command that was cut off, which it could only wait for again.
  const curable = command.cut_off
    ? { ...evidence, verification: { ...evidence.verification, command: NOT_RUN } }
    : evidence
  return {
    faults: blockers.map(({ reason }) => plain(reason)),
    feedback: agentFeedback(curable, classifyTurn(curable, hasRequire).blockers),
    warnings: warnings.map(({ reason }) => plain(reason)),
    state: fingerprintOf(turn.present)
  }
}
