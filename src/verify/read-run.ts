import type { Environment } from '../inputs/table.js'
import { statsOf } from '../sources/files.js'
import { runVerifyCommand, type CommandRun } from './command/run.js'
import type { ProofJob, VerifyJob } from './job.js'
import type { Scenario } from './plan/plan.js'
import { readReports, type ReportedTest } from './runners/reports.js'
import { readOutput } from './runners/table.js'
import type { ReadRun } from './verdict/outcome.js'

/** The first run: the new code with the new tests, whole. */
export interface Verification {
  readonly run: ReadRun
  readonly began: number
  readonly tookMs: number
  /** What was uncommitted when it ended. */
  readonly uncommitted: readonly string[]
}

/** Go misses a change to a program that a test builds, and pytest runs nothing once one file does not load. */
function variablesFor(
  { GOFLAGS = '', PYTEST_ADDOPTS = '' }: Environment,
  { code, tests }: Scenario,
  goTests?: string
): Environment {
  const isCrossed = code === 'old' || tests === 'old'
  return {
    GOFLAGS: `${GOFLAGS} -count=1${goTests ? ` -run=${goTests}` : ''}`.trim(),
    ...(isCrossed && { PYTEST_ADDOPTS: `${PYTEST_ADDOPTS} --continue-on-collection-errors`.trim() }),
    ...(code === 'marked' && { PYTHONDONTWRITEBYTECODE: '1' })
  }
}

/** Runs the command for a proof, and reads its output and the reports that this very run wrote. */
export async function runAndRead(
  { command, session, onOutput }: VerifyJob,
  { reports }: ProofJob,
  scenario: Scenario,
  { limitMs = session.limitMs, goTests }: { limitMs?: number; goTests?: string } = {}
): Promise<ReadRun & CommandRun> {
  const stamps = async (): Promise<Map<string, number | undefined>> =>
    new Map((await reports.find()).map((path) => [path, statsOf(path)?.ctimeMs]))
  const before = await stamps()
  const env = { ...session.env, ...variablesFor(session.env, scenario, goTests) }
  const run = await runVerifyCommand(command, { ...session, env, limitMs }, onOutput)
  const written = [...(await stamps())].filter(([path, stamp]) => stamp !== before.get(path))
  const tests: ReportedTest[][] = []
  for (const [path] of written) tests.push(await reports.read(path))
  return {
    ...run,
    ranNoTest: run.command.no_test_ran,
    fromOutput: readOutput(run.output),
    fromReports: readReports(tests.flat())
  }
}
