import type { TestReports } from '../../contract/evidence.js'
import { combine, sample } from '../../contract/lists.js'
import type { Report } from './read.js'

export interface Age {
  /** Reports that git tracks and this run did not write. */
  readonly leftover: readonly Report[]
  readonly editedLater?: string
}

export function reportsEvidence(
  all: readonly Report[],
  { leftover, editedLater }: Age = { leftover: [] }
): TestReports {
  const reports = all.filter((report) => !leftover.includes(report))
  return {
    present: true,
    files: sample(reports.map(({ name }) => name)),
    passed: reports.reduce((total, { passed }) => total + passed, 0),
    skipped: reports.reduce((total, { skipped }) => total + skipped, 0),
    failed: combine(...reports.map(({ failed }) => failed)),
    flaky: combine(...reports.map(({ flaky }) => flaky)),
    retried: combine(...reports.map(({ retried }) => retried)),
    leftover: sample(leftover.map(({ name }) => name)),
    edited_later: editedLater ?? null
  }
}
