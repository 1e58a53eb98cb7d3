import type { GitHub } from '../../sources/github/client.js'
import { readWorkflowFiles, WORKFLOW_FOLDER, type WorkflowFile } from '../../sources/github/workflow-files.js'
import type { Workflow } from '../../workflows/parse.js'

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
