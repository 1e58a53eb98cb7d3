import { factsOf, type Facts } from '../classify/facts.js'
import { howTheAgentEnded } from '../classify/rules/failures.js'
import { mustProve } from '../classify/rules/proof.js'
import { weighed } from '../classify/rules/weakened.js'
import type { ChangeProof, CreditEvidence, Progress, VerifyCommand } from '../contract/evidence.js'
import type { Judgement } from '../contract/finding.js'
import { code, commit, count, few, numbered, say, type Message } from '../contract/message.js'
import { isSuccess, type State } from '../contract/states.js'

/** One line of "observed against required". */
export interface SummaryRow {
  readonly mark: 'met' | 'unmet' | 'neutral' | 'warning'
  readonly topic: string
  readonly observed: Message
  readonly required: Message
}

interface Context extends Facts {
  readonly success: boolean
  readonly blocks: (...states: State[]) => boolean
}

type RowOf = (context: Context) => SummaryRow | undefined

function row(
  { success }: Context,
  isMet: boolean,
  topic: string,
  observed: Message,
  required: string | Message
): SummaryRow {
  // What a success did without is not a fault.
  return { mark: isMet ? 'met' : success ? 'neutral' : 'unmet', topic, observed, required: say`${required}` }
}

const PROGRESS: Record<Progress, string> = {
  unset: 'not reported',
  true: 'completed',
  false: 'not completed',
  did_not_run: 'did not run',
  failed: 'failed'
}

const worktree: RowOf = (context) => {
  const { git } = context
  if (git.status !== 'read' || (!git.dirty_worktree && !git.excused.count)) return undefined
  const state = git.operation
    ? `${git.operation} in progress`
    : git.dirty_worktree
      ? git.uncommitted.count || !git.unreadable.count
        ? count(git.uncommitted.count, 'uncommitted file')
        : count(git.unreadable.count, 'unreadable folder')
      : 'clean'
  const excused = git.excused.count ? say`; ${code('ignore_uncommitted')} excused ${few(git.excused, code, 5)}` : []
  return row(context, !git.dirty_worktree, 'Worktree', say`${state}${excused}`, 'clean')
}

const CREDITS: Record<CreditEvidence['reason'], string> = {
  start_sha: ', the start that was given',
  assumed: '',
  made_here: ', committed in this checkout',
  delivered_from_here: ", committed through the API from this checkout's edits",
  by_date: ', dated after this run began'
}

const changes: RowOf = (context) => {
  const { work, changed, success } = context
  if (!work || (!work.changed_files.count && (changed || context.policy.mode === 'prove'))) return undefined
  const where = work.branch ? say` on ${code(work.branch)}` : []
  const since = work.start_sha ? say` since ${commit(work.start_sha)}` : []
  const amount = changed ? count(work.changed_files.count, 'file') : work.changed === 'no' ? 'none' : 'unknown'
  const plans =
    !changed && work.planning_files.count ? `, apart from ${count(work.planning_files.count, 'planning file')}` : ''
  const why = changed && work.credit ? CREDITS[work.credit.reason] : ''
  const files = changed && work.changed_files.first.length ? say`: ${few(work.changed_files, code)}` : []
  return row(
    context,
    changed,
    'Changes',
    say`${amount}${where}${since}${why}${plans}${files}`,
    success && !changed ? 'none' : 'a meaningful diff'
  )
}

const implementation: RowOf = (context) => {
  const { completed } = context.implementation
  if (completed === 'unset' || (completed === 'true' && !context.unchanged)) return undefined
  const claim = completed === 'true' ? 'claimed, with no change to show' : PROGRESS[completed]
  return row(context, false, 'Implementation', say`${claim}`, 'completed')
}

const agent: RowOf = (context) => {
  const log = context.agent_outputs.execution_log
  return log.present ? row(context, !context.agentFailed, 'Agent', howTheAgentEnded(log), 'finishes') : undefined
}

