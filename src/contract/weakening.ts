import { FINDING_KINDS, type FindingKind } from './kinds.js'
import { sample, type Sample } from './lists.js'

/** A rewritten test is one under `prove_change: strict`. */
export type WeakeningCode = Exclude<FindingKind, 'lines_not_run'>

export const WEAKENING_CODES = Object.keys(FINDING_KINDS).filter((kind) => kind !== 'lines_not_run') as WeakeningCode[]

export const WEAKENING_POLICIES = ['strict', 'block', 'warn', 'ignore'] as const

/** A check that a change switched off or loosened. */
export interface Weakening {
  readonly code: WeakeningCode
  readonly blocks: boolean
  readonly path: string
  /** From 1, in the new file, or in the old one if the file was deleted. */
  readonly line: number
  /** The name of the test, suite, step, script or setting. Null when the finding is about the whole file. */
  readonly test: string | null
  /** One plain sentence, without the path and line. */
  readonly reason: string
  /** What to do, where that is more than the cure of its kind. */
  readonly cure?: string
}

/** The two lists that the evidence keeps. */
export function byEffect<T extends Pick<Weakening, 'blocks'>>(
  findings: readonly T[]
): Record<'blocking' | 'others', Sample<Omit<T, 'blocks'>>> {
  const listed = (isBlocking: boolean): Omit<T, 'blocks'>[] =>
    findings.flatMap(({ blocks, ...check }) => (blocks === isBlocking ? [check] : []))
  return { blocking: sample(listed(true)), others: sample(listed(false)) }
}
