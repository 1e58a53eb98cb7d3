import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inScratchFolder } from '../files.js'
import { Unavailable } from '../unavailable.js'
import type { Git } from './git.js'
import { records } from './output.js'

/**
 * Each file's bytes as a checkout would write them, with its line ends, its encoding and its filter.
 * The blobs may have come from the API, so git gets an object store and an index of its own.
 */
export function asCheckedOut(git: Git, blobs: ReadonlyMap<string, Buffer>): Promise<Map<string, Buffer>> {
  const paths = [...blobs.keys()]
  if (!paths.length) return Promise.resolve(new Map<string, Buffer>())
  return inScratchFolder(async (folder) => {
    const variables = { GIT_OBJECT_DIRECTORY: join(folder, 'objects'), GIT_INDEX_FILE: join(folder, 'index') }
    mkdirSync(variables.GIT_OBJECT_DIRECTORY)
    const copies = [...blobs.values()].map((bytes, index) => {
      writeFileSync(join(folder, String(index)), bytes)
      return `${join(folder, String(index))}\n`
    })
    const ids = await git.read(['hash-object', '-w', '--no-filters', '--stdin-paths'], (text) => records(text, '\n'), {
      variables,
      input: copies.join('')
    })
    const input = paths.map((path, index) => `100644 ${ids[index]}\t${path}\0`).join('')
    await git.bytes(['update-index', '-z', '--index-info'], { variables, input })
    // Unless a filter is marked as required, git only mentions its failure, and writes the file as it is stored.
    const onWarnings = (text: string): void => {
      const failure = /^error: (.*)/m.exec(text)?.[1]
      if (failure) throw new Unavailable('git', `git could not convert an old file: ${failure}`)
    }
    await git.bytes(['checkout-index', '--all', `--prefix=${folder}/out/`], { variables, onWarnings })
    return new Map(paths.map((path) => [path, readFileSync(join(folder, 'out', path))]))
  })
}
