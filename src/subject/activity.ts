import type { Commit } from '../contract/change.js'
import { isMaking, readReflogs, type Move } from '../sources/git/reflog.js'
import { readLinkedWorktrees, type LinkedWorktree } from '../sources/git/worktrees.js'
import { readRunBegan } from '../sources/github/runs.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import { isAgentRun } from './choose.js'
import type { Context } from './context.js'

/** What the checkout did since the run began, or ever, where that time is not known. */
export interface Activity {
  readonly began?: number
  /** By ref, oldest first. Another worktree's HEAD goes by its path. */
  readonly moves: ReadonlyMap<string, readonly Move[]>
  /** Where each ref that moved stood before that. */
  readonly earlier: ReadonlyMap<string, string>
  /** The commits that were created here. */
  readonly made: ReadonlyMap<string, Move>
  readonly worktrees: readonly LinkedWorktree[]
}

export const STASH = 'refs/stash'

/** Undefined outside an agent run in a workflow on GitHub, and when its jobs cannot be read. */
export async function whenRunBegan({ github, request, event }: Context): Promise<number | undefined> {
  const { runner } = request
  if (!github || !runner.runId || !runner.repository || !isAgentRun(request, event)) return undefined
  const began = await attempt(readRunBegan(github, runner))
  // Git dates commits and reflogs in whole seconds.
  return began instanceof Unavailable || began === undefined ? undefined : Math.floor(began / 1000) * 1000
}

async function readAllReflogs(
  { local }: Context,
  began: number | undefined
): Promise<[Map<string, Move[]>, LinkedWorktree[]]> {
  if (!local) return [new Map<string, Move[]>(), []]
  const { git, isLinked, branch } = local.checkout
  // Branches and the stash are shared, and a linked worktree may be one of many that work side by side.
  if (began === undefined) return [await readReflogs(git, ['HEAD', '--branches']), []]
  if (isLinked) return [await readReflogs(git, branch ? ['HEAD', `refs/heads/${branch}`] : ['HEAD']), []]
  const [reflogs, worktrees] = await Promise.all([
    readReflogs(git, ['HEAD', '--branches', `--glob=${STASH}*`]),
    readLinkedWorktrees(local.checkout)
  ])
  for (const { path } of worktrees) reflogs.set(path, (await readReflogs(git.at(path), ['HEAD'])).get('HEAD') ?? [])
  return [reflogs, worktrees]
}

export async function readActivity(context: Context): Promise<Activity> {
  const began = await whenRunBegan(context)
  return context.memo.get(`activity ${began}`, async () => {
    const [reflogs, worktrees] = await readAllReflogs(context, began)
    const [moves, earlier, made] = [new Map<string, Move[]>(), new Map<string, string>(), new Map<string, Move>()]
    for (const [ref, all] of reflogs) {
      // GIT_COMMITTER_DATE backdates an entry, so all that follow the run's first one are the run's.
      const first = all.findIndex(({ at }) => at >= (began ?? 0))
      if (first < 0) continue
      const [before, since] = [all[first - 1], all.slice(first)]
      moves.set(ref, since)
      if (before) earlier.set(ref, before.sha)
      if (ref !== STASH) for (const move of since) if (isMaking(move)) made.set(move.sha, move)
    }
    return { began, moves, earlier, made, worktrees }
  })
}

/** A merge that only takes in the remote's copy of one of these branches is a pull, however it was typed. */
export function isCatchingUp(
  { local, repository }: Context,
  { source, message }: Move,
  branches: readonly (string | undefined)[]
): boolean {
  if (!source) return false
  const [first = '', second] = source
  const own = branches.filter((name) => name !== undefined)
  if (message.startsWith('merge'))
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
  const { made } = await readActivity(context)
  return (made.size ? await local.commits(tip, floors, ['--topo-order']) : []).filter(({ sha }) => {
    const move = made.get(sha)
    return move !== undefined && !isCatchingUp(context, move, [branch])
  })
}
