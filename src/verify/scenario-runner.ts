import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { sample } from '../contract/lists.js'
import { few, plain } from '../contract/message.js'
import type { Clock } from '../sources/clock.js'
import { modifiedAt, pathInRepository } from '../sources/files.js'
import { Git } from '../sources/git/git.js'
import { ignoredFiles } from '../sources/git/ignored.js'
import { proofFolderOf, type ProofFolder } from '../sources/git/proof-folder.js'
import { messageOf } from '../sources/unavailable.js'
import type { ProofJob, VerifyJob } from './job.js'
import { firedIn, holdsMarker } from './markers/mark-change.js'
import type { Plan, Scenario } from './plan/plan.js'
import { runAndRead, type Verification } from './read-run.js'
import { lockIndex } from './swap/claim.js'
import { Copies } from './swap/copies.js'
import { TICK_MS } from './swap/disk.js'
import { KeptFiles } from './swap/kept.js'
import { BUILD_AGAIN } from './swap/restore.js'
import { isUsualResult, saveResults } from './swap/results.js'
import { Strays } from './swap/strays.js'
import { Swap } from './swap/swap.js'
import { Unprovable } from './unprovable.js'
import { outcomeOfRun } from './verdict/outcome.js'
import { TestPlaces } from './verdict/places.js'
import { runProof, type ProofVerdict, type ScenarioOutcome } from './verdict/sequence.js'

const SPARE_MS = 60_000
const RECOVERY = 'If this is killed, "proof-of-done restore" puts them back.'

const CODE_NAMES: Record<Scenario['code'], string> = {
  new: 'the new code',
  old: 'the old code',
  garbage: 'garbage in place of the changed code',
  marked: 'the new code, marked to show which lines run,'
}

/** Builds and caches take a file of the same second for unchanged. */
const nextSecond = (clock: Clock): Promise<void> =>
  clock.sleep(1000 + TICK_MS - (Date.now() % 1000), new AbortController().signal)

/** Makes the runs of one proof in the checkout itself, since workspace links and editable installs lead there. */
export class ScenarioRunner {
  runs = 1
  writtenMeanwhile: readonly string[] = []
  readonly #job: VerifyJob
  readonly #wanted: ProofJob
  readonly #plan: Plan
  readonly #verification: Verification
  readonly #folder: ProofFolder
  readonly #kept: KeptFiles
  readonly #swap: Swap
  /** The last run may have built something else than the new code. */
  #isBuildStale = false
  #hasWaited = false

  constructor(job: VerifyJob, wanted: ProofJob, plan: Plan, verification: Verification) {
    const { head, session } = job
    const git = job.git.uncancelled()
    this.#job = job
    this.#wanted = wanted
    this.#plan = plan
    this.#verification = verification
    this.#folder = proofFolderOf(git.root)
    // A runner's temporary folder is emptied in time, and a git folder that it reuses is not.
    this.#kept = new KeptFiles(wanted.isThrownAway ? tmpdir() : join(this.#folder.path, 'kept'))
    const staying = [session.cwd, process.cwd()].flatMap((folder) => pathInRepository(git.root, folder) ?? [])
    const since = verification.began - TICK_MS
    this.#swap = new Swap({ git, head, folder: this.#folder, kept: this.#kept, staying, files: plan.files, since })
  }

