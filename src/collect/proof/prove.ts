import { NO_PROOF, type ChangeProof } from '../../contract/evidence.js'
import type { Request } from '../../inputs/request.js'
import { statsOf } from '../../sources/files.js'
import { nextSecond, Swap, type Overlay } from '../../sources/swap/swap.js'
import { isDiskFault, messageOf, Unavailable } from '../../sources/unavailable.js'
import { findReports, readReport } from '../test-reports/read.js'
import type { TestCase } from '../test-reports/test-case.js'
import { runVerifyCommand } from '../verify-command/run.js'
import type { Bench } from '../verify-command/trial.js'
import { crossingOf, type Crossing } from './crossing.js'
import { readVersions, Unprovable } from './old-side.js'
import { conclude, type Conclusion, type RunResult } from './verdict.js'

const SPARE_MS = 60_000

export interface Proved {
  readonly proof: ChangeProof
  readonly finding?: Conclusion['finding']
  /** The checkout is not as it was. */
  readonly isDisturbed?: boolean
}

/** Notes the reports as they are, to read only those that the next run writes. */
async function watchReports({ settings, workspace }: Request): Promise<() => Promise<RunResult['failed']>> {
  if (!settings.test_reports.length) return () => Promise.resolve(undefined)
  const stamps = async (): Promise<Map<string, number | undefined>> =>
    new Map((await findReports(settings.test_reports, workspace)).map((path) => [path, statsOf(path)?.ctimeMs]))
  const before = await stamps()
  return async () => {
    const failed = new Map<string, string>()
    const take = ({ id, name, result, notATest }: TestCase): unknown =>
      result === 'failed' && !notATest && failed.set(id, name)
    for (const [path, stamp] of await stamps()) if (stamp !== before.get(path)) await readReport(path, path, take)
    return failed
  }
}

function mostRuns({ oldCode, editedTests, changesDependencies }: Crossing): number {
  const [code, tests] = [Number(oldCode.size > 0), Number(editedTests.length > 0)]
  return 2 + code + tests * (1 + code + Number(!changesDependencies))
}

const unknown = (error: unknown): Conclusion => ({ proof: { result: 'unknown', cause: messageOf(error) } })

async function runCrossed(bench: Bench, swap: Swap, crossing: Crossing, firstRunMs: number): Promise<Proved> {
  const { command, session, log, context, clock } = bench
  const crossedMs = context.request.settings.verify_timeout ?? SPARE_MS + 3 * firstRunMs
  let runs = 1

  const run = async (overlay: Overlay, title: string): Promise<RunResult> => {
    await nextSecond(clock)
    session.signal.throwIfAborted()
    const [fault] = await swap.lay(overlay)
    if (fault) throw new Unprovable(`the files could not be swapped: ${fault}`)
    const readFailed = await watchReports(context.request)
    log(`── Proof, run ${++runs} of at most ${mostRuns(crossing)}: ${title}.${overlay.size ? ' It may fail.' : ''}`)
    const ended = await runVerifyCommand(
      command,
      { ...session, limitMs: overlay.size ? crossedMs : session.limitMs },
      log
    )
    if (ended.cut_off) throw new Unprovable(`the run with ${title} ${ended.ending}`)
    return { passed: ended.result === 'passed', failed: overlay.size ? await readFailed() : undefined }
  }
  const runAgain = async (conclusion: Conclusion): Promise<Conclusion> => {
    if (runs === 1 || (await run(new Map(), 'new code and new tests again')).passed) return conclusion
    throw new Unprovable('the command failed on the new code when it ran again')
  }
  const { proof, finding } = await conclude(crossing, run).catch(unknown).then(runAgain).catch(unknown)

  if (session.signal.aborted) await nextSecond(clock)
  const faults = await swap.lay(new Map())
  if (swap.hasKeptFiles()) log(`What was written in the checkout during the proof is kept in ${swap.folder}`)
  if (!faults.length) return { proof: { ...NO_PROOF, ...proof, runs }, finding }
  log(`The checkout could not be put back: ${faults.join('; ')}. ${RECOVERY}`)
  return {
    proof: { ...NO_PROOF, ...unknown(`the checkout could not be put back: ${faults[0]}`).proof, runs },
    isDisturbed: true
  }
}

const RECOVERY = 'Run "git stash --include-untracked", which puts the checkout back and keeps every edit in the stash.'

/** Runs the command on both sides of the change, in the checkout itself. It ends only once the files are back. */
export async function prove(bench: Bench, firstRunMs: number): Promise<Proved> {
  const { context, local, measured } = bench
  const { git } = local.checkout
  try {
    const crossing = await crossingOf(git, await readVersions(context, local, measured))
    if (!crossing.oldCode.size && !crossing.editedTests.length) return { proof: NO_PROOF }

    const uncommitted = await context.uncommitted()
    const delivered = new Set(measured.delivery?.paths)
    const present = new Set(uncommitted.filter((path) => !delivered.has(path)))
    const isLeftAlone = (path: string): boolean =>
      present.has(path) || context.isExcused(path) || context.isNamedFile(path)
    const swap = new Swap(
      git.uncancelled(),
      uncommitted.filter((path) => delivered.has(path)),
      isLeftAlone
    )
    bench.log(
      `The proof swaps files in the checkout, and puts them back. Do not edit it meanwhile: what is written there goes to ${swap.folder}\nIf this is killed: ${RECOVERY}`
    )
    return await runCrossed(bench, swap, crossing, firstRunMs)
  } catch (error) {
    const isExpected = error instanceof Unprovable || error instanceof Unavailable || isDiskFault(error)
    if (!isExpected) throw error
    return { proof: { ...NO_PROOF, ...unknown(error).proof } }
  }
}
