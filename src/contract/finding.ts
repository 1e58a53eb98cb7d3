import type { Evidence, WeakenedCheck } from './evidence.js'
import type { WorkflowResult } from './result.js'
import type { Message } from './message.js'
import { stateOf, type CodeOf, type ReasonCode } from './reasons.js'
import type { State } from './states.js'

export interface Finding {
  readonly code: ReasonCode
  /** Null for a warning. */
  readonly state: State | null
  /** A headline that says more than the code's own. */
  readonly title?: Message
  readonly reason: Message
  readonly next: Message
  /** Where in the change it was found. */
  readonly at?: WeakenedCheck
  /** The line to annotate, for a finding that is no weakened check. */
  readonly place?: { readonly path: string; readonly line: number }
  /** What a program printed, to be shown as it is. */
  readonly output?: string
  /** Set when time alone may clear it: the longest that is worth waiting before another reading. */
  readonly recheckInMs?: number
}

export interface Ruling extends Finding {
  readonly state: State
}

export function finding(code: CodeOf<State>, reason: Message, next: Message, recheckInMs?: number): Ruling {
  return { code, state: stateOf(code), reason, next, recheckInMs }
}

export function warning(code: ReasonCode, reason: Message, next: Message, recheckInMs?: number): Finding {
  return { code, state: null, reason, next, recheckInMs }
}

export interface Verdict {
  /** The success, or the first blocker. */
  readonly decision: Ruling
  readonly blockers: readonly Ruling[]
  readonly warnings: readonly Finding[]
  /** Set while waiting could still lead to success. */
  readonly recheckInMs?: number
}

export interface Checkpoint {
  readonly text: string
  /** Set when the review needs attention. */
  readonly warning?: Finding
}

/** Everything that a run of the gate has to show. */
export interface Judgement {
  readonly mode: 'gate'
  readonly evidence: Evidence
  readonly verdict: Verdict
  readonly result: WorkflowResult
  readonly narrative?: string
  readonly checkpoint?: Checkpoint
  /** Set when the host could not write the job summary. */
  readonly summaryFailure?: Finding
}

export type Outcome =
  | Judgement
  | { readonly mode: 'collect'; readonly evidence: Evidence }
  | { readonly mode: 'doc_review'; readonly checkpoint: Checkpoint }

export function warningsOf({ verdict, checkpoint, summaryFailure }: Judgement): Finding[] {
  return [...verdict.warnings, checkpoint?.warning, summaryFailure].filter((warning) => warning !== undefined)
}
