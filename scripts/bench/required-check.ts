import { setTimeout } from 'node:timers/promises'
import { SLUG } from '../../__tests__/support/github-state.js'
import { runAction } from '../../__tests__/support/processes.js'
import type { Files } from '../../__tests__/support/repository.js'
import { LATENCY_MS, pullWithChecks, WAIT_MS } from './api.js'
import { expectState, inWorld, median, timed, type Row } from './measure.js'

const OPEN = 'FOLLOWUP_CREATED'
const TEST = "test('adds', () => {\n  expect(add(1, 2)).toBe(3)\n})\n"

function workflows(count: number): Files {
  const steps = Array.from(
    { length: 12 },
    (_, index) => `      - name: Step ${index}\n        run: make part-${index}\n`
  ).join('')
  const file = (index: number): [string, string] => [
    `.github/workflows/part-${index}.yml`,
    `name: Part ${index}\non:\n  pull_request:\n    paths: ['part-${index}/**', '!**.md']\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n${steps}`
  ]
  return Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)))
}

function settledPull(situation: string, base: Files, files: Files): Promise<Row> {
  return inWorld(async (world) => {
    world.startFrom(base)
    world.onPull(world.greenPull({ files }))
    // A first run lets the stand-in ask git for what GitHub would have at hand.
    await expectState(world, OPEN)
    const requests = world.github.requests.length
    world.github.latencyMs = LATENCY_MS
    const times: number[] = []
    for (let round = 0; round < 7; round++) times.push(await timed(() => expectState(world, OPEN)))
    return { situation, ms: Math.round(median(times)), requests }
  })
}

export async function settledPulls(): Promise<Row[]> {
  return [
    await settledPull(
      'it edits a test',
      { 'cart.test.js': TEST },
      { 'cart.test.js': TEST + TEST.replace('adds', 'adds again') }
    ),
    await settledPull('50 workflow files', workflows(50), { 'cart.js': 'x' })
  ]
}

export function manyWorkflows(): Promise<Row[]> {
  return inWorld(async (world) => {
    const { jobs } = pullWithChecks(world, 60, 60, 'in_progress')
    jobs.forEach((job, index) => void setTimeout((index + 1) * 1000).then(() => (job.result = 'success')))
    const ms = await timed(() => expectState(world, OPEN))
    const readings = world.github.requests.filter(({ key }) => key.includes('pullRequest(')).length
    return [
      { 'lag (ms)': Math.round(ms - 60_000), 'charged requests': world.github.quotaUsed, 'full readings': readings }
    ]
  })
}

function billed(gate: string, jobsMs: readonly number[]): Row {
  const total = jobsMs.reduce((sum, ms) => sum + ms, 0)
  const minutes = jobsMs.reduce((sum, ms) => sum + Math.ceil(ms / 60_000), 0)
  return { gate, jobs: jobsMs.length, 'running (s)': (total / 1000).toFixed(1), 'billed minutes': minutes }
}

/** Three workflows end one after another, the last after WAIT_S. */
export function runnerTime(): Promise<Row[]> {
  const waiting = inWorld(async (world) => {
    const { jobs } = pullWithChecks(world, 3, 3, 'in_progress')
    jobs.forEach((job, index) => void setTimeout(((index + 1) * WAIT_MS) / 3).then(() => (job.result = 'success')))
    return billed('waits', [await timed(() => expectState(world, OPEN))])
  })
  const onEachMove = inWorld(async (world) => {
    const { sha, jobs } = pullWithChecks(world, 3, 3, 'in_progress')
    world.trigger('workflow_run', {
      workflow_run: { head_sha: sha, head_branch: 'feature', head_repository: { full_name: SLUG } }
    })
    const times: number[] = []
    for (const job of jobs) {
      await setTimeout(2000)
      job.result = 'success'
      const began = performance.now()
      const { outputs } = await runAction(world, { own_status: 'Done', checks_timeout: '0' })
      times.push(performance.now() - began)
      if (outputs.commit_status !== (job === jobs.at(-1) ? 'success' : 'pending'))
        throw new Error(outputs.terminal_reason)
    }
    return billed('reads once for each workflow', times)
  })
  return Promise.all([waiting, onEachMove])
}
