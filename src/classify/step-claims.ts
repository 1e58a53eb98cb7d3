import type { Completion, Evidence } from '../contract/evidence.js'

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
