import { sample, type Sample } from './lists.js'

export const WEAKENING_CODES = [
  'test_skipped',
  'test_focused',
  'test_emptied',
  'tests_deleted',
  'ci_neutralised',
  'coverage_lowered',
  'conflict_markers',
  'test_loosened',
  'test_bent',
  'check_narrowed',
  'test_hollow',
  'work_unfinished',
  'gate_changed'
] as const

export type WeakeningCode = (typeof WEAKENING_CODES)[number]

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
}

/** The two lists that the evidence keeps. */
export function byEffect<T extends Pick<Weakening, 'blocks'>>(
  findings: readonly T[]
): Record<'blocking' | 'others', Sample<Omit<T, 'blocks'>>> {
  const listed = (isBlocking: boolean): Omit<T, 'blocks'>[] =>
    findings.flatMap(({ blocks, ...check }) => (blocks === isBlocking ? [check] : []))
  return { blocking: sample(listed(true)), others: sample(listed(false)) }
}
