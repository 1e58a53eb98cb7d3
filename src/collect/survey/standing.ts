import type { Pull } from '../../contract/pull.js'
import type { Standing } from '../../subject/choose.js'
import { ownCommits } from '../git/own-commits.js'
import { attemptRemote } from '../unavailable.js'
import { evidentBase, fetchedTip, type Base } from './base.js'
import type { Scene } from './scene.js'

/** HEAD is a commit that the event brought along, or one of GitHub's test merges. */
export function isAtEventCommit({ local, event }: Scene, pull?: Pull): boolean {
  if (!local) return false
  const { head, refs } = local.checkout
  const testMerge = refs.get(`refs/remotes/pull/${pull?.number ?? event.pullNumber}/merge`)
  return [event.sha, event.headSha, event.pull?.baseSha, pull?.testMerge?.sha, testMerge].includes(head)
}

export function isAtFetchedBase(scene: Scene): boolean {
  const base = evidentBase(scene)
  return base !== undefined && scene.local !== undefined && fetchedTip(scene, base) === scene.local.checkout.head
}

export async function standingOf(scene: Scene, base: Base, pull: Pull | undefined): Promise<Standing> {
  const { local, event, history } = scene
  if (!local) return 'absent'
  if (isAtEventCommit(scene, pull)) return 'idle'
  const { head } = local.checkout
  if (await base.holds(head))
    return event.sha && (await ownCommits(local, event.sha, await base.name())).length ? 'delivered_to_base' : 'idle'
  for (const tip of new Set([event.sha, event.headSha]))
    if (tip && (await attemptRemote(history.contains(tip, head))) === true) return 'idle'
  return 'holds_work'
}