const COMMAND: Record<VerifyCommand['result'], string | undefined> = {
  passed: 'the verify command passed',
  failed: 'the verify command failed',
  other_content: 'the verify command was not run',
  not_run: undefined
}

const verification: RowOf = (context) => {
  const { completed, test_reports: reports, summary, command } = context.verification
  if (context.isMarkerFree && (context.needsACheck || context.verified || context.success || !context.changed))
    return undefined
  const tests =
    reports.present &&
    `${count(reports.passed, 'test')} passed, ${reports.failed.count} failed, ${reports.flaky.count ? `${reports.flaky.count} flaky, ` : ''}${reports.skipped} skipped in ${count(reports.files.count, 'report')}`
  const ran = command.present && COMMAND[command.result]
  const observed = [(completed !== 'unset' || !(tests || ran)) && PROGRESS[completed], ran, tests, summary]
    .filter(Boolean)
    .join('; ')
  return row(
    context,
    context.verifiedHere,
    'Verification',
    say`${observed}`,
    tests ? `${completed === 'unset' ? '' : 'completed; '}tests ran, and none failed` : 'completed'
  )
}

const REQUIREMENTS = { commit: 'committed', push: 'pushed', pull_request: 'in a pull request', merge: 'merged' }
const PUSHED = {
  yes: 'pushed',
  no: 'committed, not pushed',
  unavailable: 'not known to be pushed',
  not_applicable: 'committed, with no remote'
}

const delivery: RowOf = (context) => {
  const { work, pull, policy } = context
  if (!work || (!pull && (!context.changed || work.pushed === 'unavailable'))) return undefined
  const observed = pull
    ? say`pull request ${numbered(pull)}, ${pull.draft && pull.state === 'open' ? 'draft' : pull.state}, at ${commit(pull.head_sha)}`
    : say`${commit(work.sha)}, ${PUSHED[work.pushed]}`
  const isMet =
    context.meetsRequirement &&
    (!pull || context.pullHoldsWork) &&
    !context.blocks('FAILED_CLOSED_UNMERGED', 'FAILED_WRONG_BRANCH')
  return row(context, isMet, 'Delivery', observed, REQUIREMENTS[policy.require])
}

const checks: RowOf = (context) => {
  const { ci, tally, realSuccesses } = context
  const counts = {
    failed: ci.needs.failed.count + (tally ? tally.failed.count + tally.not_started.count : 0),
    missing: tally && tally.missing.count + (context.blocks('BLOCKED_CI') ? tally.not_run.count : 0),
    'awaiting approval': tally?.awaiting_approval.count,
    'still running': tally?.pending.count,
    passed: realSuccesses,
    'skipped or neutral': tally?.neutral.count,
    excused: ci.needs.excused.count + (tally?.ignored.count ?? 0)
  }
  const seen = Object.entries(counts).flatMap(([what, amount]) => (amount ? [`${amount} ${what}`] : []))
  const isBlocked = context.blocks('BLOCKED_CI')
  if (!seen.length && context.changed && context.git.status === 'read' && context.git.remote === 'other')
    return {
      mark: 'neutral',
      topic: 'CI',
      observed: say`not read: ${context.policy.offline ? 'offline' : 'the remote is not this GitHub server'}`,
      required: []
    }
  const filtered = tally?.not_needed.count ? say`; path filters leave out ${few(tally.not_needed, code)}` : []
  if (!seen.length && !isBlocked && !filtered.length) return undefined
  const observed =
    [...seen, ...(ci.checks.status === 'unavailable' ? ['could not be read'] : [])].join(', ') || 'no checks'
  const isGreen = realSuccesses > 0 && !counts.missing && !counts['still running']
  const required = tally?.required.count ? say`all pass, with ${few(tally.required, code)}` : say`all pass`
  return {
    mark: isBlocked ? 'unmet' : isGreen ? 'met' : 'neutral',
    topic: 'CI',
    observed: say`${observed}${filtered}`,
    required
  }
}

const reporting: RowOf = (context) =>
  context.reportingFailed ? row(context, false, 'Reporting', say`failed`, 'succeeds') : undefined

