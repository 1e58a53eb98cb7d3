import { FIXTURES, roleOf } from '../../contract/roles.js'
import type { Ending } from '../../sources/process.js'
import type { DeclaredTest } from '../plan/declared-tests.js'
import type { ChangedTestFile } from '../plan/test-files.js'
import { REPORTS } from '../runners/reports.js'
import type { RunnerReading, TestSource } from '../runners/runner.js'
import { TestPlaces } from './places.js'

/** A test that failed, placed among the changed test files if it is in one. */
export interface FailedTest {
  /** The same in two runs of the same tests. */
  readonly id: string
  /** Empty for the whole command, where no test is named. */
  readonly title: string
  readonly name: string
  /** Its place, as the runner names it. */
  readonly where: string
  readonly path?: string
  readonly declared?: DeclaredTest
}

export const WHOLE_COMMAND: FailedTest = { id: '', title: '', name: '', where: '' }

export interface Failure {
  readonly kind: 'failed'
  readonly failed: readonly FailedTest[]
  /** Test files that could not be loaded: changed ones by their paths, others as the runner names them. */
  readonly unloaded: readonly string[]
  /** Changed test files that the run may not have finished. */
  readonly unreached: readonly string[]
}

/** How a run of the proof ended. */
export type RunOutcome =
  | { readonly kind: 'no_answer'; readonly hasTimedOut: boolean; readonly words: string }
  | { readonly kind: 'passed'; readonly exitedWell: boolean; readonly ranNoTest?: boolean }
  | Failure
  | { readonly kind: 'stopped_short' }

/** A run, and what its runners and reports said. */
export interface ReadRun {
  readonly ending: Ending
  readonly ranNoTest: boolean
  readonly fromOutput: readonly RunnerReading[]
  readonly fromReports: readonly RunnerReading[]
}

const PROGRAM =
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|groovy|scala|rb|exs|cc?|cpp|cs|dart|php|lua|zig|swift|sh|bash|bats|feature)$/
/** As a shell reports SIGKILL and SIGTERM, and as `timeout` reports its own work. */
const KILLED_CODES = [137, 143, 124]

/** Whether the verification showed something that names the tests of every language in which the change touches one. */
function namesTests({ fromOutput, fromReports }: ReadRun, files: readonly ChangedTestFile[]): boolean {
  const sources = [...fromOutput, ...fromReports].map(({ source }) => source)
  const isTest = ({ path }: ChangedTestFile): boolean =>
    PROGRAM.test(path) && roleOf(path) !== 'settings' && roleOf(path) !== 'manifest' && !FIXTURES.test(path)
  return sources.length > 0 && files.filter(isTest).every(({ path }) => sources.some(({ reads }) => reads.test(path)))
}

function failureOf(readings: readonly RunnerReading[], unfinished: readonly TestSource[], places: TestPlaces): Failure {
  const named = readings.filter(({ failed, unloaded }) => failed.length + (unloaded?.length ?? 0) > 0)
  // Reports come first, and name the same tests as the output. They may leave out a file that did not load.
  const [first] = named
  const naming = first?.source === REPORTS && first.failed.length ? [first] : named
  const failed = naming.flatMap(({ source, failed }) => failed.map((test) => places.place(test, source)))
  const passed = readings.flatMap(({ source, passed = [] }) =>
    unfinished.includes(source) ? passed.map((test) => places.place(test, source)) : []
  )
  const reached = new Set([...failed, ...passed].map(({ path }) => path))
  return {
    kind: 'failed',
    failed: named.length ? [...new Map(failed.map((test) => [test.id, test])).values()] : [WHOLE_COMMAND],
    unloaded: named.flatMap(({ source, unloaded = [] }) =>
      unloaded.flatMap((where) => (places.filesAt(where, source).length ? places.filesAt(where, source) : where))
    ),
    unreached: [
      ...readings.flatMap(({ source, unreached = [] }) => unreached.flatMap((where) => places.filesAt(where, source))),
      ...unfinished.flatMap((source) => places.filesAt('', source)).filter((path) => !reached.has(path))
    ]
  }
}

/** The first that fits wins. `verification` shows which runners the command has, and how often each ends. */
export function outcomeOfRun(run: ReadRun, verification: ReadRun, places: TestPlaces): RunOutcome {
  const { kind, code, killer, words } = run.ending
  if (code === 0) return { kind: 'passed', exitedWell: true, ranNoTest: run.ranNoTest }
  const readings = [...run.fromReports, ...run.fromOutput]
  // A crash, unlike a kill, is the code's own doing.
  const wasKilled = /KILL|TERM|INT|HUP/.test(killer ?? '') || (KILLED_CODES.includes(code ?? 0) && !readings.length)
  if (kind !== 'exited' || wasKilled)
    return { kind: 'no_answer', hasTimedOut: kind === 'timed_out' || code === 124, words }
  if (!namesTests(verification, places.files))
    return { kind: 'failed', failed: [WHOLE_COMMAND], unloaded: [], unreached: [] }

  const unfinished = verification.fromOutput.flatMap(({ source, summaries }) =>
    (readings.find((one) => one.source === source)?.summaries ?? 0) < summaries ? source : []
  )
  const hasFailure = readings.some(({ hasFailure, unloaded }) => hasFailure || unloaded?.length)
  if (hasFailure) return failureOf(readings, unfinished, places)
  return readings.length && !unfinished.length ? { kind: 'passed', exitedWell: false } : { kind: 'stopped_short' }
}
