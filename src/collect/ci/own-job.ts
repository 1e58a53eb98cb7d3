import type { Runner } from '../../inputs/runner.js'
import type { CommitChecks, Suite, WorkflowRun } from '../../sources/github/checks.js'
import type { GitHub } from '../../sources/github/client.js'
import { readRunJobs } from '../../sources/github/runs.js'
import { sameRepository } from '../../inputs/references.js'
import { Unavailable } from '../../sources/unavailable.js'

/** The job that the gate runs in, as far as it shows on the commit being judged. */
export interface OwnJob {
  readonly id?: number
  readonly name?: string
  readonly suite?: Suite
  /** Its run has no other job, so neither will another run of its workflow. */
  readonly isAlone: boolean
  readonly isOwnWorkflow: (run: WorkflowRun) => boolean
}

const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined)

export async function findOwnJob(
  github: GitHub,
  { suites }: CommitChecks,
  runner: Runner,
  checkRunId: number | undefined,
  hasRequired: boolean
): Promise<OwnJob> {
  const suite = suites.find(
    ({ run, jobs }) => (run && run.id === runner.runId) || jobs.some(({ id }) => id === checkRunId)
  )
  const inThisRepository = sameRepository(runner.repository, github.repository)
  const isOwnWorkflow = ({ workflowId, workflowPath, workflowName }: WorkflowRun): boolean => {
    if (suite?.run) return workflowId === suite.run.workflowId && workflowPath === suite.run.workflowPath
    if (!inThisRepository) return false
    return runner.workflowFile
      ? workflowPath.endsWith(`/workflows/${runner.workflowFile}`)
      : workflowName === runner.workflowName
  }
  const listed = suite?.jobs.find(({ id }) => id === checkRunId)
  if (listed) return { id: listed.id, name: listed.name, suite, isAlone: suite?.jobs.length === 1, isOwnWorkflow }

  const matters = suite !== undefined || hasRequired || suites.some(({ run }) => run && isOwnWorkflow(run))
  if (!matters || !runner.runId || !inThisRepository) return { suite, isAlone: false, isOwnWorkflow }

  const jobs = await readRunJobs(github, runner)
  const running = jobs.filter(({ isRunning }) => isRunning)
  const own = checkRunId
    ? jobs.find((job) => job.checkRunId === checkRunId)
    : (only(running.filter(({ runnerName }) => runnerName === runner.runnerName)) ?? only(running))
  if (!own && !checkRunId && suite)
    throw new Unavailable(
      'refused',
      'the gate cannot tell which running job of its workflow run is its own; pass check_run_id'
    )
  return { id: own?.checkRunId ?? checkRunId, name: own?.name, suite, isAlone: jobs.length === 1, isOwnWorkflow }
}
