import * as z from 'zod'
import { moment } from '../../inputs/references.js'
import type { Runner } from '../../inputs/runner.js'
import type { GitHub } from './client.js'

export function readRunCreatedAt(github: GitHub, { runId, repository }: Runner): Promise<number> {
  const schema = z.object({ created_at: moment }).transform(({ created_at }) => created_at)
  return github.lasting.get('run', () =>
    github.api.get(github.route(`/actions/runs/${runId}`, 'actions', schema, repository))
  )
}

export interface RunJob {
  readonly checkRunId: number
  readonly name: string
  readonly isRunning: boolean
  readonly runnerName?: string | null
  readonly startedAt?: number
}

const job = z
  .object({
    name: z.string(),
    status: z.string(),
    runner_name: z.string().nullish(),
    check_run_url: z.string(),
    started_at: moment.nullish()
  })
  .transform((found): RunJob => ({
    checkRunId: Number(found.check_run_url.split('/').at(-1)),
    name: found.name,
    isRunning: found.status === 'in_progress',
    runnerName: found.runner_name,
    startedAt: found.started_at ?? undefined
  }))

export function readRunJobs(github: GitHub, { runId, attempt, repository }: Runner): Promise<RunJob[]> {
  const schema = z.object({ jobs: z.array(job) }).transform(({ jobs }) => jobs)
  return github.lasting.get(`jobs ${attempt}`, () =>
    github.list(`/actions/runs/${runId}/attempts/${attempt}/jobs`, 'actions', schema, repository)
  )
}

/** When the first job of the first attempt started. A re-run may judge what that attempt did. */
export async function readRunBegan(github: GitHub, runner: Runner): Promise<number | undefined> {
  const times = (await readRunJobs(github, { ...runner, attempt: 1 })).flatMap(({ startedAt }) => startedAt ?? [])
  return times.length ? Math.min(...times) : undefined
}
