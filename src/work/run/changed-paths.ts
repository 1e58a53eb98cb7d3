import { sample, type Sample } from '../../contract/lists.js'
import type { Pull } from '../../contract/pull.js'
import { readPullChanges } from '../../sources/github/compare.js'
import type { MergeEffect } from '../../sources/history.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { isMeaningful } from '../../subject/context.js'
import { pullFromPayload } from '../../subject/find-pull.js'
import type { Subject } from '../../subject/subject.js'

/** What a merge would change, with plans and the files that inputs name set apart. */
export interface ChangedPaths {
  readonly meaningful: Sample<string>
  readonly planning: Sample<string>
  /** Of every kind. Empty where GitHub gave only a count. */
  readonly paths: readonly string[]
  /** There are meaningful changes, and the other side has them all. */
  readonly isAbsorbed: boolean
}

export const NO_CHANGED_PATHS: ChangedPaths = {
  meaningful: sample([]),
  planning: sample([]),
  paths: [],
  isAbsorbed: false
}

export async function changedPathsOf(
  { context, search, sha }: Subject,
  { paths, ownPaths, isComplete }: MergeEffect
): Promise<ChangedPaths> {
  const { isPlanning, isNamedFile, github } = context
  const counts = (path: string): boolean => isMeaningful(context, path)
  const countsAll = !context.namedFileCount && !context.request.settings.planning_paths.length
  let meaningful = countsAll ? paths : paths.filter(counts)
  if (!meaningful.length && !isComplete) {
    if (!github || search.pull?.headSha !== sha || ownPaths.some(counts))
      throw new Unavailable(
        'limit',
        'the API lists only 300 changed files, and none of those is meaningful; check out with fetch-depth: 0'
      )
    meaningful = (await readPullChanges(github, search.pull)).map(({ path }) => path).filter(counts)
  }
  return {
    meaningful: sample(meaningful),
    planning: sample(countsAll ? [] : paths.filter((path) => isPlanning(path) && !isNamedFile(path))),
    paths,
    isAbsorbed: !meaningful.length && ownPaths.some(counts)
  }
}

function counted(files: number, changesBase: boolean): ChangedPaths {
  return {
    ...NO_CHANGED_PATHS,
    meaningful: { count: changesBase ? Math.max(1, files) : 0, first: [] },
    isAbsorbed: !changesBase && files > 0
  }
}

/** GitHub's own account of a pull request, which needs no further request. It knows no paths. */
function toldByGitHub(
  { context, sha }: Subject,
  pull: Pull | undefined
): { exact?: ChangedPaths; rough?: ChangedPaths } {
  if (pull?.headSha !== sha || pull.changedFiles === undefined || context.request.settings.planning_paths.length)
    return {}
  const rough = counted(pull.changedFiles, pull.changedFiles > 0)
  // A payload has been seen to count no files in a large pull request.
  if (pull === pullFromPayload(context)) return pull.changedFiles ? { exact: rough } : { rough }
  if (pull.state !== 'open') return {}
  if (pull.mergeable === 'conflicts') return { exact: counted(pull.changedFiles, true) }
  const mayBeAllNamed = pull.changedFiles > 0 && pull.changedFiles <= context.namedFileCount
  return {
    rough,
    exact: pull.testMerge && !mayBeAllNamed ? counted(pull.changedFiles, pull.testMerge.changesBase) : undefined
  }
}

export async function changedPathsInBase(subject: Subject): Promise<ChangedPaths> {
  const { context, sha, base, search } = subject
  if (search.pull?.state === 'merged' && search.pull.headSha === sha) return NO_CHANGED_PATHS
  const { exact, rough } = toldByGitHub(subject, search.pull)
  if (exact) return exact
  const fetched = await base.fetched()
  if (fetched && (await context.history.containsLocally(fetched, sha))) return NO_CHANGED_PATHS

  const effect = await attemptRemote(context.history.mergeEffect(await base.tip(), sha))
  if (!(effect instanceof Unavailable)) return changedPathsOf(subject, effect)
  if (rough) return rough
  // The base has moved on, and unpushed commits can be compared only with where it stood.
  if (fetched && effect.why.kind === 'history')
    return changedPathsOf(subject, await context.history.mergeEffect(fetched, sha))
  throw effect
}
