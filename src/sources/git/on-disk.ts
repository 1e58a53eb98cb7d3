import { readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { idOf, isSubmodule, type Change } from '../../contract/change.js'
import { OBJECT_ID } from '../../inputs/references.js'
import { statsOf } from '../files.js'
import { blobIdOf } from './blobs.js'
import type { Git } from './git.js'
import { records } from './output.js'

type Expected = Pick<Change, 'path' | 'content'>

/** The ids that these files would get. Nothing is written. */
async function hashFiles(git: Git, files: readonly Expected[], flags: readonly string[]): Promise<string[]> {
  if (!files.length) return []
  const quoted = (path: string): string => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`
  const parse = (output: string): string[] | undefined => {
    const ids = records(output, '\n')
    return ids?.length === files.length && ids.every((id) => OBJECT_ID.test(id)) ? ids : undefined
  }
  const input = files.map(({ path }) => quoted(path)).join('')
  return git.read(['hash-object', ...flags, '--stdin-paths'], parse, { input })
}

/** hash-object follows a link, and git stores where it points. */
const linksAs = (git: Git, path: string, id: string): boolean =>
  blobIdOf(readlinkSync(join(git.root, path), 'buffer'), id) === id

/** The paths whose file has the given content, or is absent where that is null. The index has no say. */
export async function matchingOnDisk(git: Git, expected: readonly Expected[]): Promise<Set<string>> {
  const matching = new Set<string>()
  let files: Expected[] = []
  for (const { path, content } of expected) {
    const stats = statsOf(join(git.root, path))
    if (content === null ? !stats : isSubmodule(content) && stats?.isDirectory()) matching.add(path)
    else if (content && stats?.isSymbolicLink() && linksAs(git, path, idOf(content))) matching.add(path)
    else if (content && stats?.isFile()) files.push({ path, content })
  }
  // As the bytes stand, or else as line-end conversion and filters would store them.
  for (const flags of [['--no-filters'], []]) {
    const ids = await hashFiles(git, files, flags)
    for (const [index, { path, content }] of files.entries()) if (ids[index] === idOf(content ?? '')) matching.add(path)
    files = files.filter(({ path }) => !matching.has(path))
  }
  return matching
}
