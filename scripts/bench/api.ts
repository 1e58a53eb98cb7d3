import { SLUG, type Job } from '../../__tests__/support/github-state.js'
import { node } from '../../__tests__/support/processes.js'
import { TOKEN } from '../../__tests__/support/stand-in.js'
import type { World } from '../../__tests__/support/world.js'
import { expectState, inWorld, median, type Row } from './measure.js'

export const LATENCY_MS = 100
export const WAIT_MS = Number(process.env.WAIT_S ?? 300) * 1000

type Gate = (world: World, sha: string) => Promise<unknown>

const GATES: Record<string, Gate> = {
  'Proof of Done': (world) => expectState(world, 'FOLLOWUP_CREATED'),
  'polling every 10 s': async (world, sha) => {
    const url = `${await world.github.url()}/repos/${SLUG}/commits/${sha}/check-runs`
    const { code, stderr } = await node(['scripts/bench/polling-gate.js', url, TOKEN, String(world.ownJob.id)], {
      env: world.env
    })
    if (code !== 0) throw new Error(stderr)
  }
}

/** Puts the run on a pull request whose checks are dealt out to its workflows in turn. */
export function pullWithChecks(
  world: World,
  checks: number,
  workflows: number,
  result = 'success'
): { sha: string; jobs: Job[] } {
  const { head: sha } = world.onPull(world.openPull())
  const suites = Array.from({ length: workflows }, (_, index) =>
    world.github.addSuite(sha, {}, { workflow: `CI ${index}` })
  )
  const jobs = Array.from({ length: checks / workflows }, (_, index) =>
    suites.map((suite) => world.github.addJob(suite, `test ${index}`, result))
  )
  world.github.latencyMs = LATENCY_MS
  return { sha, jobs: jobs.flat() }
}

/** The time from the end of the last check to the gate's exit. With no `lastEndsMs`, all have ended before it starts. */
function measure(
  gate: Gate,
  checks: number,
  workflows: number,
  lastEndsMs = 0
): Promise<{ ms: number; quota: number }> {
  return inWorld(async (world) => {
    const { sha, jobs } = pullWithChecks(world, checks, workflows, lastEndsMs ? 'in_progress' : 'success')
    const ended = performance.now() + lastEndsMs
    if (lastEndsMs)
      jobs.forEach((job, index) => setTimeout(() => (job.result = 'success'), (lastEndsMs * (index + 1)) / checks))
    await gate(world, sha)
    return { ms: Math.round(performance.now() - ended), quota: world.github.quotaUsed }
  })
}

function summarize(runs: readonly { ms: number; quota: number }[]): string {
  return `${median(runs.map(({ ms }) => ms))} ms, ${median(runs.map(({ quota }) => quota))} requests`
}

export async function settled(): Promise<Row[]> {
  const rows: Row[] = []
  for (const [name, gate] of Object.entries(GATES)) {
    const [few, many] = [[], []] as [Awaited<ReturnType<typeof measure>>[], Awaited<ReturnType<typeof measure>>[]]
    for (let round = 0; round < 5; round++) {
      few.push(await measure(gate, 20, 1))
      many.push(await measure(gate, 1000, 20))
    }
    rows.push({ gate: name, '20 checks': summarize(few), '1,000 checks': summarize(many) })
  }
  return rows
}

export function waiting(): Promise<Row[]> {
  // The ends are spread over ten seconds, so that no polling interval is favoured.
  const ends = [0, 2000, 4000, 6000, 8000].map((offset) => WAIT_MS + offset)
  return Promise.all(
    Object.entries(GATES).map(async ([name, gate]) => ({
      gate: name,
      [`lag and quota over ${WAIT_MS / 1000} s`]: summarize(
        await Promise.all(ends.map((endsMs) => measure(gate, 20, 2, endsMs)))
      )
    }))
  )
}
