import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Checkout } from './checkout.js'
import { records } from './output.js'

export interface LinkedWorktree {
  readonly path: string
  readonly head: string
  readonly branch?: string
}

/** The linked worktrees that still exist and have a commit. */
export async function readLinkedWorktrees({ git, commonDir }: Checkout): Promise<LinkedWorktree[]> {
  if (!existsSync(join(commonDir, 'worktrees'))) return []
  const [, ...linked] = await git.read(['worktree', 'list', '--porcelain'], (output) => records(output, '\n\n'))
  return linked.flatMap((entry) => {
    const [, path, head = '', branch] = /^worktree (.+)\nHEAD (\w+)(?:\nbranch refs\/heads\/(.+))?/.exec(entry) ?? []
    return path && !/^0+$/.test(head) && existsSync(join(path, '.git')) ? { path, head, branch } : []
  })
}
