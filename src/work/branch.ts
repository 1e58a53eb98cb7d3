import { pathsOf } from '../contract/change.js'
import { folderNamed } from '../contract/patterns.js'
import { diffBetween, type Work } from '../contract/work.js'
import { defaultBranchIn } from '../sources/git/checkout.js'
import { LocalHistory } from '../sources/git/local-history.js'
import { commitTree, diskTree } from '../sources/trees.js'
import type { Present } from './turn/snapshot.js'

/** What installing and running leave behind is nobody's work, even where no .gitignore says so. */
const LEFT_BY_TOOLS = folderNamed(/node_modules|\.?venv|__pycache__|\.pytest_cache|[\w.-]+\.egg-info/)

/** A branch as one change. */
export interface BranchWork {
  /** What it is compared with, as a person would call it. */
  readonly baseName: string
  /** The commit at which the two parted. */
  readonly fork: string
  readonly work: Work
}

/** The present branch since it parted from its base, with what is uncommitted. Undefined if there is no such point. */
export async function workOfBranch(
  { checkout, uncommitted }: Present,
  baseRef: string | undefined
): Promise<BranchWork | undefined> {
  const { git, head } = checkout
  const local = new LocalHistory(checkout)
  const base = baseRef
    ? { name: baseRef, tip: (await local.resolve(baseRef)) ?? (await local.resolve(`origin/${baseRef}`)) }
    : defaultBranchIn(checkout)
  const fork = base?.tip && (await local.mergeBase(base.tip, head))
  if (!fork) return undefined
  // Git ends the name of an untracked repository with a slash.
  const edited = [...uncommitted.keys()].filter((path) => !LEFT_BY_TOOLS.test(path) && !path.endsWith('/'))
  const paths = new Set([...pathsOf(await local.changes(fork, head)), ...edited])
  const diff = await diffBetween(commitTree({ git }, fork), diskTree(git.root), [...paths])
  return { baseName: base.name, fork, work: { ...diff, intakes: [] } }
}
