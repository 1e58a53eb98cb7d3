import type { Completion, Evidence } from '../contract/evidence.js'
import type { State } from '../contract/states.js'
import type { Facts } from './facts.js'

const NO_OP_STATES: readonly (State | null)[] = [
  'NO_DIFF_SUCCESS',
  'ALLOW_NO_OP',
  'CLOSED_OBSOLETE',
  'MERGED',
  'SUPERSEDED'
]

export function isNoOpState(state: State | null): boolean {
  return NO_OP_STATES.includes(state)
}

export function claimsNoOp({ prior_terminal_state: prior, publish }: Facts): boolean {
  return prior.terminal_no_op || (publish.state_reached && prior.terminal_state === 'NO_DIFF_SUCCESS')
}

/** `no_diff_reason`, unless the run gave up: "nothing to do" holds only if something tried. */
export function standingReason({ policy, implementation, agent_outputs, agentFailed }: Facts): string | null {
  const gaveUp = implementation.completed === 'did_not_run' || agentFailed || agent_outputs.hollow_success_detected
  return gaveUp ? null : policy.no_diff_reason
}

/** A feature, a fix and a refactoring are changes by definition. */
export function allowsNoOp({ policy, workflow_classification }: Facts): boolean {
  return policy.allow_no_op && !['Feature', 'Bugfix', 'Refactor'].includes(workflow_classification)
}

interface Situation {
  readonly changed: boolean
  readonly meetsRequirement: boolean
  readonly passedTests: number
}

const inputSaysUnfinished = ({ completed, from_step }: Completion): boolean =>
  !from_step && completed !== 'true' && completed !== 'unset'

/** A claim that came through JSON or a variable never outweighs what the workflow's author gave as an input. */
export function withoutStepClaims(
  { publish, implementation, verification }: Evidence,
  { changed, meetsRequirement, passedTests }: Situation
): { publish: Evidence['publish']; overruledClaims: string[] } {
  const { test_reports: reports, command } = verification
  const isOutweighed =
    !meetsRequirement ||
    [implementation, verification].some(inputSaysUnfinished) ||
    (reports.present && !passedTests) ||
    (command.present && command.result !== 'passed')
  if (!changed || !isOutweighed) return { publish, overruledClaims: [] }
  const overruled = {
    publish_state_reached: publish.state_reached && publish.state_reached_from_step,
    followup: publish.followup?.from_step,
    superseded_by: publish.superseded_by?.from_step
  }
  return {
    publish: {
      ...publish,
      state_reached: publish.state_reached && !overruled.publish_state_reached,
      followup: overruled.followup ? null : publish.followup,
      superseded_by: overruled.superseded_by ? null : publish.superseded_by
    },
    overruledClaims: Object.entries(overruled).flatMap(([name, isOverruled]) => (isOverruled ? [name] : []))
  }
}
