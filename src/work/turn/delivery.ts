import type { Work } from '../../contract/work.js'
import { defaultBranchIn } from '../../sources/git/checkout.js'
import { changesOfCommits } from '../../sources/git/diff-tree.js'
import { History } from '../../sources/history.js'
import { diffOf } from '../../sources/trees.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { newSince } from './commits.js'
import type { Turn } from './turn.js'

const MOST_TRIED = 20

/** Whether a remote-tracking branch holds the commit, or all that it changed, as after a squash. The remote is not asked. */
export async function isOnRemote({ start, local }: Turn, sha: string): Promise<boolean> {
  if (!(await local.commits(sha, [], ['--max-count=1', '--not', '--remotes'])).length) return true
  const known = new Set(start.tips)
  const moved = [...local.checkout.refs].filter(([ref, tip]) => ref.startsWith('refs/remotes/') && !known.has(tip))
  const likely = [defaultBranchIn(local.checkout)?.tip, ...moved.map(([, tip]) => tip)]
  const tips = new Set(likely.filter((tip) => moved.some(([, one]) => one === tip)))
  const history = new History(local, undefined)
  for (const tip of [...tips].slice(0, MOST_TRIED)) {
    const effect = await attemptRemote(history.mergeEffect(tip ?? sha, sha))
    if (!(effect instanceof Unavailable) && effect.ownPaths.length && !effect.paths.length) return true
  }
  return false
}

/** The work of a turn that delivered its commits, and then left or deleted their branch. */
export async function workDeliveredElsewhere(turn: Turn): Promise<Work | undefined> {
  const { start, local, activity } = turn
  const { git } = local.checkout
  const made = [...(activity?.made ?? [])].sort(([, one], [, other]) => (one?.at ?? 0) - (other?.at ?? 0))
  const [to] = made.at(-1) ?? []
  const own = to ? (await newSince(git, to, start)).filter(({ sha }) => activity?.made.has(sha)) : []
  const from = own.at(-1)?.parents[0]
  if (!to || !from || !(await isOnRemote(turn, to))) return undefined
  const changes = await changesOfCommits(git, own, true)
  return { ...diffOf({ from, to, changes, isComplete: true }, { git }), intakes: [] }
}
