import type { Activity } from '../../sources/git/reflog.js'
import { NO_EFFECT } from '../../sources/history.js'
import { activityOfRun } from '../../subject/activity.js'
import type { Context } from '../../subject/context.js'
import type { Subject } from '../../subject/subject.js'
import { creditFor, type Credit } from './credit.js'

/** Where the branch stood before this run rewrote it, by an amend, a squash or a rebase. Undefined if it only grew. */
export async function headBeforeRewrite(
  { context, base, branch }: Subject,
  { moves, earlier, made }: Activity,
  tip: string
): Promise<string | undefined> {
  const { local, history } = context
  const ref = (local?.checkout.head === tip ? local.checkout.branch : branch) ?? 'HEAD'
  const all = moves.get(ref) ?? []
  const firstMade = all.findIndex(({ sha }) => made.has(sha))
  // A reset and the start of a rebase are themselves steps of a rewrite.
  const arrivals = all
    .slice(0, firstMade < 0 ? undefined : firstMade)
    .filter(({ kind }) => kind !== 'other' && kind !== 'rebasing')
  const resets = new Set(arrivals.flatMap(({ sha, command }) => (command === 'reset' ? sha : [])))
  const fetched = await base.fetched()
  for (const before of [earlier.get(ref), ...arrivals.map(({ sha }) => sha)].reverse()) {
    // A squash may reset the branch to the base. Any other move to the base begins anew from there.
    if (!before || (resets.has(before) && fetched && (await history.containsLocally(fetched, before)))) continue
    return (await history.containsLocally(tip, before)) || (await base.holds(before)) ? undefined : before
  }
  return undefined
}

/** The same for a start that was given. It may be a test merge of the branch, or a commit of some other branch. */
export async function rewrittenStart(subject: Subject, start: string, isOnBase: boolean): Promise<string | undefined> {
  const { context, base, branch, search, sha } = subject
  const { local, history } = context
  if ((await history.contains(sha, start)) || (!isOnBase && (await base.holds(start)))) return undefined
  if (!local) return start
  const { moves, earlier } = await activityOfRun(context)
  const names = [branch ?? 'HEAD', search.pull?.headBranch ?? branch ?? 'HEAD']
  const past = names.flatMap((name) => [earlier.get(name), ...(moves.get(name) ?? []).map((move) => move.sha)])
  const places = [...past, ...names.map((name) => local.checkout.refs.get(`refs/heads/${name}`))].filter(
    (one) => one !== undefined
  )
  if (!places.length || places.includes(start)) return start
  for (const place of new Set(places.reverse()))
    if ((await history.containsLocally(start, place)) && !(await history.containsLocally(sha, place))) return place
  return undefined
}

/** A history that was only cut back holds nothing new, though it may have lost a check. */
export async function creditOfRewrite(
  { history }: Context,
  reason: Credit['reason'],
  from: string,
  to: string
): Promise<Credit> {
  const range = await history.between(from, to)
  const credit = { ...creditFor(reason, from, to, range.changes), range, isRewrite: true }
  return (await history.containsLocally(from, to)) ? { ...credit, effect: NO_EFFECT } : credit
}
