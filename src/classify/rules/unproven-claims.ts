import type { Reference } from '../../contract/evidence.js'
import { finding, type Ruling } from '../../contract/finding.js'
import { code, numbered, say, type Message } from '../../contract/message.js'
import { isProtected, isSuccess, type State } from '../../contract/states.js'
import type { Facts, Rule } from '../facts.js'
import { SUCCESSES, provenFollowup } from '../successes.js'

const STAGES: readonly State[] = ['IMPLEMENTED_VERIFIED', 'FOLLOWUP_CREATED', 'MERGED']
export const PUBLISHED: readonly State[] = [
  'FOLLOWUP_CREATED',
  'SUPERSEDED',
  'MERGED',
  'NO_DIFF_SUCCESS',
  'CLOSED_OBSOLETE'
]

/** After these the evidence has gaps, so a claim can be neither proven nor refuted. */
const INCONCLUSIVE: readonly State[] = [
  'FAILED_INVALID_INPUT',
  'FAILED_MISSING_TOOLING',
  'FAILED_PR_METADATA_UNAVAILABLE',
  'BLOCKED_CI'
]

const ITEM_FAULTS: Record<Reference['state'], string> = {
  not_found: 'does not exist in this repository',
  not_read: 'cannot be checked without a GitHub remote',
  unavailable: 'could not be read',
  closed: 'is closed',
  merged: 'is already merged',
  open: 'cannot carry this work'
}

function unproven(reason: Message, next: Message): Ruling {
  return finding('claim_not_proven', reason, next)
}

function unprovenItem(name: string, item: Reference, { pull }: Facts): Ruling {
  const fault = item.number === pull?.number ? 'is the pull request of this very work' : ITEM_FAULTS[item.state]
  return unproven(
    say`${code(name)} names ${numbered(item)}, which ${fault}.`,
    say`Name another issue or pull request that is open, or drop ${code(name)}.`
  )
}

export const unprovenClaim: Rule = (facts, earlier) => {
  if (
    !isProtected(facts.workflow_classification) ||
    !facts.work ||
    earlier.some(({ state }) => INCONCLUSIVE.includes(state))
  )
    return undefined
  const { followup, superseded_by, state_reached } = facts.publish
  const claimed = facts.prior_terminal_state.terminal_state
  const proven = SUCCESSES.flatMap((rule) => rule(facts)?.state ?? [])
  const holds = (state: State): boolean =>
    (STAGES.includes(state) ? STAGES.slice(STAGES.indexOf(state)) : [state]).some((stage) => proven.includes(stage))

  if (superseded_by && !holds('SUPERSEDED')) return unprovenItem('superseded_by', superseded_by, facts)
  if (followup && !provenFollowup(facts) && !holds('MERGED')) return unprovenItem('followup', followup, facts)
  if (isSuccess(claimed) && !holds(claimed))
    return unproven(
      say`${code('terminal_state')} claims ${code(claimed)}, but ${proven[0] ? `only ${proven[0]} is proven` : 'git and GitHub do not prove it'}.`,
      say`Finish what that state stands for, or drop the claim.`
    )
  if (state_reached && !PUBLISHED.some(holds))
    return unproven(
      say`${code('publish_state_reached')} is true, but no pull request, merge or follow-up holds this run's work.`,
      say`Open a pull request before the gate runs, or drop the claim.`
    )
  return undefined
}
