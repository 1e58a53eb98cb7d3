import { factsOf, type Facts } from '../classify/facts.js'
import { howToRestore } from '../classify/rules/weakened.js'
import type { Evidence } from '../contract/evidence.js'
import type { Ruling } from '../contract/finding.js'
import { aboutKind } from '../contract/kinds.js'
import { plain } from '../contract/message.js'
import type { CodeOf } from '../contract/reasons.js'
import type { FailingState } from '../contract/states.js'
import { oneLine } from './text.js'

/** What to tell an agent, or undefined if no agent could cure it. It names nothing that would loosen the gate. */
type Advice = (blocker: Ruling, facts: Facts) => string | undefined

const cure =
  (text: string): Advice =>
  ({ reason }) =>
    `${plain(reason)} ${text}`
const asForPeople: Advice = ({ reason, next }) => `${plain(reason)} ${plain(next)}`
const only =
  (text: string): Advice =>
  () =>
    text
const incurable: Advice = () => undefined
const when =
  (isCurable: (blocker: Ruling, facts: Facts) => boolean, advice: Advice): Advice =>
  (blocker, facts) =>
    isCurable(blocker, facts) ? advice(blocker, facts) : undefined

const FIX_THE_CODE = 'Fix the cause in the code. Do not skip, delete or weaken a check.'
const MAKE_THE_CHANGE = 'Make the change that the task asks for, and commit it.'
const runTheTests = when(
  (_, { verification, passedTests }) => verification.test_reports.present && !passedTests,
  only('No test report shows that the tests ran on the final code. Run the tests after your last edit.')
)

const mendTheWorkflow = when((_, { tally }) => Boolean(tally?.made_invalid.count), asForPeople)

const ADVICE: Readonly<Record<CodeOf<FailingState | 'declared'>, Advice>> = {
  input_invalid: incurable,
  input_misspelt: incurable,
  base_not_found: incurable,
  start_not_found: incurable,
  nothing_to_judge: incurable,
  failure_declared: when(({ state }) => !/MANUAL|INPUT|TOOLING|METADATA|REPORTING/.test(state), asForPeople),
  marker_malformed: incurable,
  report_malformed: incurable,
  evidence_malformed: incurable,
  markers_contradict: incurable,
  claim_incomplete: only(
    'You claimed that no change is needed, or that other work replaces this, and gave no state or reason. Give both, or finish the task.'
  ),
  claim_not_permitted: only(`This task cannot end without a change of its own. ${MAKE_THE_CHANGE}`),
  claim_not_proven: cure('Finish the step that you claimed.'),
  gate_crashed: incurable,
  terminal_failure: cure('Go on from where the work stopped.'),
  cancelled: incurable,
  pr_conflicts: asForPeople,
  pr_not_merged: incurable,
  git_unavailable: incurable,
  proof_under_way: incurable,
  uncommitted_files: (blocker, facts) =>
    cure(
      `${facts.stepFailed ? 'Fix what failed first. Then commit' : 'Commit'} what belongs to the work, and delete the rest.`
    )(blocker, facts),
  folder_unreadable: cure('Make it readable, or remove it if you created it.'),
  operation_in_progress: asForPeople,
  wrong_branch: cure('Move the commits to the right branch, and push it.'),
  metadata_unavailable: incurable,
  metadata_permission_missing: incurable,
  pr_ambiguous: incurable,
  pr_base_mismatch: cure("Change the pull request's base."),
  pr_head_mismatch: when(
    (_, { pull, work }) => pull?.head === 'differs' && work?.kind === 'checkout',
    cure('Bring your branch up to date with the pull request, and push.')
  ),
  pr_closed_unmerged: incurable,
  ci_failed: cure(`Read the log of each failed check. ${FIX_THE_CODE} Then push.`),
  ci_needs_failed: when(
    (_, { ci }) => ci.needs.failed.first.some(({ result }) => result === 'failure'),
    cure(`Read the log of each failed job. ${FIX_THE_CODE} Then push.`)
  ),
  ci_startup_failure: cure('Fix the workflow file, and push.'),
  ci_awaiting_approval: incurable,
  ci_pending: incurable,
  ci_required_missing: incurable,
  ci_no_checks: mendTheWorkflow,
  ci_workflow_not_run: mendTheWorkflow,
  ci_not_settled: incurable,
  ci_unavailable: incurable,
  ci_permission_missing: incurable,
  no_op_with_diff: cure('Deliver the changes and drop the claim, or revert them.'),
  commits_not_pushed: asForPeople,
  work_left_behind: asForPeople,
  submodule_not_pushed: asForPeople,
  commits_after_close: asForPeople,
  pr_required: only('No pull request holds the work. Push it, and open one.'),
  nothing_changed: cure(MAKE_THE_CHANGE),
  pr_emptied: cure('Put the work back, and make the change that the task asks for.'),
  planning_only: asForPeople,
  checks_weakened: when(
    ({ at }) => at !== undefined,
    ({ reason, at }) => [plain(reason), howToRestore(at), at && aboutKind(at.code).forAgent].filter(Boolean).join(' ')
  ),
  implementation_did_not_run: incurable,
  implementation_failed: only('The step that does the work failed. Go on with the task, and finish it.'),
  verification_failed: (blocker, facts) =>
    blocker.output === undefined
      ? `A step that checks the work failed. Run the project's checks. ${FIX_THE_CODE}`
      : cure(FIX_THE_CODE)(blocker, facts),
  tests_failed: cure(FIX_THE_CODE),
  agent_error: when(
    (_, { agent_outputs: { execution_log: log } }) =>
      log.present && (log.ending === 'error' || log.ending === 'no_result'),
    cure('Go on with the task, and finish it.')
  ),
  job_failed: cure(`Run the project's checks. ${FIX_THE_CODE}`),
  reporting_failed_unproven: incurable,
  implementation_not_declared: (blocker, facts) =>
    facts.implementation.completed === 'false' ? 'The work is unfinished. Go on with it.' : runTheTests(blocker, facts),
  reporting_failed: incurable,
  narrator_edited_checkout: incurable,
  verification_missing: runTheTests,
  code_not_checked_out: incurable,
  change_unproved: when(
    (_, { verification }) => verification.proof?.result === 'unproved',
    cure('Add a test that fails without the change.')
  ),
  evidence_missing: when((_, { unchanged }) => unchanged, only(`Nothing was changed. ${MAKE_THE_CHANGE}`))
}

const canBlock = (code: string): code is keyof typeof ADVICE => Object.hasOwn(ADVICE, code)

/** Empty on success, and when no agent could cure the first blocker. */
export function agentFeedback(evidence: Evidence, blockers: readonly Ruling[]): string {
  const facts = factsOf(evidence)
  const advice = blockers.map((blocker) => {
    const text = canBlock(blocker.code) ? ADVICE[blocker.code](blocker, facts) : undefined
    return (
      text &&
      `- ${oneLine(text)}${blocker.output ? `\n  Its output ended with:\n${blocker.output.replace(/^/gm, '    ')}` : ''}`
    )
  })
  return advice[0] ? ['The work is not done yet.', ...new Set(advice.filter(Boolean))].join('\n') : ''
}
