import type { Pull } from '../../contract/pull.js'
import { sample, type Sample } from '../../contract/sample.js'
import { firstPosition, ownChanges } from '../../sources/git/own-commits.js'
import { readPullPaths } from '../../sources/github/pulls.js'
import type { MergeEffect } from '../../sources/history.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { pullFromPayload } from '../../subject/find-pull.js'
import type { Target } from '../../subject/resolve.js'

/** What a merge would change, with plans set apart. */
export interface Diff {
  readonly meaningful: Sample<string>
  readonly planning: Sample<string>
  /** There are meaningful changes, and the other side has them all. */
  readonly isAbsorbed: boolean
}

export const NO_DIFF: Diff = { meaningful: sample([]), planning: sample([]), isAbsorbed: false }

async function toDiff({ context, found, sha }: Target, { paths, ownPaths, isComplete }: MergeEffect): Promise<Diff> {
  const { isPlanning, github } = context
  const isMeaningful = (path: string): boolean => !isPlanning(path)
  let meaningful = paths.filter(isMeaningful)
  if (!meaningful.length && !isComplete) {
    if (!github || found.pull?.headSha !== sha || ownPaths.some(isMeaningful))
      throw new Unavailable(
        'limit',
        'the API lists only 300 changed files, and none of those is meaningful; check out with fetch-depth: 0'
      )
    meaningful = (await readPullPaths(github, found.pull)).filter(isMeaningful)
  }
  return {
    meaningful: sample(meaningful),
    planning: sample(paths.filter(isPlanning)),
    isAbsorbed: !meaningful.length && ownPaths.some(isMeaningful)
  }
}

function counted(files: number, changesBase: boolean): Diff {
  return {
    ...NO_DIFF,
    meaningful: { count: changesBase ? Math.max(1, files) : 0, first: [] },
    isAbsorbed: !changesBase && files > 0
  }
}

/** GitHub's own account of a pull request, which needs no further request. It knows no paths. */
function accountOf({ context, sha }: Target, pull: Pull | undefined): { exact?: Diff; rough?: Diff } {
  if (pull?.headSha !== sha || pull.changedFiles === undefined || context.request.settings.planning_paths.length)
    return {}
  const rough = counted(pull.changedFiles, pull.changedFiles > 0)
  if (pull === pullFromPayload(context)) return { exact: rough }
  if (pull.state !== 'open') return {}
  if (pull.mergeable === 'conflicts') return { exact: counted(pull.changedFiles, true) }
  return { rough, exact: pull.testMerge && counted(pull.changedFiles, pull.testMerge.changesBase) }
}

export async function diffFromBase(target: Target): Promise<Diff> {
  const { context, sha, base, found } = target
  if (found.pull?.state === 'merged' && found.pull.headSha === sha) return NO_DIFF
  const { exact, rough } = accountOf(target, found.pull)
  if (exact) return exact
  const fetched = await base.fetched()
  if (fetched && (await context.history.containsLocally(fetched, sha))) return NO_DIFF

  const effect = await attemptRemote(context.history.mergeEffect(await base.tip(), sha))
  if (!(effect instanceof Unavailable)) return toDiff(target, effect)
  if (rough) return rough
  // The base has moved on, and unpushed commits can be compared only with where it stood.
  if (fetched && effect.why.kind === 'history') return toDiff(target, await context.history.mergeEffect(fetched, sha))
  throw effect
}

export async function diffFromStart(target: Target, start: string): Promise<Diff> {
  return toDiff(target, await target.context.history.mergeEffect(start, target.sha))
}

/** On the base, others' commits arrive by `git pull`, so only those that this checkout made are its work. */
export async function diffOfOwnCommits(target: Target): Promise<Diff> {
  const { local, event, request } = target.context
  if (target.kind !== 'checkout' || !local) return NO_DIFF
  const base = await target.base.name()
  // GITHUB_SHA says nothing about a checkout of another repository. Outside a workflow there is no run to credit.
  const since = event.sha ?? (request.runner.runId && (await firstPosition(local, base)))
  if (!since) return NO_DIFF
  const paths = await ownChanges(local, since, base)
  return toDiff(target, { paths, ownPaths: paths, isComplete: true })
}
