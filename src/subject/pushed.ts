import type { Checkout } from '../sources/git/checkout.js'
import { readBranchTip } from '../sources/github/commits.js'
import { activityOfRun } from './activity.js'
import { trackedBranch, trackingTips, type Context } from './context.js'

export async function remoteBranchTip(context: Context, branch: string): Promise<string | undefined> {
  return context.github
    ? readBranchTip(context.github, branch, context.repository.headRepository)
    : trackingTips(context, branch)[0]
}

export async function trackingHolds(context: Context, branch: string, sha: string): Promise<boolean> {
  for (const tip of trackingTips(context, branch)) if (await context.history.containsLocally(tip, sha)) return true
  return false
}

/** The first of the named remote branches that holds the commit. */
export async function pushedBranch(
  context: Context,
  sha: string,
  likely: readonly (string | undefined)[]
): Promise<string | undefined> {
  const { github, history } = context
  const names = [...new Set(likely)].filter((name) => name !== undefined)
  for (const name of names) if (await trackingHolds(context, name, sha)) return name
  for (const name of github ? names : []) {
    const tip = await remoteBranchTip(context, name)
    if (tip && (await history.contains(tip, sha))) return name
  }
  return undefined
}

/** A branch that merely contains the commit may be anybody's, unless this checkout made that commit. */
export async function pushedUnderAnyName(context: Context, sha: string): Promise<string | undefined> {
  const { local } = context
  for (const [ref, tip] of local?.checkout.refs ?? []) {
    const branch = tip === sha ? trackedBranch(context, ref) : undefined
    if (branch) return branch
  }
  const ref = (await activityOfRun(context)).made.has(sha) ? await local?.trackingRefThatHolds(sha) : undefined
  return ref && trackedBranch(context, ref)
}

/** Work that has no remote branch of its own may have been pushed under any name, as `git push origin HEAD:name` does. */
export async function whereverPushed(
  context: Context,
  { head, branch }: Checkout,
  ownBranch: string | undefined
): Promise<string | undefined> {
  const { branch_name } = context.request.settings
  const named = await pushedBranch(context, head, [branch_name, branch])
  if (named !== undefined || branch_name || (ownBranch && (await remoteBranchTip(context, ownBranch)))) return named
  return pushedUnderAnyName(context, head)
}
