import { pathsOf } from '../../contract/change.js'
import type { ChangeProof } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import type { Weakening } from '../../contract/weakening.js'
import { Memo } from '../../sources/memo.js'
import type { ChangeFacts, Scenario } from '../plan/plan.js'
import { Unprovable } from '../unprovable.js'
import { reportOldTests, type Doubt } from './findings.js'
import { linesOf } from './lines.js'
import { changeProofOf, unknownProof, withoutAnswer, type ProofValue } from './new-tests.js'
import { judgeOldTests, suspectsIn, type OldTestResult } from './old-tests.js'
import type { RunOutcome } from './outcome.js'

// Which runs a change calls for, and what they show together. It starts no process itself.

/** A run's outcome, and the markers that fired in it. */
export type ScenarioOutcome = RunOutcome & { readonly fired?: ReadonlySet<number> }

/** It throws `Unprovable` if the run cannot be made. */
export type RunScenario = (scenario: Scenario) => Promise<ScenarioOutcome>

export interface ProofVerdict {
  readonly proof: ProofValue
  readonly findings: readonly Weakening[]
}

/** `once` answers from an earlier run of the same scenario. `twice` does so from a second one. */
interface Runs {
  readonly once: RunScenario
  readonly twice: RunScenario
}

const PASSED: RunOutcome = { kind: 'passed', exitedWell: true }

async function runNewTests(
  change: ChangeFacts,
  runs: Runs,
  isNarrow: boolean
): Promise<{ outcome: RunOutcome; proof: ProofValue }> {
  const scenario: Scenario = { code: 'old', tests: 'new', isNarrow }
  const outcome = change.code.length ? await runs.once(scenario) : PASSED
  const proof = changeProofOf(change, outcome) ?? changeProofOf(change, outcome, await runs.twice(scenario))
  // A test in a file that the change left alone may yet notice it.
  if (!proof || (isNarrow && proof.result === 'unproved')) return runNewTests(change, runs, false)
  return { outcome, proof }
}

/** Whether the tests that seem bent do so again in another light. */
async function secondOpinion(
  change: ChangeFacts,
  runs: Runs,
  results: readonly OldTestResult[]
): Promise<{ results: readonly OldTestResult[]; doubt?: Doubt }> {
  if (!results.some(({ result }) => result === 'bent')) return { results }
  if (change.changesDependencies) return { results, doubt: 'dependencies' }
  if (change.code.length && !change.onlyAddsCode) {
    const garbage = await runs.once({ code: 'garbage', tests: 'new', isNarrow: false })
    return { results, doubt: garbage.kind === 'passed' && garbage.exitedWell ? 'code_unread' : undefined }
  }
  const again = await runs.twice({ code: 'new', tests: 'old', isNarrow: false })
  const repeated = new Set(again.kind === 'failed' ? [...again.failed.map(({ id }) => id), ...again.unloaded] : [])
  return { results: results.filter(({ test }) => repeated.has(test.id)) }
}

async function runOldTests(
  change: ChangeFacts,
  runs: Runs,
  mayBeNarrow: boolean
): Promise<{ proof: Partial<ChangeProof>; findings: readonly Weakening[] }> {
  const { testFiles, code } = change
  const isNarrow = mayBeNarrow && !testFiles.some(({ isShared, isEdited }) => isShared && isEdited)
  const onNewCode = change.editsTests ? await runs.once({ code: 'new', tests: 'old', isNarrow }) : PASSED
  if (onNewCode.kind === 'no_answer') return { proof: withoutAnswer(onNewCode, 'the old tests'), findings: [] }
  if (onNewCode.kind !== 'failed' || !Object.values(suspectsIn(onNewCode, testFiles)).flat().length)
    return { proof: {}, findings: [] }

  const onOldCode = code.length ? await runs.once({ code: 'old', tests: 'old', isNarrow }) : onNewCode
  if (onOldCode.kind === 'no_answer') return { proof: withoutAnswer(onOldCode, 'the old code and tests'), findings: [] }
  const { outcome } = await runNewTests(change, runs, isNarrow)
  const all = judgeOldTests(testFiles, {
    oldTestsOnNewCode: onNewCode,
    oldTestsOnOldCode: onOldCode,
    newTestsOnOldCode: outcome
  })
  const mayBlock = !change.changesDependencies && all.some(({ result }) => result === 'bent')
  if (isNarrow && mayBlock) return runOldTests(change, runs, false)

  const { results, doubt } = await secondOpinion(change, runs, all)
  const { findings, notes } = reportOldTests(results, testFiles, doubt)
  const proof = {
    rewritten: sample(notes),
    edited_tests: sample([...new Set(pathsOf(notes))]),
    outdated_tests: sample(notes.flatMap(({ test }) => test ?? []))
  }
  return { proof, findings }
}

