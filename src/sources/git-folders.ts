import { join, resolve } from 'node:path'
import { readText } from './files.js'

// These ask no git, since every run needs them before all else.

function textOrNothing(path: string): string {
  const file = readText(path, 2 ** 16)
  return 'text' in file ? file.text.trim() : ''
}

/** In a linked worktree and in a submodule, `.git` is a file that names the folder. */
export const gitFolderOf = (root: string): string =>
  resolve(root, /^gitdir: *(.+)/.exec(textOrNothing(join(root, '.git')))?.[1] ?? '.git')

/** The same for all worktrees of one repository. */
export function commonFolderOf(root: string): string {
  const own = gitFolderOf(root)
  return resolve(own, textOrNothing(join(own, 'commondir')))
}
