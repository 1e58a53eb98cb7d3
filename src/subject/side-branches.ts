import { changesOfCommits } from '../sources/git/diff-tree.js'
import { activityOfRun, commitsMadeHere } from './activity.js'
import { evidentBase, fetchedTip } from './base.js'
import { isMeaningful, type Context } from './context.js'
import { findPullOfBranch } from './find-pull.js'
import { pushedBranch, pushedUnderAnyName, remoteBranchTip } from './pushed.js'

/** A local branch, or another worktree's HEAD, with commits of this run that the checkout's HEAD lacks. */
export interface SideBranch {
  readonly name: string
  readonly tip: string
  /** The remote branch that holds them, if one does. */
  readonly pushedAs?: string
}

async function whereHeld(context: Context, tip: string, branch: string | undefined): Promise<string | undefined> {
  const named = (await pushedBranch(context, tip, [branch])) ?? (await pushedUnderAnyName(context, tip))
  if (named !== undefined || !branch) return named
  // A bot that signs its commits makes them a second time, through the API.
  const copy = await remoteBranchTip(context, branch)
  if (copy) return (await context.history.haveSameTree(tip, copy)) ? branch : undefined
  // GitHub may delete a branch when its pull request is merged.
  return (await findPullOfBranch(context, branch, tip)).pull?.headSha === tip ? branch : undefined
}

/** Newest first. There are none where it is not known when the run began. */
export async function findSideBranches(context: Context): Promise<SideBranch[]> {
  const { local, event, history } = context
  const { began, made, moves, worktrees } = await activityOfRun(context)
  if (!local || began === undefined || !made.size) return []
  const { head, refs } = local.checkout
  const branches = [...refs].flatMap(([ref, tip]) => {
    const branch = ref.startsWith('refs/heads/') ? ref.slice('refs/heads/'.length) : undefined
    return branch && (made.has(tip) || moves.has(branch)) ? { name: branch, branch, tip } : []
  })
  const detached = worktrees.flatMap(({ path, head: tip, branch }) => (branch ? [] : { name: path, branch, tip }))
  const base = evidentBase(context)
  const trunk = (base && fetchedTip(context, base)) ?? event.sha ?? head

  const sides: (SideBranch & { at: number })[] = []
  for (const { name, branch, tip } of [...branches, ...detached]) {
    const commits = await commitsMadeHere(context, tip, [head, event.sha], branch)
    if (!(await changesOfCommits(local.checkout.git, commits)).some(({ path }) => isMeaningful(context, path))) continue
    if (!(await local.mergeBase(head, tip)) && !(await history.sharesHistory(trunk, tip))) continue
    sides.push({ name, tip, pushedAs: await whereHeld(context, tip, branch), at: commits[0]?.committedAt ?? 0 })
  }
  return sides.sort((one, other) => other.at - one.at)
}
