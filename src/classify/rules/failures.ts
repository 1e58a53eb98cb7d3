import type { AgentLog } from '../../contract/evidence.js'
import { finding } from '../../contract/finding.js'
import { code, count, few, say, type Message } from '../../contract/message.js'
import type { Facts, Rule } from '../facts.js'

const ENDINGS = new Map([
  ['error_max_turns', 'ran out of turns'],
  ['error_max_budget_usd', 'ran out of budget'],
  ['error_during_execution', 'crashed while working'],
  ['no_reason', 'ended on a step without a reason']
])

export function howTheAgentEnded({ agent, ending, subtype, turns }: AgentLog): Message {
  if (ending === 'no_file') return say`The agent left no execution log, so it was skipped or never started.`
  if (ending === 'no_result') return say`The agent's log has no readable final result, so it was probably cut short.`
  if (ending === 'unknown_format')
    return say`The agent's log is in an unknown format: it is not the JSON of Claude Code, Codex, Gemini CLI, Copilot CLI or opencode.`
  const how = ENDINGS.get(subtype ?? '') ?? (ending === 'success' ? 'finished' : 'stopped with an error')
  const detail = subtype && subtype !== 'success' ? say` (${code(subtype)})` : []
  return say`${agent ?? 'The agent'} ${how}${detail}.${turns === null ? '' : ` It took ${count(turns, 'turn')}.`}`
}

const agentError: Rule = ({ agent_outputs: { execution_log: log }, agentFailed }) => {
  if (!log.present || !agentFailed) return undefined
  const next =
    log.subtype === 'error_max_turns'
      ? say`Raise the agent's turn limit or narrow the task, and run it again.`
      : log.ending === 'unknown_format'
        ? say`Have the agent write its log as JSON, and pass that file.`
        : say`Read the agent step's log, remove the cause, and run it again.`
  return finding('agent_error', howTheAgentEnded(log), next)
}

const failedImplementation: Rule = ({ implementation }) => {
  if (implementation.completed !== 'failed') return undefined
  return finding(
    'implementation_failed',
    say`A step named in ${code('implementation_completed')} failed.`,
    say`Read that step's log, fix the cause, and run again.`
  )
}

export const failedTests: Rule = ({ failedTests: failed }) => {
  if (!failed.count) return undefined
  return finding(
    'tests_failed',
    say`${count(failed.count, 'test')} failed: ${few(failed, code, 5)}.`,
    say`Fix what the tests found, and run again.`
  )
}

const failedCommand: Rule = (facts) => {
  const { command } = facts.verification
  if (!command.present || command.result !== 'failed') return undefined
  const failure = finding(
    'verification_failed',
    say`The command that verifies the work ${command.ending ?? 'failed'}.`,
    say`Fix what it found, and run again.`
  )
  return { ...failure, title: say`the verify command failed`, output: command.output_end }
}

const failedVerification: Rule = ({ verification }) => {
  if (verification.completed !== 'failed') return undefined
  return finding(
    'verification_failed',
    say`A step named in ${code('verification_completed')} failed.`,
    say`Fix what that step found, and run again.`
  )
}

const failedJob: Rule = ({ stepFailed }, earlier) => {
  const isExplained = earlier.some((found) =>
    ['implementation_failed', 'tests_failed', 'verification_failed'].includes(found.code)
  )
  if (!stepFailed || isExplained) return undefined
  return finding('job_failed', say`An earlier step of this job failed.`, say`Fix the first red step, and run again.`)
}

function whatFailed({ finalizer_step_status: { detail } }: Facts): string {
  return detail ?? 'The reporting step failed'
}

const failedReportingOfUnprovenWork: Rule = (facts) => {
  if (!facts.reportingFailed || (facts.implemented && facts.verified)) return undefined
  return finding(
    'reporting_failed_unproven',
    say`${whatFailed(facts)}, and ${facts.implemented ? 'verification' : 'implementation'} is not proven either.`,
    say`Finish and verify the work, then run the reporting step again.`
  )
}

export const failedReporting: Rule = (facts) => {
  if (!facts.reportingFailed || !facts.implemented || !facts.verified) return undefined
  return finding(
    'reporting_failed',
    say`${whatFailed(facts)}. The work itself is implemented and verified.`,
    say`Re-run only the reporting step; the implementation is intact.`
  )
}

export const meddlingNarrator: Rule = ({ finalizer_step_status }) => {
  if (!finalizer_step_status.edited_checkout) return undefined
  return finding(
    'narrator_edited_checkout',
    say`${code('finalizer_command')} changed the checkout, so what it narrated is no longer what is there.`,
    say`Make the narrator read-only, and run again.`
  )
}

export const FAILED_WORK: readonly Rule[] = [
  agentError,
  failedImplementation,
  failedTests,
  failedCommand,
  failedVerification,
  failedJob,
  failedReportingOfUnprovenWork
]
