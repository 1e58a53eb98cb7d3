import * as z from 'zod'
import { BLOB, blobReply } from './blobs.js'
import type { GitHub } from './client.js'

export const WORKFLOW_FOLDER = '.github/workflows'

export interface WorkflowFile {
  readonly name: string
  readonly id: string
  /** Undefined if it is no text of ordinary size. */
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

/** `revision` is a commit, or a full ref. */
export function readWorkflowFiles(github: GitHub, revision: string): Promise<WorkflowFile[]> {
  return github.lasting.get(`workflows ${revision}`, () =>
    github.ask({
      field: `object(expression: $folder) { ... on Tree { entries { name type oid object { ${BLOB} } } } }`,
      variables: { folder: ['String!', `${revision}:${WORKFLOW_FOLDER}`] },
      schema: folder
    })
  )
}

/** Whether each workflow that GitHub knows is enabled, by its file's name. */
export function readEnabledWorkflows(github: GitHub): Promise<Map<string, boolean>> {
  const workflow = z.object({ path: z.string(), state: z.string() })
  const schema = z.object({ workflows: z.array(workflow) }).transform(({ workflows }) => workflows)
  return github.lasting.get('enabled workflows', async () => {
    const all = await github.list('/actions/workflows', 'actions', schema)
    return new Map(all.map(({ path, state }) => [path.slice(`${WORKFLOW_FOLDER}/`.length), state === 'active']))
  })
}
