import type { Pull } from '../contract/pull.js'
import { attemptRemote } from '../sources/unavailable.js'
import { commitsMadeHere } from './activity.js'
import { evidentBase, fetchedTip, type Base } from './base.js'
import type { CheckoutState, Context } from './context.js'

/** HEAD is a commit that the event brought along, or one of GitHub's test merges. */
export function isAtEventCommit({ local, event }: Context, pull?: Pull): boolean {
  if (!local) return false
  const { head, refs } = local.checkout
  const testMerge = refs.get(`refs/remotes/pull/${pull?.number ?? event.pullNumber}/merge`)
  return [event.sha, event.headSha, event.pull?.baseSha, pull?.testMerge?.sha, testMerge].includes(head)
}

export function isAtFetchedBase(context: Context): boolean {
  const base = evidentBase(context)
  return base !== undefined && context.local !== undefined && fetchedTip(context, base) === context.local.checkout.head
}

export async function checkoutStateOf(context: Context, base: Base, pull: Pull | undefined): Promise<CheckoutState> {
  const { local, event, history } = context
  if (!local) return 'absent'
  if (isAtEventCommit(context, pull)) return 'idle'
  const { head } = local.checkout
  if (await base.holds(head))
    return event.sha && (await commitsMadeHere(context, head, [event.sha], await base.name())).length
      ? 'delivered_to_base'
      : 'idle'
  for (const tip of new Set([event.sha, event.headSha]))
    if (tip && (await attemptRemote(history.contains(tip, head))) === true) return 'idle'
  return 'holds_work'
}

/** The commits that are known to be GitHub's test merges of this pull request, present or past. */
export function testMergesOf({ local, event }: Context, pull: Pull | undefined): string[] {
  if (!pull) return []
  const isEvents = event.pull?.number === pull.number && event.branch === undefined
  const fetched = local?.checkout.refs.get(`refs/remotes/pull/${pull.number}/merge`)
  return [pull.testMerge?.sha, fetched, isEvents ? event.sha : undefined].filter((sha) => sha !== undefined)
}
