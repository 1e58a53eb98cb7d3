import type { ChangeProof, ProofObstacle } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { quoted } from '../../weakened/edit.js'
import type { ChangeFacts } from '../plan/plan.js'
import { changedTestsOf } from '../plan/test-files.js'
import type { FailedTest, RunOutcome } from './outcome.js'

export type ProofValue = Pick<ChangeProof, 'result'> & Partial<ChangeProof>

export const unknownProof = (obstacle: ProofObstacle, cause: string): ProofValue => ({
  result: 'unknown',
  obstacle,
  cause
})

export function withoutAnswer(
  { hasTimedOut, words }: Extract<RunOutcome, { kind: 'no_answer' }>,
  run: string
): ProofValue {
  return unknownProof(hasTimedOut ? 'timed_out' : 'killed', `the run with ${run} ${words}`)
}

const failedIn = (outcome: RunOutcome): readonly FailedTest[] => (outcome.kind === 'failed' ? outcome.failed : [])

function isChangedTest({ testFiles }: ChangeFacts, { title, path, declared }: FailedTest): boolean {
  const file = testFiles.find((one) => one.path === path)
  if (!title) return testFiles.length > 0
  return file !== undefined && (declared ? changedTestsOf(file).includes(declared) : !file.before.text)
}

function provedBy(tests: readonly FailedTest[]): ProofValue {
  const titles = [...new Set(tests.map(({ title }) => title))]
  return { result: 'proved', failing_without: titles.includes('') ? null : sample(titles) }
}

/** What the new tests show on the old code. Undefined if that takes a `second` run, and there was none. */
export function changeProofOf(change: ChangeFacts, first: RunOutcome, second?: RunOutcome): ProofValue | undefined {
  if (!change.code.length) return { result: 'not_needed' }
  for (const run of [first, second]) if (run?.kind === 'no_answer') return withoutAnswer(run, 'the old code')
  if (first.kind === 'passed')
    return change.hasSameSyntax ? { result: 'not_needed', only_comments: true } : { result: 'unproved' }

  const failed = failedIn(first)
  const ofChange = failed.filter((test) => isChangedTest(change, test))
  if (ofChange.length) return provedBy([...ofChange, ...failed])
  if (failed.length) {
    if (!second) return undefined
    const again = new Set(failedIn(second).map(({ id }) => id))
    const twice = failed.filter(({ id }) => again.has(id))
    const what = failed[0]?.title ? `the test ${quoted(failed[0].title)}` : 'the command'
    return twice.length
      ? provedBy(twice)
      : unknownProof('failed_once', `${what} failed on the old code once, and not again`)
  }

  // No test ran at all, which is weaker than one that fails.
  if (change.testFiles.length) return provedBy([])
  if (change.changesDependencies)
    return unknownProof('dependency_changed', 'the old code does not load, perhaps for want of its own dependencies')
  if (!second) return undefined
  return second.kind === 'passed'
    ? unknownProof('failed_once', 'the old code failed to load once, and not again')
    : provedBy([])
}
