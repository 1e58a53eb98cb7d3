import { filterMatcher } from './filters.js'
import type { Filter, PullRequestEvent, Trigger, Workflow } from './workflow.js'

export interface Change {
  readonly baseBranch: string
  readonly changedPaths: readonly string[]
}

/** A workflow with both triggers gets the first answer that either earns. */
const ANSWERS = ['runs', 'path_filtered', 'branch_filtered', 'other_types'] as const

export interface Forecast {
  readonly answer: (typeof ANSWERS)[number] | 'no_trigger'
  /** The events that start it. Empty unless it runs. */
  readonly events: readonly PullRequestEvent[]
}

function letsThrough(filter: Filter | null, names: readonly string[]): boolean {
  if (!filter) return true
  const matches = filterMatcher(filter.patterns)
  return names.some((name) => matches(name) !== filter.ignores)
}

function answerOf({ types, branches, paths }: Trigger, { baseBranch, changedPaths }: Change): Forecast['answer'] {
  if (!types.includes('opened') || !types.includes('synchronize')) return 'other_types'
  if (!letsThrough(branches, [baseBranch])) return 'branch_filtered'
  return letsThrough(paths, changedPaths) ? 'runs' : 'path_filtered'
}

/** Whether both opening a pull request with this change and pushing to it start the workflow. */
export function wouldRun({ triggers }: Workflow, change: Change): Forecast {
  const answers = triggers.map((trigger) => answerOf(trigger, change))
  return {
    answer: ANSWERS.find((answer) => answers.includes(answer)) ?? 'no_trigger',
    events: triggers.filter((_, index) => answers[index] === 'runs').map(({ event }) => event)
  }
}
