import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { OBJECT_ID } from '../../inputs/references.js'
import { inScratchFolder } from '../scratch.js'
import type { Checkout } from './checkout.js'
import { diffTrees } from './diff-tree.js'
import { records } from './output.js'

/**
 * The paths that merging `head` would change or put in conflict. Needs git 2.38.
 * A throw-away repository borrows the objects, so that none is written and no merge driver runs.
 */
export function trialMerge({ git, commonDir, isShallow }: Checkout, into: string, head: string): Promise<string[]> {
  return inScratchFolder(async (folder) => {
    const format = head.length === 64 ? 'repositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n' : ''
    await Promise.all(['refs', 'objects/info'].map((name) => mkdir(join(folder, name), { recursive: true })))
    await Promise.all([
      writeFile(join(folder, 'HEAD'), 'ref: refs/heads/none\n'),
      writeFile(join(folder, 'config'), `[core]\nbare = true\n${format}`),
      writeFile(join(folder, 'objects/info/alternates'), join(commonDir, 'objects')),
      isShallow && copyFile(join(commonDir, 'shallow'), join(folder, 'shallow'))
    ])
    const location = { GIT_DIR: folder }
    const { tree, conflicts } = await git.read(
      ['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', into, head],
      (output) => {
        const [id = '', ...paths] = records(output) ?? []
        return OBJECT_ID.test(id) ? { tree: id, conflicts: paths.filter(Boolean) } : undefined
      },
      { location, mayDecline: true }
    )
    const merged = await diffTrees(git, into, tree, { location })
    return [...new Set([...conflicts, ...merged.map(({ path }) => path)])]
  })
}
