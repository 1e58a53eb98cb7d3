import type { Evidence } from '../contract/evidence.js'
import { sample } from '../contract/sample.js'
import type { Request } from '../inputs/request.js'
import { countNeeds } from './ci/needs.js'
import type { StepFiles } from './step-files.js'
import { unreadItem } from './claimed-items.js'
import { emptyReading } from './reading.js'

/** The evidence before git or GitHub is read: the policy, and what earlier steps declared or left in files. */
export function declaredEvidence({ invocation, settings, markers, problems }: Request, files: StepFiles): Evidence {
  const { subject, pull, checks } = emptyReading()
  return {
    schema_version: 1,
    recipe_name: settings.recipeName,
    workflow_classification: settings.classification,
    repo_path: settings.repoPath,
    branch_name: settings.branchName ?? null,
    base_ref: settings.baseRef ?? null,
    policy: {
      host: invocation.host,
      require: settings.require,
      allow_no_op: settings.allowNoOp,
      no_diff_reason: settings.noDiffReason ?? null,
      checks: settings.checks,
      allow_no_checks: settings.allowNoChecks,
      checks_timeout_ms: settings.timeoutMs,
      checks_grace_ms: settings.graceMs,
      ignore_uncommitted: sample(settings.ignoreUncommitted),
      planning_paths: sample(settings.planningPaths),
      expect_checks: sample(settings.expectChecks),
      ignore_checks: sample(settings.ignoreChecks),
      allowed_skips: sample(settings.allowedSkips)
    },
    problems: [...problems, ...files.problems],
    job_status: settings.jobStatus,
    git: { status: 'not_read' },
    subject,
    change_request: pull,
    ci: { waited_ms: 0, needs: countNeeds(settings), checks },
    implementation: { completed: markers.implementation.progress },
    verification: {
      completed: markers.verification.progress,
      summary: markers.verificationSummary ?? null,
      test_reports: files.testReports ?? { present: false }
    },
    publish: {
      state_reached: markers.publishStateReached,
      followup: unreadItem(markers.followup),
      superseded_by: unreadItem(markers.supersededBy),
      ignored_claim: null
    },
    tooling: { missing: [] },
    observed_phases: markers.observedPhases,
    agent_outputs: { hollow_success_detected: markers.hollow, execution_log: files.agentLog ?? { present: false } },
    prior_terminal_state: markers.prior,
    finalizer_step_status: {
      status: markers.reportingFailed === undefined ? 'not_run' : markers.reportingFailed ? 'failed' : 'ok',
      in_earlier_step: markers.reportingFailed ?? false,
      detail: null,
      edited_checkout: false
    }
  }
}
