import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { gatherBranch } from '../../gather-branch.js'
import { quote } from '../../inputs/problems.js'
import type { Environment } from '../../inputs/table.js'
import { logLines } from '../../report/text.js'
import { findRoot } from '../../sources/files.js'
import type { Flags } from '../cli/flags.js'
import { printoutOf } from '../cli/gate.js'
import { UsageError, type Printout } from '../cli/usage.js'
import { runToOutcome } from '../lifecycle.js'

/** Of the output of tests that fail, so many characters at the end are shown. */
const MOST_KEPT = 2 ** 20

const log = (line: string): void => void process.stderr.write(`${line}\n`)

async function guessedCommand(root: string): Promise<string> {
  const guess = (await import('../init/test-command.js')).guessTestCommand(root)
  if (!guess) throw new UsageError('No test command was found in this project. Name it with --verify-command.')
  log(logLines(`The test command, from ${guess.source}: ${guess.command.replaceAll('\n', ' && ')}`))
  return guess.command
}

/** Judges the present branch against its base, with what is uncommitted. */
export async function runProve({ format, ...flags }: Flags, env: Environment): Promise<Printout> {
  const path = resolve(flags.repo_path ?? '.')
  const root = existsSync(path) ? findRoot(path) : undefined
  if (!root) throw new UsageError(`${quote(path)} is not in a git checkout. Run this in your project.`)
  const folder = flags.repo_path ? path : root
  const command = flags.verify_command ?? (await guessedCommand(folder))

  let output = ''
  const outcome = await runToOutcome({
    host: 'cli',
    inputs: { ...flags, mode: 'prove', offline: 'true', repo_path: folder, verify_command: command },
    env,
    workspace: process.cwd(),
    gather: gatherBranch,
    log,
    onOutput: (lines) => (output = `${output.length > 2 * MOST_KEPT ? output.slice(-MOST_KEPT) : output}${lines}\n`)
  })
  // The proof follows only a verification that passes, so this is the output of that one run.
  const ran = outcome.mode === 'gate' ? outcome.evidence.verification.command : undefined
  if (ran?.present && ran.result === 'failed') log(output.slice(-MOST_KEPT))
  return printoutOf(outcome, format ?? (process.stdout.isTTY ? 'people' : 'text'), env)
}
