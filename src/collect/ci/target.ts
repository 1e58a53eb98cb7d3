import type { PullEvidence } from '../../contract/evidence.js'
import { isEventCommit, type Context } from '../../subject/context.js'
import { isEventsPull } from '../../subject/find-pull.js'
import type { MeasuredSubject } from '../../work/run/measure.js'
import { diffRemains, hasChanged } from '../changes/changes.js'
import type { CiTarget } from './reader.js'

/** Checks are read on an open pull request's head, on the commit that the event delivered, and on pushed work. */
export function ciTargetOf(
  { event, request, repository }: Context,
  measured: MeasuredSubject,
  seen: PullEvidence | undefined
): CiTarget | undefined {
  const {
    kind,
    sha,
    baseName,
    proposed: changedFiles,
    search: { pull }
  } = measured
  if (pull) {
    if (pull.state !== 'open' || seen?.head !== 'matches') return undefined
    return {
      sha,
      rulesOf: (isEventsPull(event, pull) && event.stackBase) || pull.baseBranch,
      mustReport: true,
      testMerge: pull.testMerge,
      pull,
      changedFiles
    }
  }
  if (kind === 'merge_group') return { sha, rulesOf: baseName, mustReport: true, changedFiles }
  const pushed = {
    sha,
    rulesOf: request.settings.checks === 'required' ? baseName : undefined,
    mustReport: false,
    changedFiles
  }
  if (isEventCommit(kind)) return pushed
  const isWork = measured.isPushed === true && (hasChanged(measured) || diffRemains(measured) === true)
  return isWork ? { ...pushed, repository: repository.headRepository } : undefined
}
