import { afterEach, beforeEach, expect } from '@jest/globals'
import { replayText } from '../../src/hosts/cli/replay.js'
import { resultSchema } from '../../src/contract/result.js'
import type { Invocation } from '../../src/inputs/table.js'
import { runPipeline } from '../../src/pipeline.js'
import { outputsOf } from '../../src/report/outputs.js'
import { summaryOf } from '../../src/report/summary.js'
import { TOKEN } from './stand-in.js'
import { VirtualClock } from './virtual-clock.js'
import { World } from './world.js'

export const DECLARED = { implementation_completed: 'true', verification_completed: 'true' }
export const STEPS_PASSED = { implementation_completed: 'success', verification_completed: 'success' }
export const NO_DIFF = {
  terminal_no_op: 'true',
  terminal_state: 'NO_DIFF_SUCCESS',
  terminal_reason: 'it was fixed already'
}
export const MINUTE = 60_000

export const needs = (results: Record<string, string>) =>
  JSON.stringify(Object.fromEntries(Object.entries(results).map(([job, result]) => [job, { result, outputs: null }])))

export let world: World
export let clock: VirtualClock

/** Gives each test of the file a world and a clock of its own. */
export function useWorld() {
  beforeEach(() => {
    world = new World()
    clock = new VirtualClock()
  })
  afterEach(() => {
    world.remove()
    expect(world.github.mistakes).toEqual([])
  })
}

/** The Action's pipeline, in this process. Every run is also held to what is promised for every verdict. */
export async function gate(inputs: Invocation['inputs'] = {}, env = {}, cancellation = new AbortController()) {
  const log: string[] = []
  const began = clock.now()
  const invocation: Invocation = {
    host: 'action',
    inputs: { token: TOKEN, check_run_id: String(world.ownJob.id), ...inputs },
    env: { ...(await world.runnerEnv()), ...env },
    workspace: world.workspace
  }
  const outcome = await runPipeline({
    ...invocation,
    clock,
    signal: cancellation.signal,
    log: (line) => log.push(line)
  })
  cancellation.abort()
  if (outcome.mode !== 'gate') throw new Error(`The pipeline ran in the mode ${outcome.mode}`)

  const outputs = outputsOf(outcome)
  const summary = summaryOf(outcome, undefined)
  const { result } = outcome
  expect(resultSchema.parse(result)).toEqual(result)
  expect(Buffer.byteLength(outputs.finalization_evidence)).toBeLessThan(64 * 1024)
  expect(replayText(outputs.finalization_evidence, invocation).result).toEqual(result)
  expect(JSON.stringify([outputs, summary, log])).not.toContain(TOKEN)
  return {
    ...outcome,
    outcome,
    verdict: `${result.terminal_state} ${result.reason_code}`,
    outputs,
    reason: result.terminal_reason,
    next: result.required_next_action,
    codes: JSON.parse(outputs.findings).map(({ code }) => code),
    shown: summary.slice(0, summary.indexOf('<details><summary>Evidence')),
    waitedMs: clock.now() - began,
    log
  }
}

export async function verdictOf(...args: Parameters<typeof gate>) {
  return (await gate(...args)).verdict
}
