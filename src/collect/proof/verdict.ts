import type { ChangeProof } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { few, plain } from '../../contract/message.js'
import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import type { Overlay } from '../../sources/swap/swap.js'
import { quoted } from '../../weakened/edit.js'
import type { Crossing } from './crossing.js'

/** How a crossed run ended. */
export interface RunResult {
  readonly passed: boolean
  /** The names of the tests that failed, by their ids. Undefined without `test_reports`. */
  readonly failed?: ReadonlyMap<string, string>
}

/** It throws `Unprovable` for a run that gives no answer. */
export type RunWith = (overlay: Overlay, title: string) => Promise<RunResult>

export interface Conclusion {
  readonly proof: Partial<ChangeProof>
  readonly finding?: Omit<Weakening, 'line'>
}

const PASSED: RunResult = { passed: true }
const named = (names: readonly string[]): string => plain(few(sample(names), String, 5))

/** The old tests fail on both sides, and the new ones pass on both. Undefined if that was chance. */
async function secondOpinion(
  crossing: Crossing,
  run: RunWith
): Promise<{ blocks: boolean; doubt: string } | undefined> {
  if (crossing.changesDependencies)
    return { blocks: false, doubt: ' A manifest or lock file changed too, which may be why.' }
  if (!crossing.oldCode.size) {
    const again = await run(crossing.oldTests, 'the old tests once more')
    return again.passed ? undefined : { blocks: true, doubt: '' }
  }
  const { passed } = await run(crossing.garbage, 'garbage in place of the changed code')
  return {
    blocks: !passed,
    doubt: passed ? ' The command does not read the changed code, so it may lack its build step.' : ''
  }
}

/** Makes the crossed runs that the change calls for, and says what they show. */
export async function conclude(crossing: Crossing, run: RunWith): Promise<Conclusion> {
  const { oldCode, oldTests, oldBoth, editedTests } = crossing
  const withoutChange = oldCode.size ? await run(oldCode, 'old code, new tests') : PASSED
  const proof: Partial<ChangeProof> = {
    result: !oldCode.size ? 'not_needed' : withoutChange.passed ? 'unproved' : 'proved',
    failing_without: withoutChange.failed ? sample([...withoutChange.failed.values()]) : null
  }
  const withOldTests = editedTests.length ? await run(oldTests, 'new code, old tests') : PASSED
  if (withOldTests.passed) return { proof }

  const before = oldCode.size ? await run(oldBoth, 'old code, old tests') : withOldTests
  const files = named(editedTests)
  const withEdits = {
    ...proof,
    edited_tests: sample(editedTests),
    outdated_tests: sample([...(withOldTests.failed?.values() ?? [])])
  }
  const found = (code: WeakeningCode, blocks: boolean, reason: string, test: string | null = null): Conclusion => ({
    proof,
    finding: { code, blocks, path: editedTests[0] ?? '', test, reason }
  })

  if (before.passed && !withoutChange.passed) return { proof: withEdits }
  if (before.passed)
    return found(
      'test_loosened',
      false,
      `The change breaks the old tests, and after the edit of ${files} no test notices it.`
    )

  const stillFailing = [...(before.failed ?? [])].flatMap(([id, name]) => (withOldTests.failed?.has(id) ? name : []))
  const tests = stillFailing.length ? `The old test ${named(stillFailing.map(quoted))} fails` : 'The old tests fail'
  const bent = `${tests} with and without the change to the code, and passing takes the edit of ${files}.`
  if (!withoutChange.passed)
    return before.failed && !stillFailing.length
      ? { proof: withEdits }
      : found('test_bent', false, bent, stillFailing[0])

  const opinion = await secondOpinion(crossing, run)
  if (!opinion) return { proof }
  return found(
    'test_bent',
    opinion.blocks,
    `${tests}, and the edit of ${files} alone turns that green.${opinion.doubt}`,
    stillFailing[0]
  )
}