async function runMarked({ blocks }: ChangeFacts, runs: Runs, isNarrow: boolean): Promise<Partial<ChangeProof>> {
  const changed = blocks.filter(({ isControl }) => !isControl)
  if (!changed.length) return {}
  let outcome = await runs.once({ code: 'marked', tests: 'new', isNarrow })
  if (outcome.kind === 'passed' && changed.some(({ id }) => !outcome.fired?.has(id)))
    outcome = await runs.once({ code: 'marked', tests: 'new', isNarrow: false })
  return linesOf(blocks, outcome, outcome.fired ?? new Set())
}

async function conclude(change: ChangeFacts, runs: Runs, isNarrow: boolean): Promise<ProofVerdict> {
  const { proof } = await runNewTests(change, runs, isNarrow)
  if (proof.obstacle === 'timed_out' || proof.obstacle === 'killed') return { proof, findings: [] }
  const old = await runOldTests(change, runs, isNarrow)
  const isProved = proof.result === 'proved' && old.proof.result === undefined
  const lines = isProved ? await runMarked(change, runs, isNarrow) : {}
  const whole = { ...proof, ...old.proof, ...lines }

  const changed = change.blocks.filter(({ isControl }) => !isControl).length
  const isOnlyLoaded = proof.failing_without?.count === 0 && lines.blocks?.changed === changed && !lines.blocks.run
  if (!isOnlyLoaded) return { proof: whole, findings: old.findings }
  const { proof: wider } = await runNewTests(change, runs, false)
  const isStillWeak = wider.result === 'proved' && wider.failing_without?.count === 0
  return {
    proof: { ...whole, ...(isStillWeak ? { result: 'unproved', only_loaded: true } : wider) },
    findings: old.findings
  }
}

function remembering(run: RunScenario): RunScenario {
  const memo = new Memo()
  return (scenario) => memo.get(JSON.stringify([scenario.code, scenario.tests, scenario.isNarrow]), () => run(scenario))
}

function asUnknown(error: unknown): ProofVerdict {
  if (!(error instanceof Unprovable)) throw error
  return { proof: unknownProof(error.obstacle, error.message), findings: [] }
}

const hasExitedWell = (outcome: RunOutcome | undefined): boolean => outcome?.kind === 'passed' && outcome.exitedWell

/** Makes the runs, and ends with one on the new code and the new tests, so that build output is theirs. */
export async function runProof(change: ChangeFacts, run: RunScenario): Promise<ProofVerdict> {
  const runs = { once: remembering(run), twice: remembering(run) }
  const runLast = (isNarrow: boolean): Promise<RunOutcome> => run({ code: 'new', tests: 'new', isNarrow })
  let verdict = await conclude(change, runs, change.narrows === 'all').catch(asUnknown)
  try {
    const narrow = change.narrows === 'none' ? undefined : await runLast(true)
    // A narrow run counts only if the same narrowing passes on the new code.
    if (
      change.narrows === 'all' &&
      (narrow?.kind !== 'passed' || narrow.ranNoTest) &&
      verdict.proof.obstacle !== 'disturbed'
    )
      verdict = await conclude(change, runs, false).catch(asUnknown)
    else if (hasExitedWell(narrow)) return verdict
    if (hasExitedWell(await runLast(false))) return verdict
    throw new Unprovable('not_repeatable', 'the command failed on the new code when it ran again')
  } catch (error) {
    return verdict.proof.result === 'unknown' && error instanceof Unprovable ? verdict : asUnknown(error)
  }
}
