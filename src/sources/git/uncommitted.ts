import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Checkout } from './checkout.js'
import { inScratchFolder, type Git } from './git.js'
import { hiddenEntries, statusPaths } from './output.js'

const STATUS = [
  'status',
  '--porcelain',
  '-z',
  '--branch',
  '--no-ahead-behind',
  '--no-renames',
  '--ignore-submodules=none'
]
/** Well within a Windows command line. With more to look at, git looks at everything. */
const LONGEST_PATH_LIST = 16_000

/** Edits that assume-unchanged and skip-worktree hide from `git status`, found through a new index without those flags. */
async function hiddenEdits(git: Git, checkout: Promise<Checkout>): Promise<string[]> {
  const [entries, { isSparse }] = await Promise.all([git.read(['ls-files', '-v', '-z'], hiddenEntries), checkout])
  const paths = entries
    .filter(({ path, skipsWorktree }) => !(isSparse && skipsWorktree) || existsSync(join(git.root, path)))
    .map(({ path }) => path)
  if (!paths.length) return []
  return inScratchFolder(async (folder) => {
    const env = { GIT_INDEX_FILE: join(folder, 'index'), GIT_LITERAL_PATHSPECS: '1' }
    const options = { env, settings: ['core.sparseCheckout=false', 'index.sparse=false'] }
    await git.read(['read-tree', '--no-recurse-submodules', 'HEAD'], (output) => output === '' || undefined, options)
    const scope = paths.join(' ').length > LONGEST_PATH_LIST ? [] : paths
    const edited = new Set(await git.read([...STATUS, '-uno', '--', ...scope], statusPaths, options))
    return paths.filter((path) => edited.has(path))
  })
}

/** Every staged, modified or untracked path that no ignore rule covers. */
export async function readUncommitted(git: Git, checkout: Promise<Checkout>): Promise<string[]> {
  const [visible, hidden] = await Promise.all([git.read([...STATUS, '-uall'], statusPaths), hiddenEdits(git, checkout)])
  return hidden.length ? [...new Set([...hidden, ...visible])] : visible
}
