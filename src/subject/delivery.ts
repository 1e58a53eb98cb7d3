import { readBranchTip } from '../sources/github/commits.js'
import { trackedBranch, trackingTips, type Context } from './context.js'

export async function remoteBranchTip(context: Context, branch: string): Promise<string | undefined> {
  return context.github
    ? readBranchTip(context.github, branch, context.place.headRepository)
    : trackingTips(context, branch)[0]
}

export async function trackingHolds(context: Context, branch: string, sha: string): Promise<boolean> {
  for (const tip of trackingTips(context, branch)) if (await context.history.containsLocally(tip, sha)) return true
  return false
}

/** The first of the named remote branches that holds the checkout's HEAD. */
export async function pushedBranch(
  context: Context,
  likely: readonly (string | undefined)[]
): Promise<string | undefined> {
  const { local, github, history } = context
  if (!local) return undefined
  const { head } = local.checkout
  const names = [...new Set(likely)].filter((name) => name !== undefined)
  for (const name of names) if (await trackingHolds(context, name, head)) return name
  for (const name of github ? names : []) {
    const tip = await remoteBranchTip(context, name)
    if (tip && (await history.contains(tip, head))) return name
  }
  return undefined
}

/** Work that has no remote branch of its own may have been pushed under any name, as `git push origin HEAD:name` does. */
export async function whereverPushed(context: Context, ownBranch: string | undefined): Promise<string | undefined> {
  const { local, request } = context
  const { branch_name: branchName } = request.settings
  const named = await pushedBranch(context, [branchName, local?.checkout.branch])
  if (named !== undefined || !local || branchName || (ownBranch && (await remoteBranchTip(context, ownBranch))))
    return named
  return (await local.trackingRefsThatHold(local.checkout.head)).map((ref) => trackedBranch(context, ref)).find(Boolean)
}
