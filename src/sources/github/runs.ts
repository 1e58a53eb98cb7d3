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
}

const job = z
  .object({ name: z.string(), status: z.string(), runner_name: z.string().nullish(), check_run_url: z.string() })
  .transform((found): RunJob => ({
    checkRunId: Number(found.check_run_url.split('/').at(-1)),
    name: found.name,
    isRunning: found.status === 'in_progress',
    runnerName: found.runner_name
  }))

export function readRunJobs(github: GitHub, { runId, attempt }: Runner): Promise<RunJob[]> {
  const schema = z.object({ jobs: z.array(job) }).transform(({ jobs }) => jobs)
  return github.lasting.get('jobs', () =>
    github.list(`/actions/runs/${runId}/attempts/${attempt}/jobs`, 'actions', schema)
  )
}
