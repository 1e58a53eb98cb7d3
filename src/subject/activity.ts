import type { Commit } from '../contract/change.js'
import { readOtherWorktrees, type Checkout } from '../sources/git/checkout.js'
import { readActivity, STASH, unfetchedCommits, type Activity, type Move } from '../sources/git/reflog.js'
import { readRunBegan } from '../sources/github/runs.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import { isAgentRun, type Context } from './context.js'

/** Undefined outside an agent run in a workflow on GitHub, and when its jobs cannot be read. */
export async function whenRunBegan({ github, request, event }: Context): Promise<number | undefined> {
  const { runner } = request
  if (!github || !runner.runId || !runner.repository || !isAgentRun(request, event)) return undefined
  const began = await attempt(readRunBegan(github, runner))
  // Git dates commits and reflogs in whole seconds.
  return began instanceof Unavailable || began === undefined ? undefined : Math.floor(began / 1000) * 1000
}

/** The merges of a branch that no longer exists, whose own reflog went with it. */
function mergesOfLostBranches({ refs, remotes }: Checkout, { moves }: Activity): string[] {
  const isLost = (name: string): boolean =>
    !refs.has(`refs/heads/${name}`) &&
    !/HEAD|[@~^]|^refs\/|^[0-9a-f]{7,}$/.test(name) &&
    !remotes.some((remote) => `${name}/`.startsWith(`${remote.name}/`))
  return (moves.get('HEAD') ?? []).flatMap(({ command, source, sha }) =>
    command === 'merge' && source.every(isLost) ? sha : []
  )
}

async function readActivityOfRun(checkout: Checkout, began: number | undefined): Promise<Activity> {
  const { git, isLinked, branch } = checkout
  // Branches and the stash are shared, and a linked worktree may be one of many that work side by side.
  if (began === undefined) return readActivity(git, ['HEAD', '--branches'], [], began)
  if (isLinked) return readActivity(git, branch ? ['HEAD', `refs/heads/${branch}`] : ['HEAD'], [], began)
  const refs = ['HEAD', '--branches', `--glob=${STASH}*`]
  const activity = await readActivity(git, refs, await readOtherWorktrees(checkout), began)
  const merges = mergesOfLostBranches(checkout, activity)
  const unlogged = merges.length ? await unfetchedCommits(git, merges, [...activity.earlier.values()], began) : []
  return { ...activity, made: new Map([...unlogged.map((sha) => [sha, undefined] as const), ...activity.made]) }
}

export async function activityOfRun(context: Context): Promise<Activity> {
  const { local, memo } = context
  const began = await whenRunBegan(context)
  if (!local) return { began, moves: new Map(), earlier: new Map(), made: new Map(), worktrees: [] }
  return memo.get(`activity ${began}`, () => readActivityOfRun(local.checkout, began))
}

/** A merge that only takes in the remote's copy of one of these branches is a pull, however it was typed. */
export function isCatchingUp(
  { local, repository }: Context,
  move: Move | undefined,
  branches: readonly (string | undefined)[]
): boolean {
  if (move?.kind !== 'merged') return false
  const [first = '', second] = move.source
  const own = branches.filter((name) => name !== undefined)
  if (move.command === 'merge')
    return (
      /^FETCH_HEAD$|@\{u/.test(first) ||
      own.some((name) => repository.homeRemotes.some((remote) => `/${first}`.endsWith(`/${remote}/${name}`)))
    )
  const isForeign =
    local?.checkout.remotes.some(({ name }) => name === first) && !repository.homeRemotes.includes(first)
  return !isForeign && (second === undefined || own.includes(second.replace(/^\+?(?:refs\/heads\/)?|:.*/g, '')))
}

/** The commits of `tip` beyond `floors` that this checkout made, other than by catching up with `branch`. Newest first. */
export async function commitsMadeHere(
  context: Context,
  tip: string,
  floors: readonly (string | undefined)[],
  branch: string | undefined
): Promise<Commit[]> {
  const { local } = context
  if (!local || floors.includes(tip)) return []
  const { made } = await activityOfRun(context)
  return (made.size ? await local.commits(tip, floors, ['--topo-order']) : []).filter(
    ({ sha }) => made.has(sha) && !isCatchingUp(context, made.get(sha), [branch])
  )
}
