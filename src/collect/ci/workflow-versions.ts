import type { Pull } from '../../contract/pull.js'
import { fetchBlobs } from '../../sources/github/blobs.js'
import type { GitHub } from '../../sources/github/client.js'
import { readWorkflowFiles, WORKFLOW_FOLDER, type WorkflowFile } from '../../sources/github/workflow-files.js'
import type { Workflow } from '../../workflows/parse.js'

const LIMIT_BYTES = 2 ** 19

/** Undefined where the file does not exist, and null where it cannot be read or parsed. */
export type Version = Workflow | null | undefined

export interface WorkflowVersions {
  readonly file: string
  readonly base: Version
  readonly head: Version
}

/** The workflow files of a pull request's base and head, of those that `isWanted` picks by name. */
export async function readVersions(
  github: GitHub,
  pull: Pull,
  isWanted: (file: string) => boolean
): Promise<WorkflowVersions[]> {
  const [onBase, onHead] = await readWorkflowFiles(github, pull.baseBranch, pull.headSha)
  const files = [...new Set([...onBase, ...onHead].map(({ name }) => name))].filter(isWanted)
  if (!files.length) return []
  const texts = new Map(onBase.map(({ id, text }) => [id, text]))
  const lacking = onHead.filter(({ name, id }) => isWanted(name) && !texts.has(id)).map(({ id }) => id)
  const [{ parseWorkflow }, fetched] = await Promise.all([
    import('../../workflows/index.js'),
    github.lasting.get(`blobs ${String(lacking)}`, () => fetchBlobs(github, lacking, LIMIT_BYTES))
  ])
  const parse = (side: readonly WorkflowFile[], file: string): Promise<Version> | undefined => {
    const id = side.find(({ name }) => name === file)?.id
    if (id === undefined) return undefined
    const blob = fetched.get(id)
    const text = Buffer.isBuffer(blob) ? blob.toString() : texts.get(id)
    return github.lasting.get(`workflow ${file} ${id}`, () => {
      const workflow = text === undefined ? undefined : parseWorkflow(text)
      return Promise.resolve(
        workflow && !workflow.fault ? { ...workflow, name: workflow.name || `${WORKFLOW_FOLDER}/${file}` } : null
      )
    })
  }
  return Promise.all(
    files.map(async (file) => ({ file, base: await parse(onBase, file), head: await parse(onHead, file) }))
  )
}
