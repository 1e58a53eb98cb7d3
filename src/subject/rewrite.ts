import type { Activity } from './activity.js'
import type { Choice } from './choice.js'

/** Where the branch stood before this run rewrote it, by an amend, a squash or a rebase. Undefined if it only grew. */
export async function headBeforeRewrite(
  { context, base, branch }: Choice,
  { moves, earlier, made }: Activity,
  tip: string
): Promise<string | undefined> {
  const { local, history } = context
  const ref = (local?.checkout.head === tip ? local.checkout.branch : branch) ?? 'HEAD'
  const all = moves.get(ref) ?? []
  const firstMade = all.findIndex(({ sha }) => made.has(sha))
  // A reset and the start of a rebase are themselves steps of a rewrite.
  const arrivals = all
    .slice(0, Math.max(0, firstMade))
    .filter(({ kind, message }) => kind !== 'other' && !message.includes('(start)'))
  const resets = new Set(arrivals.flatMap(({ sha, message }) => (message.startsWith('reset') ? sha : [])))
  const fetched = await base.fetched()
  for (const before of [earlier.get(ref), ...arrivals.map(({ sha }) => sha)].reverse()) {
    // A squash may reset the branch to the base. Any other move to the base begins anew from there.
    if (!before || (resets.has(before) && fetched && (await history.containsLocally(fetched, before)))) continue
    return (await history.containsLocally(tip, before)) || (await base.holds(before)) ? undefined : before
  }
  return undefined
}
