import '../configure-zod.js'
import * as core from '@actions/core'
import type { Evidence } from '../../contract/evidence.js'
import { warning, warningsOf, type Finding, type Outcome } from '../../contract/finding.js'
import { plain, say } from '../../contract/message.js'
import { given } from '../../inputs/settings.js'
import { inputsOf, type Invocation } from '../../inputs/table.js'
import { crashed } from '../../pipeline.js'
import { reviewNotesOf } from '../../report/notes.js'
import { outputsOf } from '../../report/outputs.js'
import { checkpointSummary, summaryOf } from '../../report/summary.js'
import { diagnostics } from '../../report/terminal.js'
import { headline, logLine } from '../../report/text.js'
import { messageOf } from '../../sources/unavailable.js'
import { runToOutcome } from '../lifecycle.js'
import { runThenExit } from '../process.js'

const { env } = process
/** A runner shows ten warnings of a step, and the others need room too. */
const MOST_ANNOTATED_LINES = 6
const MOST_NOTICES = 10

function readInvocation(): Invocation {
  // core.getInput cannot tell an absent input from an empty one.
  const passed = inputsOf('action').filter((name) => `INPUT_${name.toUpperCase()}` in env)
  const inputs = Object.fromEntries(passed.map((name) => [name, core.getInput(name, { trimWhitespace: false })]))
  return { host: 'action', inputs, env, workspace: env.GITHUB_WORKSPACE || process.cwd() }
}

function docsUrl(): string | undefined {
  const {
    GITHUB_SERVER_URL: server = 'https://github.com',
    GITHUB_ACTION_REPOSITORY: repository,
    GITHUB_ACTION_REF: ref
  } = env
  return repository ? `${server}/${repository}/blob/${ref || 'HEAD'}/docs` : undefined
}

async function writeSummary(outcome: Outcome): Promise<void> {
  if (outcome.mode === 'collect' || !env.GITHUB_STEP_SUMMARY) return
  const markdown = outcome.mode === 'gate' ? summaryOf(outcome, docsUrl()) : checkpointSummary(outcome.checkpoint)
  await core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true })
}

function writeOutputs(outcome: Outcome): void {
  for (const [name, value] of Object.entries(outputsOf(outcome, docsUrl()))) core.setOutput(name, value)
}

function withoutSummary(outcome: Outcome, error: unknown): Outcome {
  const summaryFailure = warning(
    'summary_not_written',
    say`The job summary could not be written: ${messageOf(error).replace(/\.$/, '')}.`,
    say`The verdict stands, and is in this log.`
  )
  return outcome.mode === 'gate' ? { ...outcome, summaryFailure } : outcome
}

/** Returns what was published. Later steps act on the outputs, so without those there is no success. */
async function publish(outcome: Outcome, invocation: Invocation): Promise<Outcome> {
  const shown = await writeSummary(outcome).then(
    () => outcome,
    (error) => withoutSummary(outcome, error)
  )
  try {
    writeOutputs(shown)
    return shown
  } catch (error) {
    const crash = crashed(error, invocation)
    await Promise.allSettled([writeSummary(crash)])
    return crash
  }
}

function annotate(findings: readonly Finding[]): void {
  const placeOf = ({ at, place }: Finding): Finding['place'] => (at?.line ? { path: at.path, line: at.line } : place)
  const located = findings.filter(placeOf).slice(0, MOST_ANNOTATED_LINES)
  for (const found of [...located, ...findings.filter((one) => !placeOf(one) && !one.state)]) {
    const place = placeOf(found)
    core.warning(
      logLine(plain(say`${found.reason} ${found.next}`)),
      place && { file: logLine(place.path), startLine: place.line, title: found.at?.code ?? found.code }
    )
  }
}

function annotateNotes(evidence: Evidence): void {
  for (const { kind, path, line, end_line, reason } of reviewNotesOf(evidence).slice(0, MOST_NOTICES))
    core.notice(logLine(reason), { file: logLine(path), startLine: line, endLine: end_line, title: kind })
}

function announce(outcome: Outcome): void {
  if (outcome.mode === 'collect') {
    for (const { reason, next } of outcome.evidence.problems) core.warning(logLine(`${reason} ${next}`))
    return core.info('The evidence is in the finalization_evidence output.')
  }
  if (outcome.mode === 'doc_review') {
    annotate(outcome.checkpoint.warning ? [outcome.checkpoint.warning] : [])
    return core.info(outcome.checkpoint.text)
  }

  annotate([...outcome.verdict.blockers, ...warningsOf(outcome)])
  annotateNotes(outcome.evidence)
  for (const line of diagnostics(outcome, false)) core.info(line)
  const { decision, blockers } = outcome.verdict
  const title = logLine(plain(headline(decision)))
  if (blockers.length)
    core.error(logLine(plain(say`${decision.state} · ${decision.reason} Next: ${decision.next}`)), { title })
}

async function prepareAgent(invocation: Invocation): Promise<void> {
  try {
    const { installHook } = await import('./install-hook.js')
    installHook(invocation)
    process.exitCode = core.ExitCode.Success
  } catch (error) {
    core.error(logLine(messageOf(error)), { title: 'The hook was not installed' })
  }
}

async function main(): Promise<void> {
  const invocation = readInvocation()
  const token = invocation.inputs.token?.trim()
  if (token) core.setSecret(token)
  if (given(invocation, 'install_hook')) return prepareAgent(invocation)
  const outcome = await publish(await runToOutcome({ ...invocation, log: core.info }), invocation)
  announce(outcome)
  if (outcome.mode !== 'gate' || outcome.result.terminal_success === 'true') process.exitCode = core.ExitCode.Success
}

// The job starts out failed, and only a published success clears that.
process.exitCode = core.ExitCode.Failure
runThenExit(main)
