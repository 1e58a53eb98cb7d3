import type { Evidence } from '../contract/evidence.js'
import type { Verdict } from '../contract/finding.js'
import { classify } from './classify.js'

const FOR_EVER = Number.MAX_SAFE_INTEGER

/** Whether the event is known to be about neither a pull request nor a merge queue. */
function hasNowhereToPost({ subject, change_request: pull, problems }: Evidence): boolean {
  if (pull.present || pull.named || pull.cause) return false
  if (subject.present) return subject.kind !== 'merge_group'
  return !subject.cause && problems.every(({ code }) => code === 'nothing_to_judge')
}

export function commitStatusOf(evidence: Evidence, { blockers }: Verdict): 'success' | 'pending' | 'failure' | '' {
  const { policy } = evidence
  if (policy.own_status !== null && hasNowhereToPost(evidence)) return ''
  if (!blockers.length) return 'success'
  const patient = classify({
    ...evidence,
    policy: { ...policy, checks_timeout_ms: FOR_EVER, checks_grace_ms: FOR_EVER }
  })
  // A conflict is waited for only in case GitHub is late, and no later event would correct the status.
  const mayClear = patient.blockers.every(
    ({ recheckInMs, code }) => recheckInMs !== undefined && code !== 'pr_conflicts'
  )
  return mayClear ? 'pending' : 'failure'
}

/** The commit that a status belongs on. */
export function subjectShaOf({ subject, event_head_sha }: Evidence): string {
  return subject.present ? subject.sha : (event_head_sha ?? '')
}
