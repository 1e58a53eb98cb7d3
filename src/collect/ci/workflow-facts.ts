import type { Request } from '../../inputs/request.js'
import type { CommitChecks } from '../../sources/github/checks.js'
import type { GitHub } from '../../sources/github/client.js'
import { WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { foresee, NOTHING_INFERRED, unlessRefused, type Forecast, type Seen } from './forecast.js'
import { findJobKinds, NO_JOB_KINDS, type JobKinds } from './job-kinds.js'
import type { OwnJob } from './own-job.js'
import type { CiTarget } from './reader.js'
import { readBothSides } from './workflow-versions.js'

/** What the workflow files add to the checks that have reported. */
export interface WorkflowFacts {
  readonly kinds: JobKinds
  readonly foresee: (seen: Omit<Seen, 'own' | 'kinds'>) => Promise<Forecast>
  readonly editsWorkflow: () => Promise<boolean>
}

export async function workflowFacts(
  github: GitHub,
  request: Request,
  target: CiTarget,
  { suites }: CommitChecks,
  own: OwnJob
): Promise<WorkflowFacts> {
  const { sha, pull, changedFiles } = target
  const findKinds = async (): Promise<JobKinds> =>
    findJobKinds(github, await readBothSides(github, sha, pull?.baseBranch))
  // Without a pull request nothing else needs the files, so the token need not be able to read them.
  const hasRuns = suites.some((suite) => suite.run && suite !== own.suite)
  const found = pull ? await unlessRefused(findKinds()) : hasRuns ? await attempt(findKinds()) : NO_JOB_KINDS
  const kinds = found instanceof Unavailable ? NO_JOB_KINDS : found
  return {
    kinds,
    async foresee(seen): Promise<Forecast> {
      if (!pull) return NOTHING_INFERRED
      const forecast =
        found instanceof Unavailable
          ? found
          : await unlessRefused(foresee(github, request, pull, target, { ...seen, own, kinds }))
      return forecast instanceof Unavailable ? { ...NOTHING_INFERRED, gap: forecast.why } : forecast
    },
    async editsWorkflow(): Promise<boolean> {
      const range = await unlessRefused(changedFiles())
      return range instanceof Unavailable || range.changes.some(({ path }) => path.startsWith(`${WORKFLOW_FOLDER}/`))
    }
  }
}
