import * as z from 'zod'
import { BLOB, blobReply } from './blobs.js'
import type { GitHub } from './client.js'

export const WORKFLOW_FOLDER = '.github/workflows'

export interface WorkflowFile {
  readonly name: string
  readonly id: string
  /** Undefined if it was not asked for, or is no text of ordinary size. */
  readonly text?: string
}

const folder = z.lazy(() =>
  z
    .object({
      object: z
        .object({
          entries: z
            .array(z.object({ name: z.string(), type: z.string(), oid: z.string(), object: blobReply.nullish() }))
            .nullish()
        })
        .nullable()
    })
    .transform(({ object }): WorkflowFile[] =>
      (object?.entries ?? [])
        .filter(({ name, type }) => type === 'blob' && /\.ya?ml$/.test(name))
        .map(({ name, oid, object: blob }) => ({
          name,
          id: oid,
          text: blob?.isTruncated ? undefined : (blob?.text ?? undefined)
        }))
    )
)

function readFolder(github: GitHub, revision: string, fields: string): Promise<WorkflowFile[]> {
  return github.lasting.get(`workflows ${revision}`, () =>
    github.ask({
      field: `object(expression: $folder) { ... on Tree { entries { ${fields} } } }`,
      variables: { folder: ['String!', `${revision}:${WORKFLOW_FOLDER}`] },
      schema: folder
    })
  )
}

/** The base's files come with their texts. The head's are mostly the same, so they come without. */
export function readWorkflowFiles(
  github: GitHub,
  base: string,
  head: string
): Promise<[WorkflowFile[], WorkflowFile[]]> {
  return Promise.all([
    readFolder(github, `refs/heads/${base}`, `name type oid object { ${BLOB} }`),
    readFolder(github, head, 'name type oid')
  ])
}

/** The file names of the workflows that are not disabled. */
export function readActiveWorkflows(github: GitHub): Promise<string[]> {
  const workflow = z.object({ path: z.string(), state: z.string() })
  const schema = z.object({ workflows: z.array(workflow) }).transform(({ workflows }) => workflows)
  return github.lasting.get('active workflows', async () =>
    (await github.list('/actions/workflows', 'actions', schema))
      .filter(({ state }) => state === 'active')
      .map(({ path }) => path.slice(`${WORKFLOW_FOLDER}/`.length))
  )
}
