import { pathsOf } from '../contract/change.js'
import type { Evidence } from '../contract/evidence.js'
import { subject } from '../contract/evidence/work.js'
import { sample } from '../contract/lists.js'
import type { Request } from '../inputs/request.js'
import type { Checkout } from '../sources/git/checkout.js'
import type { VerifyResult } from '../verify/job.js'
import { weakenedBy } from '../weakened/work.js'
import type { BranchWork } from '../work/branch.js'
import { declaredEvidence, readStepFiles } from './declared.js'
import { weakenedEvidence } from './weakened.js'

/** A branch with what is uncommitted, in the terms that the rules read. */
export async function evidenceOfBranch(
  request: Request,
  { head, branch }: Checkout,
  { baseName, fork, work }: BranchWork,
  { command, proof, findings }: VerifyResult
): Promise<Evidence> {
  const declared = declaredEvidence(request, await readStepFiles(request))
  const found = declared.policy.weakened_checks === 'ignore' ? undefined : await weakenedBy(work)
  return {
    ...declared,
    base_ref: baseName,
    subject: subject.parse({
      present: true,
      kind: 'checkout',
      sha: head,
      branch: branch ?? null,
      on_expected_branch: true,
      holds_work: true,
      has_commits: fork !== head,
      start_sha: fork,
      diff_remains: 'yes',
      already_in_base: false,
      changed: 'yes',
      changed_files: sample(pathsOf(work.files)),
      planning_files: sample([]),
      pushed: 'not_applicable',
      cause: null
    }),
    verification: { ...declared.verification, command, proof },
    weakened: weakenedEvidence(found && { ...found, findings: [...findings, ...found.findings] })
  }
}
