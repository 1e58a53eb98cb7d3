import { existsSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { Checkout } from './checkout.js'
import { records } from './output.js'

export interface OtherWorktree {
  readonly path: string
  readonly head: string
  readonly branch?: string
}

/** The repository's other worktrees, of those that still exist and have a commit. */
export async function readOtherWorktrees({ git, commonDir }: Checkout): Promise<OtherWorktree[]> {
  if (!existsSync(join(commonDir, 'worktrees'))) return []
  const all = await git.read(['worktree', 'list', '--porcelain'], (output) => records(output, '\n\n'))
  return all.flatMap((entry) => {
    const [, path, head = '', branch] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch refs\/heads\/(.+))?/.exec(entry) ?? []
    const root = path && !/^0+$/.test(head) && existsSync(join(path, '.git')) && realpathSync.native(path)
    return root && root !== git.root ? { path: root, head, branch } : []
  })
}
