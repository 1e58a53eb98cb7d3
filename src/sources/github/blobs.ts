import * as z from 'zod'
import { sha } from '../../inputs/references.js'
import { sizeName, textOf } from '../files.js'
import type { Blob } from '../git/changed-files.js'
import type { GitHub } from './client.js'

/** GitHub gives a query ten seconds. */
const MOST_PER_REQUEST = 200

export const BLOB = '... on Blob { oid byteSize isTruncated text }'

/** Empty for an object that is no blob, such as a submodule's commit. */
export const blobReply = z.object({
  oid: sha.optional(),
  byteSize: z.int().default(0),
  isTruncated: z.boolean().default(false),
  text: z.string().nullish()
})
type BlobReply = z.output<typeof blobReply>

async function askEach(github: GitHub, names: readonly string[], fields: string): Promise<(BlobReply | null)[]> {
  const replies: (BlobReply | null)[] = []
  for (let start = 0; start < names.length; start += MOST_PER_REQUEST) {
    const batch = names.slice(start, start + MOST_PER_REQUEST)
    const answers = await github.ask({
      field: batch.map((_, index) => `b${index}: object(expression: $b${index}_) { ${fields} }`).join('\n'),
      variables: Object.fromEntries(batch.map((name, index) => [`b${index}_`, ['String!', name] as const])),
      schema: z.record(z.string(), blobReply.nullable())
    })
    replies.push(...batch.map((_, index) => answers[`b${index}`] ?? null))
  }
  return replies
}

/** GraphQL cuts a long text short, and REST does not. */
function readWhole(github: GitHub, id: string): Promise<string> {
  const schema = z.object({ content: z.string() }).transform(({ content }) => textOf(Buffer.from(content, 'base64')))
  return github.lasting.get(`blob ${id}`, () => github.get(`/git/blobs/${id}`, 'contents', schema))
}

/** Each name is a blob's id, or `commit:path`. */
export async function fetchBlobs(
  github: GitHub,
  names: readonly string[],
  limitBytes: number
): Promise<Map<string, Blob>> {
  const unique = [...new Set(names)]
  const replies = await askEach(github, unique, BLOB)
  const blobs = new Map<string, Blob>()
  for (const [index, name] of unique.entries()) {
    const reply = replies[index]
    if (!reply) blobs.set(name, { unread: 'GitHub does not have its content' })
    else if (reply.byteSize > limitBytes) blobs.set(name, { unread: `it is larger than ${sizeName(limitBytes)}` })
    else if (reply.isTruncated && reply.oid && reply.text) blobs.set(name, await readWhole(github, reply.oid))
    else blobs.set(name, reply.text ?? '')
  }
  return blobs
}

/** What each path holds in a commit. Null where there is no file. */
export async function readBlobIds(
  github: GitHub,
  commit: string,
  paths: readonly string[]
): Promise<(string | null)[]> {
  const names = paths.map((path) => `${commit}:${path}`)
  return (await askEach(github, names, '... on Blob { oid }')).map((reply) => reply?.oid ?? null)
}
