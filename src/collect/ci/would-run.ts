import { pathsOf, withoutRenames, type Range } from '../../contract/change.js'
import type { Pull } from '../../contract/pull.js'
import type { Runner } from '../../inputs/runner.js'
import { WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import type { Workflow } from '../../workflows/parse.js'
import { hasPathFilter, PULL_REQUEST_EVENTS, wouldRun, type TriggerResult } from '../../workflows/triggers.js'
import type { WorkflowVersions } from './workflow-versions.js'

/** How many changed files GitHub's path filters look at. */
const FILTERED_FILES = { cloud: 2999, enterpriseServer: 300 }

/** Whether a workflow would run for a pull request. */
export interface Judged extends WorkflowVersions {
  readonly onBase: TriggerResult
  readonly onHead: TriggerResult
  /** What a push to the pull request's branch would do, which goes by the head's version alone. */
  readonly onPush: TriggerResult
  readonly isEdited: boolean
  /** What the version that counts says: the base's, or if the file is edited, what both agree on. */
  readonly answer: TriggerResult
}

/** Undefined past the size at which GitHub's filters stop looking. */
async function changedPaths(
  pull: Pull,
  changedFiles: () => Promise<Range>,
  { apiUrl }: Runner
): Promise<Range['changes'] | undefined> {
  const limit = apiUrl.endsWith('/api/v3') ? FILTERED_FILES.enterpriseServer : FILTERED_FILES.cloud
  const range = (pull.changedFiles ?? 0) > limit ? undefined : await changedFiles()
  return range?.isComplete && range.changes.length <= limit ? range.changes : undefined
}

export async function judgeWorkflows(
  versions: readonly WorkflowVersions[],
  pull: Pull,
  changedFiles: () => Promise<Range>,
  runner: Runner
): Promise<Judged[]> {
  const needsPaths = versions.some(
    ({ base, head }) => base !== head || Object.values(base?.on ?? {}).some(hasPathFilter)
  )
  const files = needsPaths ? await changedPaths(pull, changedFiles, runner) : undefined
  // GitHub does not say whether its filters see a renamed file's old path, so both readings must agree.
  const [paths, withFormer] = [files && pathsOf(files), files && pathsOf(withoutRenames(files))]

  const resultOn = (version: Workflow | undefined, events: readonly string[], branch: string): TriggerResult => {
    if (!version || version.fault) return version ? 'unknown' : 'no_trigger'
    const result = wouldRun(version.on, events, { branch, paths })
    const isSame = paths?.length === withFormer?.length
    return isSame || result === wouldRun(version.on, events, { branch, paths: withFormer }) ? result : 'unknown'
  }
  return versions.map(({ file, base, head }) => {
    const onBase = resultOn(base, PULL_REQUEST_EVENTS, pull.baseBranch)
    const onHead = head === base ? onBase : resultOn(head, PULL_REQUEST_EVENTS, pull.baseBranch)
    const onPush = resultOn(head, ['push'], pull.headBranch)
    const isEdited = base !== head && (withFormer?.includes(`${WORKFLOW_FOLDER}/${file}`) ?? true)
    const answer = isEdited && onBase !== onHead ? 'unknown' : onBase
    return {
      file,
      base,
      head,
      onBase,
      onHead,
      onPush: onPush === 'branch_filtered' ? 'no_trigger' : onPush,
      isEdited,
      answer
    }
  })
}
