import { join } from 'node:path'
import type { Checkout } from './checkout.js'
import { inScratchFolder, type Git } from './git.js'
import { changes, hasHiddenEntries, hiddenEntries, statusPaths } from './output.js'

/** Edits that assume-unchanged and skip-worktree hide from `git status`, found through a copy of those entries without their flags. */
async function hiddenEdits(git: Git, checkout: Promise<Checkout>): Promise<string[]> {
  if (!(await git.read(['ls-files', '-v', '-z'], hasHiddenEntries))) return []
  const [entries, { isSparse }] = await Promise.all([git.read(['ls-files', '-v', '-s', '-z'], hiddenEntries), checkout])
  const mayBeAbsent = new Set(entries.filter(({ skipsWorktree }) => isSparse && skipsWorktree).map(({ path }) => path))
  return inScratchFolder(async (folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_CONFIG_PARAMETERS: "'core.sparseCheckout=false'" }
    const input = Buffer.from(entries.map(({ line }) => `${line}\0`).join(''))
    await git.read(['update-index', '-z', '--index-info'], String, { env, input })
    await git.read(['update-index', '-q', '--ignore-missing', '--refresh'], String, { env })
    const edits = await git.read(['diff-files', '-z', '--no-renames', '--ignore-submodules=none'], changes, { env })
    return edits.filter(({ path, content }) => content !== null || !mayBeAbsent.has(path)).map(({ path }) => path)
  })
}

/** Every staged, modified or untracked path that no ignore rule covers. */
export async function readUncommitted(git: Git, checkout: Promise<Checkout>): Promise<string[]> {
  const flags = [
    '--porcelain',
    '-z',
    '--branch',
    '--no-ahead-behind',
    '--no-renames',
    '-uall',
    '--ignore-submodules=none'
  ]
  const [visible, hidden] = await Promise.all([git.read(['status', ...flags], statusPaths), hiddenEdits(git, checkout)])
  return hidden.length ? [...new Set([...hidden, ...visible])] : visible
}
