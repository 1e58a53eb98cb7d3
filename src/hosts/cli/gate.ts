import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { Judgement, Outcome } from '../../contract/finding.js'
import { HOSTS } from '../../contract/hosts.js'
import { plain } from '../../contract/message.js'
import type { ReasonCode } from '../../contract/reasons.js'
import type { Environment, Invocation } from '../../inputs/table.js'
import { notesAsOutput } from '../../report/notes.js'
import { findingsOf, followOnOutputs } from '../../report/outputs.js'
import { diagnostics } from '../../report/terminal.js'
import { logLine, logLines } from '../../report/text.js'
import { runToOutcome } from '../lifecycle.js'
import { inputsFrom, type Flags } from './flags.js'
import { replay } from './replay.js'
import { UsageError, type Printout } from './usage.js'

const MALFORMED: readonly ReasonCode[] = ['marker_malformed', 'report_malformed', 'evidence_malformed']

function exitCodeOf({ result }: Judgement): Printout['exitCode'] {
  if (result.terminal_success === 'true') return 0
  const couldNotEvaluate =
    result.terminal_state === 'FAILED_INVALID_INPUT' || result.terminal_state === 'FAILED_MISSING_TOOLING'
  return couldNotEvaluate || MALFORMED.includes(result.reason_code) ? 2 : 1
}

// The CLI may run in a workflow step, whose log obeys "##[" anywhere in a line.
const json = (value: unknown, indent = 2): string => JSON.stringify(value, null, indent).replaceAll('##[', '#\\u0023[')

/** `format` is a flag's, or `people` for a terminal. */
export function printoutOf(outcome: Outcome, format: string, env: Environment): Printout {
  if (outcome.mode === 'collect') {
    const stdout = json(outcome.evidence, 0)
    return {
      stdout,
      stderr: outcome.evidence.problems.map(({ reason, next }) => logLine(`Note: ${reason} ${next}`)),
      exitCode: 0
    }
  }
  if (outcome.mode === 'doc_review') {
    const { text, warning } = outcome.checkpoint
    return {
      stdout: format === 'json' ? json({ doc_review_checkpoint: text }) : text,
      stderr: warning ? [logLine(plain(warning.reason))] : [],
      exitCode: 0
    }
  }
  const { result, narrative, checkpoint } = outcome
  const extras = {
    ...followOnOutputs(outcome),
    doc_review_checkpoint: checkpoint?.text,
    agentic_finalizer_narrative: narrative
  }
  const lines = Object.entries({ ...result, ...extras }).flatMap(([key, value]) =>
    value === undefined ? [] : [logLine(`${key}=${value}`)]
  )
  const stdout =
    format === 'json'
      ? json({
          workflow_result: result,
          findings: findingsOf(outcome),
          review_notes: notesAsOutput(outcome.evidence),
          ...extras
        })
      : format === 'text'
        ? lines.join('\n')
        : logLines([checkpoint?.text, narrative].filter(Boolean).join('\n'))
  const isColoured = process.stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb'
  return { stdout, stderr: diagnostics(outcome, isColoured), exitCode: exitCodeOf(outcome) }
}

/** The host is named, so that the token of one server never goes to another. */
function tokenFromGh(serverHost: string): Promise<string | undefined> {
  return promisify(execFile)('gh', ['auth', 'token', '--hostname', serverHost], { timeout: 10_000 }).then(
    ({ stdout }) => stdout.trim() || undefined,
    () => undefined
  )
}

/** Judges the checkout or, given a `file`, replays the evidence in it. */
export async function runGate(
  { format, ...flags }: Flags,
  file: string | undefined,
  env: Environment
): Promise<Printout> {
  const [needless] = file === undefined ? [] : Object.keys(flags)
  if (needless)
    throw new UsageError(
      `classify takes its policy from the evidence, so ${HOSTS.cli.spell(needless)} would have no effect.`
    )
  const inputs = file === undefined ? inputsFrom(flags, env) : {}
  const invocation: Invocation = { host: 'cli', inputs, env, workspace: process.cwd() }
  const log = (line: string): void => void process.stderr.write(`${line}\n`)
  const outcome = await (file === undefined
    ? runToOutcome({ ...invocation, log, findToken: tokenFromGh })
    : replay(file, invocation))
  return printoutOf(outcome, format ?? (process.stdout.isTTY ? 'people' : 'text'), env)
}
