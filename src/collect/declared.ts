import { NOT_RUN, type AgentLog, type Check, type Evidence, type Problem } from '../contract/evidence.js'
import { sample } from '../contract/lists.js'
import { demandsProof } from '../contract/states.js'
import { VERSION } from '../contract/version.js'
import { nameMatcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import type { Settings } from '../inputs/settings.js'
import { isAgentRun } from '../subject/context.js'
import { unreadItem } from './claimed-items.js'
import { reportsEvidence } from './test-reports/evidence.js'
import type { Reports } from './test-reports/read.js'

/** What earlier steps left in files. */
export interface StepFiles {
  readonly tests?: Reports
  readonly agentLog?: AgentLog
  /** Every file that an input names. These are neither uncommitted work nor a meaningful change. */
  readonly paths: readonly string[]
  readonly problems: readonly Problem[]
}

export const NO_STEP_FILES: StepFiles = { paths: [], problems: [] }

export async function readStepFiles({ settings, workspace }: Request): Promise<StepFiles> {
  const { markers_file, agent_execution_file: log, narrative_file, doc_review_feedback_file } = settings
  const [tests, agent] = await Promise.all([
    settings.test_reports.length
      ? import('./test-reports/read.js').then(({ readTestReports }) => readTestReports(settings, workspace))
      : undefined,
    log && import('./agent-log/read.js').then(({ readAgentLog }) => readAgentLog(log.absolute))
  ])
  const named = [markers_file, log, narrative_file, doc_review_feedback_file]
  return {
    tests,
    agentLog: agent?.log,
    paths: [
      ...named.flatMap((path) => (path?.typed ? [path.absolute] : [])),
      ...(tests?.reports.map(({ path }) => path) ?? []),
      ...(tests?.baselinePaths ?? [])
    ],
    problems: [...(tests?.problems ?? []), ...(agent?.problem ? [agent.problem] : [])]
  }
}

function countNeeds({
  needs = {},
  ignore_checks: ignoreChecks,
  allowed_skips: allowedSkips
}: Settings): Evidence['ci']['needs'] {
  const [isIgnored, maySkip] = [nameMatcher(ignoreChecks), nameMatcher(allowedSkips)]
  const jobs = Object.entries(needs).map(([name, { result }]): Check => ({ name, workflow: null, result, url: null }))
  const isExcused = ({ name, result }: Check): boolean => isIgnored(name) || (result === 'skipped' && maySkip(name))
  const judged = jobs.filter((job) => !isExcused(job))
  // A skip is often only the echo of a failure, so failures come first.
  const failed = ['failure', 'cancelled', 'skipped'].flatMap((worst) => judged.filter(({ result }) => result === worst))
  return {
    succeeded: sample(judged.filter(({ result }) => result === 'success')),
    failed: sample(failed),
    excused: sample(jobs.filter(isExcused))
  }
}

export function weakeningPolicy(request: Request): Evidence['policy']['weakened_checks'] {
  const { mode, weakened_checks, prove_change } = request.settings
  const blocks = mode === 'prove' || isAgentRun(request, request.event) || demandsProof(prove_change)
  return weakened_checks ?? (blocks ? 'block' : 'warn')
}

/** The evidence before git or GitHub is read: the policy, and what earlier steps declared or left in files. */
export function declaredEvidence(request: Request, files: StepFiles): Evidence {
  const { host, settings, markers, problems, event } = request
  return {
    schema_version: 1,
    written_by: VERSION,
    recipe_name: settings.recipe_name,
    workflow_classification: settings.workflow_classification,
    repo_path: settings.repo_path.typed,
    branch_name: settings.branch_name ?? null,
    base_ref: settings.base_ref ?? null,
    event_head_sha: event.headSha ?? null,
    policy: {
      host,
      mode: settings.mode === 'prove' ? 'prove' : 'gate',
      require: settings.require,
      allow_no_op: settings.allow_no_op,
      no_diff_reason: settings.no_diff_reason ?? null,
      checks: settings.checks,
      allow_no_checks: settings.allow_no_checks,
      checks_timeout_ms: settings.checks_timeout,
      checks_grace_ms: settings.checks_grace,
      ignore_uncommitted: sample(settings.ignore_uncommitted),
      planning_paths: sample(settings.planning_paths),
      expect_checks: sample(settings.expect_checks),
      ignore_checks: sample(settings.ignore_checks),
      allowed_skips: sample(settings.allowed_skips),
      weakened_checks: weakeningPolicy(request),
      weakened_checks_set: settings.weakened_checks !== undefined,
      accept_label: settings.accept_label ?? null,
      prove_change: settings.prove_change ?? null,
      own_status: settings.own_status ?? null,
      offline: settings.offline
    },
    problems: [...problems, ...files.problems],
    job_status: settings.job_status,
    git: { status: 'not_read' },
    subject: { present: false, cause: null },
    change_request: { present: false, named: false, candidates: sample([]), cause: null },
    ci: { waited_ms: 0, reading_ms: 0, needs: countNeeds(settings), checks: { status: 'not_read' } },
    implementation: markers.implementation,
    verification: {
      ...markers.verification,
      summary: markers.verificationSummary ?? null,
      test_reports: files.tests ? reportsEvidence(files.tests.reports) : { present: false },
      command: settings.verify_command ? NOT_RUN : { present: false },
      proof: null
    },
    weakened: { status: 'not_read' },
    accepted: false,
    label_limit: null,
    publish: {
      state_reached: markers.publishStateReached,
      state_reached_from_step: markers.publishedByStep,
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
