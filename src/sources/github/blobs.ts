import * as z from 'zod'
import { contentOf } from '../../contract/change.js'
import type { Blob } from '../../contract/work.js'
import { sha } from '../../inputs/references.js'
import { tooLarge } from '../files.js'
import { blobIdOf } from '../git/blobs.js'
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

async function askEach<T>(
  github: GitHub,
  names: readonly string[],
  fields: string,
  schema: z.ZodType<T>
): Promise<(T | null)[]> {
  const replies: (T | null)[] = []
  for (let start = 0; start < names.length; start += MOST_PER_REQUEST) {
    const batch = names.slice(start, start + MOST_PER_REQUEST)
    const answers = await github.ask({
      field: batch.map((_, index) => `b${index}: object(expression: $b${index}_) { ${fields} }`).join('\n'),
      variables: Object.fromEntries(batch.map((name, index) => [`b${index}_`, ['String!', name] as const])),
      schema: z.record(z.string(), schema.nullable())
    })
    replies.push(...batch.map((_, index) => answers[`b${index}`] ?? null))
  }
  return replies
}

/** GraphQL cuts a long text short and gives only UTF-8, and REST does neither. */
async function bytesOf(github: GitHub, id: string, text: string): Promise<Buffer> {
  const bytes = Buffer.from(text)
  if (blobIdOf(bytes, id) === id) return bytes
  const schema = z.object({ content: z.string() }).transform(({ content }) => Buffer.from(content, 'base64'))
  return github.lasting.get(`blob ${id}`, () => github.get(`/git/blobs/${id}`, 'contents', schema))
}

/** Each name is a blob's id, or `commit:path`. */
export async function fetchBlobs(
  github: GitHub,
  names: readonly string[],
  limitBytes: number
): Promise<Map<string, Blob>> {
  const unique = [...new Set(names)]
  const replies = await askEach(github, unique, BLOB, blobReply)
  const blobs = new Map<string, Blob>()
  for (const [index, name] of unique.entries()) {
    const reply = replies[index]
    if (!reply) blobs.set(name, { unread: 'GitHub does not have its content' })
    else if (reply.byteSize > limitBytes) blobs.set(name, tooLarge(limitBytes))
    else if (reply.oid) blobs.set(name, await bytesOf(github, reply.oid, reply.text ?? ''))
  }
  return blobs
}

/** What a commit holds at these paths. Only a folder's list tells a file's mode. */
export async function fetchContents(
  github: GitHub,
  commit: string,
  paths: readonly string[]
): Promise<Map<string, string | null>> {
  const folders = [...new Set(paths.map((path) => path.slice(0, path.lastIndexOf('/') + 1)))]
  const entry = z.object({ name: z.string(), type: z.string(), mode: z.int(), oid: sha })
  const replies = await askEach(
    github,
    folders.map((folder) => `${commit}:${folder.slice(0, -1)}`),
    '... on Tree { entries { name type mode oid } }',
    z.object({ entries: z.array(entry).nullish() })
  )
  const contents = new Map<string, string | null>()
  for (const [index, folder] of folders.entries())
    for (const { name, type, mode, oid } of replies[index]?.entries ?? [])
      if (type !== 'tree') contents.set(folder + name, contentOf(mode.toString(8), oid))
  return contents
}
