import { readBranchTip } from '../github/commits.js'
import { trackedBranch, trackingTips, type Scene } from './scene.js'

export async function remoteBranchTip(scene: Scene, branch: string): Promise<string | undefined> {
  return scene.hub ? readBranchTip(scene.hub, branch, scene.place.headRepository) : trackingTips(scene, branch)[0]
}

export async function trackingHolds(scene: Scene, branch: string, sha: string): Promise<boolean> {
  for (const tip of trackingTips(scene, branch)) if (await scene.history.containsLocally(tip, sha)) return true
  return false
}

/** The first of the named remote branches that holds the checkout's HEAD. */
export async function pushedBranch(scene: Scene, likely: readonly (string | undefined)[]): Promise<string | undefined> {
  const { local, hub, history } = scene
  if (!local) return undefined
  const { head } = local.checkout
  const names = [...new Set(likely)].filter((name) => name !== undefined)
  for (const name of names) if (await trackingHolds(scene, name, head)) return name
  for (const name of hub ? names : []) {
    const tip = await remoteBranchTip(scene, name)
    if (tip && (await history.contains(tip, head))) return name
  }
  return undefined
}

/** Work that has no remote branch of its own may have been pushed under any name, as `git push origin HEAD:name` does. */
export async function whereverPushed(scene: Scene, ownBranch: string | undefined): Promise<string | undefined> {
  const { local, request } = scene
  const { branchName } = request.settings
  const named = await pushedBranch(scene, [branchName, local?.checkout.branch])
  if (named !== undefined || !local || branchName || (ownBranch && (await remoteBranchTip(scene, ownBranch))))
    return named
  return (await local.trackingRefsThatHold(local.checkout.head)).map((ref) => trackedBranch(scene, ref)).find(Boolean)
}