  async runAll(): Promise<ProofVerdict> {
    const { isThrownAway, delivered, isExcused, reports } = this.#wanted
    const git = this.#job.git.uncancelled()
    const bringBackResults = await saveResults(join(this.#folder.path, 'results'), () => this.#results(git))
    const copies = new Copies(
      join(this.#folder.path, 'copies'),
      isThrownAway ? delivered.map((path) => join(git.root, path)) : []
    )
    const { uncommitted } = this.#verification
    const results = new Set([
      ...(await reports.find()).map((path) => pathInRepository(git.root, path)),
      ...uncommitted.filter(isUsualResult)
    ])
    const strays = new Strays(git, uncommitted, (path) => results.has(path) || isExcused(path))
    const clearUp = (): Promise<void> | undefined => (isThrownAway ? strays.undo(this.#kept, copies) : undefined)

    if (!isThrownAway && !lockIndex(this.#folder))
      throw new Unprovable('locked', `another process holds ${this.#folder.indexLock}`)
    this.#job.log(`The proof swaps files in the checkout, so leave the changed files alone until it ends. ${RECOVERY}`)
    let verdict: ProofVerdict
    try {
      verdict = await runProof(this.#plan, (scenario) => this.#run(scenario, clearUp))
    } finally {
      await this.#close()
      await bringBackResults()
    }
    if (!isThrownAway) this.writtenMeanwhile = await strays.list(this.#swap.touched)
    return verdict
  }

  /** The reports, and the usual result files that a run has written. */
  async #results(git: Git): Promise<string[]> {
    const { began, uncommitted } = this.#verification
    const usual = [...(await ignoredFiles(git)), ...uncommitted]
      .filter(isUsualResult)
      .map((path) => join(git.root, path))
    return [
      ...(await this.#wanted.reports.find()),
      ...usual.filter((file) => (modifiedAt(file) ?? 0) >= began - TICK_MS)
    ]
  }

  async #run(scenario: Scenario, clearUp: () => Promise<void> | undefined): Promise<ScenarioOutcome> {
    const { clock, session } = this.#job
    const layout = this.#plan.layoutOf(scenario)
    const isSwapped = layout.overlay.size > 0
    if (isSwapped && !this.#hasWaited) await nextSecond(clock)
    session.signal.throwIfAborted()
    let outcome: ScenarioOutcome
    let edited: readonly string[]
    try {
      await this.#swap.show(layout)
      this.#isBuildStale ||= isSwapped
      outcome = await this.#runCommand(scenario, layout.goTests)
      this.#isBuildStale &&= isSwapped || outcome.kind !== 'passed'
    } finally {
      if (isSwapped) await nextSecond(clock)
      this.#hasWaited = isSwapped
      edited = (await this.#swap.takeOff()).filter((path) => !this.#plan.generated.has(path))
      await clearUp()?.catch((error) => Promise.reject(new Unprovable('disturbed', messageOf(error))))
    }
    session.signal.throwIfAborted()
    if (!edited.length) return outcome
    // On a runner only the command can have done it, as a formatter would.
    if (scenario.code === 'marked' && this.#wanted.isThrownAway) return { kind: 'stopped_short' }
    const names = plain(few(sample(edited), String))
    throw new Unprovable(
      'disturbed',
      `${names} was written to while it was swapped. That is kept in ${this.#kept.folder}`
    )
  }

  async #runCommand(scenario: Scenario, goTests: string | undefined): Promise<ScenarioOutcome> {
    const { code, tests, isNarrow } = scenario
    const { testFiles, markerFolder } = this.#plan
    const isPlain = code === 'new' && tests === 'new'
    const mayFail = isPlain || code === 'marked' ? '' : ' It may fail.'
    this.#job.log(
      `── Run ${++this.runs}: ${CODE_NAMES[code]} with the ${tests} tests, ${isNarrow ? 'narrow' : 'whole'}.${mayFail}`
    )
    const limitMs =
      isPlain && !isNarrow ? undefined : (this.#wanted.limitMs ?? SPARE_MS + 3 * this.#verification.tookMs)
    const run = await runAndRead(this.#job, this.#wanted, scenario, { limitMs, goTests })
    const outcome = outcomeOfRun(
      run,
      this.#verification.run,
      new TestPlaces(testFiles, tests === 'old' ? 'before' : 'after')
    )
    return code === 'marked' ? { ...outcome, fired: firedIn(markerFolder) } : outcome
  }

  async #close(): Promise<void> {
    const { log, git } = this.#job
    const { markedFiles, markerFolder } = this.#plan
    const isRestored = await this.#swap.close()
    // The last run may not have needed all that a marked run built.
    const isMarked = (path: string): boolean => holdsMarker(join(git.root, path), markerFolder)
    const marked = (await this.#swap.outputsOf(markedFiles)).filter(isMarked)
    this.#swap.discard(marked)
    if (this.#kept.folder)
      log(
        `What was written to ${plain(few(sample(this.#kept.paths), String, 10))} during the proof is kept in ${this.#kept.folder}`
      )
    if (!isRestored) log('Some files are still swapped. Run "proof-of-done restore" to put them back.')
    if (this.#isBuildStale || marked.length) log(BUILD_AGAIN)
  }
}
