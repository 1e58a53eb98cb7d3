import type { Check, Tally } from '../../contract/evidence.js'
import { sample, type Sample } from '../../contract/lists.js'
import type { Request } from '../../inputs/request.js'
import type { CommitChecks, Suite } from '../../sources/github/checks.js'
import { isBookkeepingCheck, type JobKind } from '../../workflows/job-kinds.js'
import { latestReports, type CheckOutcome, type CheckReport } from './latest.js'
import type { OwnJob } from './own-job.js'
import { CheckPolicy, type Rules } from './policy.js'
import type { WorkflowFacts } from './workflow-facts.js'

const COUNTED_EVENTS = [
  'push',
  'merge_group',
  'pull_request',
  'pull_request_target',
  'pull_request_review',
  'deployment',
  'deployment_status'
]

export interface Counted {
  readonly tally: Omit<Tally, 'quiet_ms'>
  readonly pending: readonly CheckReport[]
  /** What has appeared on the commit, and when. */
  readonly arrivals: readonly { readonly key: string; readonly at: number }[]
}

function isCounted(suite: Suite | undefined, own: OwnJob): boolean {
  if (!suite?.run || suite === own.suite) return true
  const { event, workflowPath } = suite.run
  return COUNTED_EVENTS.includes(event) || (event === 'dynamic' && workflowPath.includes('/github-code-scanning/'))
}

function listed(reports: readonly Check[]): Sample<Check> {
  const { count, first } = sample(reports)
  return { count, first: first.map(({ name, workflow, result, url }) => ({ name, workflow, result, url })) }
}

/** An invalid workflow file may leave no more than this. */
function runlessFailures({ suites }: CommitChecks, actionsAppId: number): CheckReport[] {
  return suites
    .filter(({ appId, run, jobs, result }) => appId === actionsAppId && !run && !jobs.length && /failure$/.test(result))
    .map((suite) => ({
      name: 'with an invalid file',
      workflow: null,
      result: suite.result,
      url: null,
      outcome: 'not_started',
      suite
    }))
}

export async function countChecks(
  reported: CommitChecks,
  own: OwnJob,
  rules: Rules,
  { settings, runner, event: { ended } }: Request,
  { kinds, foresee, editsWorkflow }: WorkflowFacts
): Promise<Counted> {
  const kindOf = ({ suite, job, name }: CheckReport): JobKind | undefined =>
    suite?.run
      ? kinds.of(suite.run.file, job?.name, suite.run.event)
      : isBookkeepingCheck(name)
        ? 'bookkeeping'
        : undefined
  // Another gate waits for this one, which runs the tests. If this one waited for it in turn, both would fail.
  const isOtherGate = (name: string): boolean =>
    settings.verify_command !== undefined && kinds.isOtherGate(name, runner.workflowFile)
  const waitsForThis = (report: CheckReport): boolean =>
    report.status
      ? isOtherGate(report.name)
      : settings.verify_command !== undefined && report.suite !== own.suite && kindOf(report) === 'gate'

  const policy = new CheckPolicy(
    reported,
    { ...rules, required: rules.required.filter(({ name }) => !isOtherGate(name)) },
    settings
  )
  const snapshot = { ...reported, statuses: reported.statuses.filter(({ name }) => !policy.isOwnStatus(name)) }
  const everything = latestReports(snapshot, own).filter((report) => !waitsForThis(report))
  const isWanted = (report: CheckReport): boolean => policy.isRequired(report) || policy.isExpected(report)
  const verifiesNothing = (report: CheckReport): boolean =>
    /agent|bookkeeping/.test(kindOf(report) ?? '') && !isWanted(report)
  const isAnswer = (report: CheckReport): boolean =>
    kindOf(report) === 'agent' && !isWanted(report) && report.suite?.run?.event === 'pull_request_review'

  const runless = runlessFailures(snapshot, policy.actionsAppId).filter((report) => !policy.isExcused(report))
  const isChangeToBlame = runless.length > 0 && (await editsWorkflow())
  const reports = [...everything, ...(isChangeToBlame ? runless : [])]
    .filter((report) => (isCounted(report.suite, own) && !isAnswer(report)) || policy.isExpected(report))
    .map((report): CheckReport =>
      verifiesNothing(report) && report.outcome === 'succeeded' ? { ...report, outcome: 'neutral' } : report
    )
  const expectedSuites = new Set(reports.map(({ suite }) => suite))
  const forecast = await foresee({
    suites: snapshot.suites.filter((suite) => isCounted(suite, own) || expectedSuites.has(suite)),
    missing: policy.against(reports, own.name, () => false).missing,
    hasChecks: reports.some((report) => !policy.isExcused(report) && !verifiesNothing(report))
  })
  const { required, missing, notNeeded, hidden, areAllSkipped } = policy.against(reports, own.name, (glob) =>
    forecast.notNeeded.includes(glob)
  )

  const running = (settings.expect_checks.length ? everything : reports).some(({ outcome }) => outcome === 'pending')
  const mayExplainMissing = ({ outcome }: CheckReport): boolean =>
    missing.length > 0 && !running && (outcome === 'not_started' || outcome === 'awaiting_approval')
  const inScope = reports.filter((report) => settings.checks === 'all' || isWanted(report) || mayExplainMissing(report))
  const standing = inScope.filter((report) => !policy.isExcused(report))
  const having = (outcome: CheckOutcome): CheckReport[] => standing.filter((report) => report.outcome === outcome)

  const lagging = having('pending').filter(
    ({ suite }) => suite && (suite.id === ended?.suite || (suite.run && suite.run.id === ended?.run))
  )
  const readsAll = settings.checks === 'all'

  return {
    tally: {
      status: 'read',
      failed: listed(having('failed')),
      failed_optional: having('failed').filter((report) => !isWanted(report)).length,
      not_started: listed(having('not_started')),
      awaiting_approval: listed(having('awaiting_approval')),
      missing: listed(missing.map((name) => ({ name, workflow: null, result: 'not reported', url: null }))),
      pending: listed(having('pending')),
      succeeded: listed(having('succeeded')),
      neutral: listed(having('neutral')),
      bookkeeping_passed: having('neutral').some(
        (report) => report.result === 'success' && kindOf(report) === 'bookkeeping'
      ),
      ignored: listed(inScope.filter((report) => policy.isExcused(report))),
      required: sample(required),
      required_all_skipped: areAllSkipped,
      hidden_required: sample(hidden),
      not_needed: sample(notNeeded),
      not_run: sample(forecast.notRun),
      made_invalid: sample(forecast.madeInvalid),
      workflows_unread: forecast.gap ?? null,
      runless_failure: readsAll && runless.length > 0 && !isChangeToBlame,
      target_not_started: having('not_started').some(({ suite }) => suite?.run?.event === 'pull_request_target'),
      agent_failed: listed(
        everything.filter(
          (report) => readsAll && report.outcome === 'failed' && isAnswer(report) && !policy.isExcused(report)
        )
      ),
      awaits_trigger: lagging.length > 0,
      switched_off: sample(forecast.switchedOff),
      all_filtered_out: forecast.areAllFilteredOut,
      running
    },
    pending: lagging.length && !settings.checks_timeout ? lagging : having('pending'),
    arrivals: [
      ...snapshot.suites
        .filter((suite) => isCounted(suite, own))
        .map(({ id, createdAt }) => ({ key: `suite ${id}`, at: createdAt })),
      ...snapshot.statuses
        .filter(({ name }) => !policy.ignoresName(name))
        .map(({ name, result, createdAt }) => ({ key: `status ${name} ${result} ${createdAt}`, at: createdAt }))
    ]
  }
}
