import { factsOf } from '../../classify/facts.js'
import { applyRules, type Rule } from '../../classify/rule.js'
import { uncommittedFiles, unfinishedOperation } from '../../classify/rules/checkout.js'
import { notPushed } from '../../classify/rules/delivery.js'
import { failedCommand } from '../../classify/rules/failures.js'
import { hollowSuccess } from '../../classify/rules/hollow.js'
import { loosenedChecks, weakenedChecks } from '../../classify/rules/weakened.js'
import { runVerifyCommand } from '../../collect/verify-command/run.js'
import type { VerifyCommand } from '../../contract/evidence.js'
import type { Finding } from '../../contract/finding.js'
import { plain } from '../../contract/message.js'
import { seal } from '../../contract/seal.js'
import { pathMatcher } from '../../inputs/globs.js'
import { agentFeedback } from '../../report/feedback.js'
import type { Call } from './call.js'
import { evidenceOf } from './evidence.js'
import { fingerprintOf } from './turn/snapshot.js'
import { readTurn, type Turn } from './turn/turn.js'

export interface Judgement {
  /** For the person. None if the turn passes. */
  readonly faults: readonly string[]
  /** For the agent. Empty if it could not cure the faults. */
  readonly feedback: string
  readonly warnings: readonly string[]
  /** The checkout's fingerprint, with whatever the verify command wrote. */
  readonly state: string
}

/** As in the gate, work is to be pushed only once nothing else is wrong with it. */
const unpushedWork: Rule = (facts, earlier) =>
  facts.changed && !facts.meetsRequirement && !earlier.length ? notPushed(facts) : undefined

const ALWAYS = [failedCommand, weakenedChecks]
const WITH_REQUIRE = [unfinishedOperation, uncommittedFiles, hollowSuccess, ...ALWAYS, unpushedWork]

function verify({ policy, session, folder, root }: Call, turn: Turn): Promise<VerifyCommand> | undefined {
  const { verify_command: command, planning_paths: plans } = policy.request.settings
  if (!command || turn.changed.every(pathMatcher(plans))) return undefined
  const cwd = root === turn.start.root ? folder : turn.start.root
  return runVerifyCommand(command, { ...session, cwd, limitMs: policy.verifyMs })
}

/** A command that hangs or floods would cost as much again on every try. */
const wasCutOff = (command: VerifyCommand | undefined): boolean =>
  command?.result === 'failed' && !command.ending?.startsWith('ended with')

const reasonOf = ({ reason }: Finding): string => plain(reason)

/** Applies those of the gate's rules that need no request. */
export async function judge(call: Call, asLeft: Turn): Promise<Judgement> {
  const command = await verify(call, asLeft)
  call.session.signal.throwIfAborted()
  const turn = command ? await readTurn(call, asLeft.start) : asLeft
  const evidence = seal(await evidenceOf(call.policy, turn, command), call.secrets)
  const facts = factsOf(evidence)
  const blockers = applyRules(call.policy.require ? WITH_REQUIRE : ALWAYS, facts)
  return {
    faults: blockers.map(reasonOf),
    feedback: wasCutOff(command) ? '' : agentFeedback(evidence, blockers),
    warnings: [loosenedChecks(facts, !blockers.length) ?? []].flat().map(reasonOf),
    state: fingerprintOf(turn.present)
  }
}
