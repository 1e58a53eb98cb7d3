import type { Problem, Reference } from '../../contract/evidence.js'
import { finding, type Ruling } from '../../contract/finding.js'
import { code, numbered, say } from '../../contract/message.js'
import { stateOf } from '../../contract/reasons.js'
import { isFailing, isProtected, isSuccess, type State } from '../../contract/states.js'
import { allowsNoOp, claimsNoOp, isNoOpState, standingReason } from '../claims.js'
import type { Facts, Rule } from '../facts.js'

function problemsOf(problems: readonly Problem[], state: State): Ruling[] {
  return problems
    .filter((problem) => stateOf(problem.code) === state)
    .map((problem) => finding(problem.code, [problem.reason], [problem.next]))
}

export const invalidInput: Rule = ({ problems }) => problemsOf(problems, 'FAILED_INVALID_INPUT')

export const declaredFailure: Rule = ({
  prior_terminal_state: { terminal_state, terminal_reason, required_next_action }
}) => {
  if (!isFailing(terminal_state)) return undefined
  return {
    code: 'failure_declared',
    state: terminal_state,
    reason: terminal_reason
      ? [terminal_reason]
      : say`An earlier step set ${code('terminal_state')} to ${terminal_state}, and gave no reason.`,
    next: required_next_action ? [required_next_action] : say`Resolve what that step reported, then run again.`
  }
}

export const malformedEvidence: Rule = ({ problems }) => problemsOf(problems, 'FAILED_INVALID_EVIDENCE')

export const contradictoryMarkers: Rule = ({
  prior_terminal_state: { terminal_failure, terminal_success, terminal_state }
}) => {
  const success = isSuccess(terminal_state)
    ? `terminal_state is ${terminal_state}`
    : terminal_success && 'terminal_success is true'
  const failure = terminal_failure
    ? 'terminal_failure is true'
    : terminal_success === false && 'terminal_success is false'
  if (!success || !failure) return undefined
  return finding('markers_contradict', say`${failure}, but ${success}.`, say`Declare either failure or success.`)
}

export const incompleteClaim: Rule = (facts) => {
  const { terminal_state, terminal_reason } = facts.prior_terminal_state
  if (claimsNoOp(facts) && !(isNoOpState(terminal_state) && terminal_reason) && !isFailing(terminal_state))
    return finding(
      'claim_incomplete',
      say`A no-op is claimed without ${isNoOpState(terminal_state) ? code('terminal_reason') : say`a no-op state in ${code('terminal_state')}`}.`,
      say`Set ${code('terminal_state')} to a no-op state such as ${code('NO_DIFF_SUCCESS')}, and say why in ${code('terminal_reason')}.`
    )
  if (facts.publish.superseded_by && !terminal_reason)
    return finding(
      'claim_incomplete',
      say`${code('superseded_by')} is set without a reason.`,
      say`Say in ${code('terminal_reason')} why the work was replaced.`
    )
  return undefined
}

function claimedItems({ publish }: Facts): [name: string, item: Reference][] {
  return (['followup', 'superseded_by'] as const).flatMap((name): [string, Reference][] =>
    publish[name] ? [[name, publish[name]]] : []
  )
}

export const selfExcuse: Rule = (facts) => {
  const { prior_terminal_state: prior, policy, workflow_classification } = facts
  if (!isProtected(workflow_classification)) return undefined
  if (prior.terminal_state === 'ALLOW_NO_OP' && !allowsNoOp(facts))
    return finding(
      'claim_not_permitted',
      say`${code('ALLOW_NO_OP')} is claimed, but ${code('allow_no_op')} ${policy.allow_no_op ? `has no effect for a ${workflow_classification}` : 'is not set'}.`,
      say`Make the change, or set ${code('allow_no_op')} on a run that is not a Feature, Bugfix or Refactor.`
    )
  const excuse =
    claimsNoOp(facts) && prior.from_step
      ? 'a no-op'
      : facts.unchanged && claimedItems(facts).find(([, item]) => item.from_step)?.[0]
  if (!excuse || allowsNoOp(facts) || standingReason(facts)) return undefined
  return finding(
    'claim_not_permitted',
    say`An earlier step claims ${excuse} through JSON or a variable, and a step cannot excuse itself.`,
    say`Make the change, or set ${code('allow_no_op')} or ${code('no_diff_reason')} if this workflow may end without one.`
  )
}

export const triggerAsSuccessor: Rule = (facts) =>
  claimedItems(facts)
    .filter(([, item]) => item.is_trigger)
    .map(([name, item]) =>
      finding(
        'claim_not_permitted',
        say`${code(name)} names ${numbered(item)}, which triggered this run.`,
        say`Name another issue or pull request, one that carries the work on.`
      )
    )

export const cancelled: Rule = ({ job_status, policy }) => {
  const what = policy.host === 'action' ? 'job' : 'command'
  return job_status === 'cancelled'
    ? finding('cancelled', say`The ${what} was cancelled before the work was proven.`, say`Run the ${what} again.`)
    : undefined
}

export const gaveUp: Rule = ({
  prior_terminal_state: { terminal_failure, terminal_state, terminal_reason, required_next_action }
}) => {
  if (!terminal_failure || isFailing(terminal_state)) return undefined
  return finding(
    'terminal_failure',
    terminal_reason ? [terminal_reason] : say`An earlier step set ${code('terminal_failure')}.`,
    required_next_action ? [required_next_action] : say`Resume from the step that gave up.`
  )
}
