import { matchesName } from '../../contract/wildcards.js'
import type { GitHub } from '../../sources/github/client.js'
import { WORKFLOW_FOLDER, type WorkflowFile } from '../../sources/github/workflow-files.js'
import { AGENT_ACTION, isAgentJob } from '../../workflows/agents.js'
import { checkNamesOf, UNKNOWN } from '../../workflows/job-names.js'
import type { Job, Workflow } from '../../workflows/parse.js'
import { parseVersions } from './workflow-versions.js'

/** Which workflows and checks are an agent's, and so no CI. */
export interface AgentJobs {
  /** With no name, whether all of the workflow's jobs are. */
  readonly has: (file: string | undefined, check?: string) => boolean
}

export const NO_AGENT_JOBS: AgentJobs = { has: () => false }

export async function findAgentJobs(github: GitHub, sides: readonly WorkflowFile[][]): Promise<AgentJobs> {
  const mentioning = (words: RegExp): string[] =>
    sides.flat().flatMap(({ name, text = '' }) => (words.test(text) ? name : []))
  const direct = mentioning(AGENT_ACTION)
  if (!direct.length) return NO_AGENT_JOBS

  const wanted = [...direct, ...mentioning(/uses: *['"]?\.\/\.github\/workflows\//)]
  const all = await parseVersions(github, sides, (file) => wanted.includes(file))
  const hasOn = (side: 'base' | 'head', file: string | undefined, check: string | undefined): boolean => {
    const called = (uses: string): Workflow | undefined =>
      all.find((one) => uses === `./${WORKFLOW_FOLDER}/${one.file}`)?.[side]
    const fits = (job: Job): boolean =>
      check === undefined || checkNamesOf(job).some((name) => matchesName(name, check, UNKNOWN))
    const jobs = all.find((one) => one.file === file)?.[side]?.jobs.filter(fits) ?? []
    return jobs.length > 0 && jobs.every((job) => isAgentJob(job, called))
  }
  return { has: (file, check) => hasOn('base', file, check) || hasOn('head', file, check) }
}
