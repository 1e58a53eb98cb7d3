import '../start-up.js'
import * as core from '@actions/core'
import { plain, say } from '../../contract/message.js'
import { warningsOf, type Outcome } from '../../contract/outcome.js'
import { INPUT_NAMES, type Invocation } from '../../inputs/table.js'
import { runThenExit, runToOutcome } from '../lifecycle.js'
import { crashed } from '../../pipeline.js'
import { outputsOf } from '../../report/outputs.js'
import { checkpointSummary, summaryOf } from '../../report/summary.js'
import { diagnostics } from '../../report/terminal.js'
import { headline, logLine } from '../../report/text.js'

const { env } = process

function readInvocation(): Invocation {
  // core.getInput cannot tell an absent input from an empty one.
  const passed = INPUT_NAMES.filter((name) => `INPUT_${name.toUpperCase()}` in env)
  const inputs = Object.fromEntries(passed.map((name) => [name, core.getInput(name, { trimWhitespace: false })]))
  return { host: 'action', inputs, env, workspace: env.GITHUB_WORKSPACE || process.cwd() }
}

function docsUrl(): string | undefined {
  const {
    GITHUB_SERVER_URL: server = 'https://github.com',
    GITHUB_ACTION_REPOSITORY: repository,
    GITHUB_ACTION_REF: ref
  } = env
  return repository ? `${server}/${repository}/blob/${ref || 'HEAD'}/docs/states.md` : undefined
}

async function writeSummary(outcome: Outcome): Promise<void> {
  if (outcome.mode === 'collect' || !env.GITHUB_STEP_SUMMARY) return
  const markdown = outcome.mode === 'gate' ? summaryOf(outcome, docsUrl()) : checkpointSummary(outcome.checkpoint)
  await core.summary.emptyBuffer().addRaw(markdown).write({ overwrite: true })
}

function writeOutputs(outcome: Outcome): void {
  for (const [name, value] of Object.entries(outputsOf(outcome))) core.setOutput(name, value)
}

/** Returns what was published. If one of the two cannot be written, the other says so. */
async function publish(outcome: Outcome, invocation: Invocation): Promise<Outcome> {
  try {
    await writeSummary(outcome)
    writeOutputs(outcome)
    return outcome
  } catch (error) {
    const crash = crashed(error, invocation)
    await Promise.allSettled([writeSummary(crash), Promise.resolve(crash).then(writeOutputs)])
    return crash
  }
}

function announce(outcome: Outcome): void {
  if (outcome.mode === 'collect') {
    for (const { reason, next } of outcome.evidence.problems) core.warning(logLine(`${reason} ${next}`))
    return core.info('The evidence is in the finalization_evidence output.')
  }
  const warnings = outcome.mode === 'gate' ? warningsOf(outcome) : [outcome.checkpoint.warning]
  for (const warning of warnings) if (warning) core.warning(logLine(plain(say`${warning.reason} ${warning.next}`)))
  if (outcome.mode === 'doc_review') return core.info(outcome.checkpoint.text)

  for (const line of diagnostics(outcome, false)) core.info(line)
  const { decision, blockers } = outcome.verdict
  const title = logLine(plain(headline(decision)))
  if (blockers.length)
    core.error(logLine(plain(say`${decision.state} · ${decision.reason} Next: ${decision.next}`)), { title })
}

async function main(): Promise<void> {
  const invocation = readInvocation()
  const token = invocation.inputs.token?.trim()
  if (token) core.setSecret(token)
  const outcome = await publish(await runToOutcome({ ...invocation, log: core.info }), invocation)
  announce(outcome)
  if (outcome.mode !== 'gate' || outcome.result.terminal_success === 'true') process.exitCode = core.ExitCode.Success
}

// The job starts out failed, and only a published success clears that.
process.exitCode = core.ExitCode.Failure
runThenExit(main)
