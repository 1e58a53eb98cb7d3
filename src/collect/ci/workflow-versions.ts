import { matchesName } from '../../contract/wildcards.js'
import type { GitHub } from '../../sources/github/client.js'
import { readWorkflowFiles, WORKFLOW_FOLDER, type WorkflowFile } from '../../sources/github/workflow-files.js'
import { AGENT_ACTION, isAgentJob } from '../../workflows/checks.js'
import { checkNamesOf, UNKNOWN } from '../../workflows/job-names.js'
import type { Job, Workflow } from '../../workflows/parse.js'

/** A workflow file, parsed. A side is undefined where the file does not exist. */
export interface WorkflowVersions {
  readonly file: string
  readonly base?: Workflow
  readonly head?: Workflow
}

/** The files of a pull request's base and head. Without a base, the commit stands for both. */
export function readBothSides(
  github: GitHub,
  head: string,
  baseBranch?: string
): Promise<[WorkflowFile[], WorkflowFile[]]> {
  return Promise.all([
    readWorkflowFiles(github, baseBranch ? `refs/heads/${baseBranch}` : head),
    readWorkflowFiles(github, head)
  ])
}

/** Only the files that `isWanted` picks are parsed. */
export async function parseVersions(
  github: GitHub,
  sides: readonly WorkflowFile[][],
  isWanted: (file: string) => boolean
): Promise<WorkflowVersions[]> {
  const files = [...new Set(sides.flat().map(({ name }) => name))].filter(isWanted)
  if (!files.length) return []
  const { parseWorkflow, UNREAD_WORKFLOW } = await import('../../workflows/parse.js')

  const parse = async (side: readonly WorkflowFile[] | undefined, file: string): Promise<Workflow | undefined> => {
    const found = side?.find(({ name }) => name === file)
    if (!found) return undefined
    return github.lasting.get(`workflow ${file} ${found.id}`, () => {
      const workflow = found.text === undefined ? UNREAD_WORKFLOW : parseWorkflow(found.text)
      return Promise.resolve({ ...workflow, name: workflow.name || `${WORKFLOW_FOLDER}/${file}` })
    })
  }
  return Promise.all(
    files.map(async (file) => ({ file, base: await parse(sides[0], file), head: await parse(sides[1], file) }))
  )
}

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
