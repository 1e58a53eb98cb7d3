import type { Evidence } from './evidence.js'
import type { Finding, Verdict } from './finding.js'
import type { WorkflowResult } from './result.js'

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
