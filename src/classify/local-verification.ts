import type { Evidence } from '../contract/evidence.js'
import { combine, sample, type Sample } from '../contract/lists.js'

/** What the marker, the test reports and the verify command show together, without CI. */
export interface LocalVerification {
  readonly verifiedHere: boolean
  readonly verificationFailed: boolean
  /** None of the three has a say, so CI may verify the work. */
  readonly isMarkerFree: boolean
  /** In reports that count. */
  readonly passedTests: number
  readonly failedTests: Sample<string>
}

export function localVerification({ verification }: Evidence): LocalVerification {
  const { completed, command } = verification
  const reports = verification.test_reports.present ? verification.test_reports : undefined
  const commandResult = command.present ? command.result : undefined
  // Only an exit code shows that the test runner accepted a retry, or that the tests ran on the final content.
  const exitedWell = completed === 'true' || commandResult === 'passed'
  const failedTests = reports ? combine(reports.failed, ...(exitedWell ? [] : [reports.flaky])) : sample<string>([])
  const counts = reports && (exitedWell || reports.edited_later === null)
  const passedTests = counts ? reports.passed + (exitedWell ? reports.flaky.count : 0) : 0
  const verificationFailed = completed === 'failed' || commandResult === 'failed' || failedTests.count > 0
  // When the test step did not run, any reports are left over from before it.
  const markerAgrees = completed === 'true' || completed === 'unset'
  return {
    verifiedHere: !verificationFailed && markerAgrees && (reports ? passedTests > 0 : exitedWell),
    verificationFailed,
    isMarkerFree: completed === 'unset' && !reports && commandResult !== 'passed' && commandResult !== 'failed',
    passedTests,
    failedTests
  }
}
