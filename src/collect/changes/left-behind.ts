import { join } from 'node:path'
import { idOf, isSubmodule } from '../../contract/change.js'
import type { LeftBehind } from '../../contract/evidence.js'
import { modifiedAt } from '../../sources/files.js'
import type { LocalHistory } from '../../sources/git/local-history.js'
import { STASH, type Activity } from '../../sources/git/reflog.js'
import { declaredSubmodules, submoduleDelivery } from '../../sources/git/submodules.js'
import { readStatus } from '../../sources/git/uncommitted.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { activityOfRun } from '../../subject/activity.js'
import { isAgentRun, isMeaningful, type Context } from '../../subject/context.js'
import { findSideBranches } from '../../subject/side-branches.js'
import type { MeasuredSubject } from '../../work/run/measure.js'

const isWork = (context: Context, path: string): boolean => isMeaningful(context, path) && !context.isExcused(path)

/** Of the paths that a commit changed, those that the subject does not hold in the same way. */
async function notInSubject(
  { history }: Context,
  { ownTip }: MeasuredSubject,
  commit: string
): Promise<readonly string[] | undefined> {
  const effect = await attemptRemote(history.mergeEffect(ownTip, commit))
  return effect instanceof Unavailable ? undefined : effect.paths
}

async function branches(context: Context, measured: MeasuredSubject): Promise<LeftBehind[]> {
  const left: LeftBehind[] = []
  for (const { name, tip, pushedAs } of await findSideBranches(context)) {
    const paths = pushedAs ? [] : await notInSubject(context, measured, tip)
    if (paths?.some((path) => isMeaningful(context, path)) ?? true) left.push({ kind: 'branch', name })
  }
  return left
}

async function untrackedIn(local: LocalHistory, commit: string, { ownTip }: MeasuredSubject): Promise<string[]> {
  if (!(await local.resolve(ownTip))) return local.paths(commit)
  return (await local.changes(ownTip, commit)).flatMap(({ path, content }) => (content === null ? [] : path))
}

async function stashes(
  context: Context,
  local: LocalHistory,
  measured: MeasuredSubject,
  { moves }: Activity
): Promise<LeftBehind[]> {
  const left: LeftBehind[] = []
  for (const { sha, message } of moves.get(STASH) ?? []) {
    const [base = sha, , untracked] = await local.recordedParents(sha)
    const edited = (await local.changes(base, sha)).map(({ path }) => path)
    const differing = new Set((await notInSubject(context, measured, sha)) ?? edited)
    const paths = [
      ...edited.filter((path) => differing.has(path)),
      ...(untracked ? await untrackedIn(local, untracked, measured) : [])
    ]
    if (paths.some((path) => isWork(context, path))) left.push({ kind: 'stash', name: message })
  }
  return left
}

async function worktrees(
  context: Context,
  local: LocalHistory,
  { worktrees: linked, moves, began = 0 }: Activity
): Promise<LeftBehind[]> {
  const left: LeftBehind[] = []
  for (const { path: root, head } of linked) {
    const { paths } = await readStatus(local.checkout.git.at(root))
    // A deleted file has no time, so it counts in a worktree that this run used.
    const isFromThisRun = (path: string): boolean =>
      (modifiedAt(join(root, path)) ?? (moves.has(root) ? began : 0)) >= began
    const hasEdits = paths.some((path) => isWork(context, path) && isFromThisRun(path))
    if (hasEdits && (await context.history.sharesHistory(local.checkout.head, head)))
      left.push({ kind: 'worktree', name: root })
  }
  return left
}

/** Work of this run, outside HEAD, that exists only on the runner. */
export async function findLeftBehind(context: Context, measured: MeasuredSubject): Promise<LeftBehind[]> {
  const { local, request, event } = context
  if (!local || !isAgentRun(request, event)) return []
  const activity = await activityOfRun(context)
  if (activity.began === undefined) return []
  return context.memo.get(`left behind ${measured.ownTip}`, async () =>
    (
      await Promise.all([
        branches(context, measured),
        stashes(context, local, measured, activity),
        worktrees(context, local, activity)
      ])
    ).flat()
  )
}

export interface Pointers {
  readonly unpushed: string[]
  readonly unchecked: string[]
}

/** The submodule pointers that this checkout set, and whose commits others may be unable to fetch. */
export async function findSubmodulePointers(
  { local }: Context,
  measured: MeasuredSubject
): Promise<Pointers | undefined> {
  const { kind, sha, ownTip, own } = measured
  const isFromHere =
    kind === 'checkout' || ownTip !== sha || (!(own instanceof Unavailable) && own.credit?.reason === 'made_here')
  if (!local || !isFromHere || !(await local.resolve(ownTip))) return undefined
  const { git } = local.checkout
  const find = async (): Promise<Pointers> => {
    const pointers: Pointers = { unpushed: [], unchecked: [] }
    const changes = (await measured.changed()).changes.filter(({ content }) => isSubmodule(content))
    const declared = changes.length ? await declaredSubmodules(git, ownTip) : []
    for (const { path, content } of changes) {
      const delivery = declared.includes(path) ? await submoduleDelivery(git, path, idOf(content ?? '')) : 'unpushed'
      if (delivery !== 'pushed') pointers[delivery === 'unknown' ? 'unchecked' : 'unpushed'].push(path)
    }
    return pointers
  }
  const pointers = await attemptRemote(find())
  return pointers instanceof Unavailable ? undefined : pointers
}