const weakened: RowOf = (context) => {
  const { blocking, warning } = weighed(context)
  const [found, warned] = [blocking.count, warning.count]
  if (found) return row(context, false, 'Checks kept', say`${found} weakened`, 'none weakened')
  const observed = say`${warned} ${context.isAllAccepted ? 'accepted' : 'to review'}`
  return warned ? { mark: 'warning', topic: 'Checks kept', observed, required: [] } : undefined
}

function whatWasProved({ result, failing_without: failing, only_comments, only_loaded }: ChangeProof): Message {
  if (result === 'not_needed')
    return only_comments ? say`only comments and layout changed in the code` : say`no code changed`
  if (result === 'unknown') return say`unknown`
  if (result === 'unproved')
    return only_loaded ? say`the tests only load the new code` : say`the tests also pass without the change`
  if (!failing) return say`the tests fail without the change`
  if (!failing.count) return say`the tests cannot be loaded without the change, which is weaker than a test that fails`
  return say`${few(failing, (name) => `"${name}"`)} ${failing.count === 1 ? 'fails' : 'fail'} without the change`
}

const LINES_UNKNOWN: Record<NonNullable<ChangeProof['lines_unknown']>, string> = {
  run_failed: 'the command fails with markers in the code, as a formatter or a browser makes it do',
  no_marker_fired: 'no marker fired, so the tests may run elsewhere, as in a container'
}

function whatRan({ blocks, lines_unknown }: ChangeProof): Message {
  if (lines_unknown) return say`; which lines run is not known, since ${LINES_UNKNOWN[lines_unknown]}`
  return blocks ? say`; the tests run ${blocks.run} of ${count(blocks.changed, 'changed block')}` : []
}

const proof: RowOf = (context) => {
  const found = context.verification.proof
  if (!found) return undefined
  // A document of an earlier release has these files, and no notes.
  const { result, edited_tests: files, rewritten } = found
  const edits = files.count && !rewritten.count ? say`; tests in ${few(files, code)} were rewritten` : []
  const marks = { proved: 'met', not_needed: 'neutral', unproved: undefined, unknown: undefined } as const
  return {
    mark: marks[result] ?? (mustProve(context) ? 'unmet' : 'warning'),
    topic: 'Proof',
    observed: say`${whatWasProved(found)}${edits}${whatRan(found)}`,
    required: mustProve(context) ? say`a test notices the change` : []
  }
}

const ORDER: readonly SummaryRow['mark'][] = ['unmet', 'warning', 'met', 'neutral']

/** Failing rows come first. Those that do not apply, or tell a reviewer nothing, are left out. */
export function rowsOf({ evidence, verdict }: Judgement): SummaryRow[] {
  const context: Context = {
    ...factsOf(evidence),
    success: isSuccess(verdict.decision.state),
    blocks: (...states) => verdict.blockers.some(({ state }) => states.includes(state))
  }
  const aboutTests = [changes, agent, implementation, verification, proof, weakened]
  const topics = evidence.policy.mode === 'prove' ? aboutTests : [worktree, ...aboutTests, delivery, checks]
  return [...topics, reporting]
    .flatMap((rowOf) => rowOf(context) ?? [])
    .sort((one, other) => ORDER.indexOf(one.mark) - ORDER.indexOf(other.mark))
}

/** Where the work of a failed run can still be found. */
export function preserved({ evidence, verdict }: Judgement): Message | undefined {
  const { work, pull, pullHoldsWork, changed } = factsOf(evidence)
  if (isSuccess(verdict.decision.state) || evidence.policy.mode === 'prove' || !work || !changed) return undefined
  if (pull && pullHoldsWork)
    return say`branch ${code(pull.head_branch)} and pull request ${numbered(pull)} hold the work.`
  return work.pushed === 'yes' && work.holds_work && work.branch
    ? say`branch ${code(work.branch)} holds the committed work, at ${commit(work.sha)}.`
    : undefined
}
