#!/usr/bin/env node
import '../start-up.js'
import { parseCommand, UsageError } from './arguments.js'
import { tokenFromGh } from './gh-token.js'
import { helpPage } from './help.js'
import { printoutOf, type Printout } from './printout.js'
import { replay } from './replay.js'
import { VERSION } from '../../contract/version.js'
import type { Invocation } from '../../inputs/table.js'
import { runThenExit, runToOutcome } from '../lifecycle.js'
import { logLine } from '../../report/text.js'

const { env, stdout, stderr } = process
const log = (line: string): void => void stderr.write(`${line}\n`)

async function run(): Promise<Printout> {
  if (process.argv[2] === 'hook') return (await import('../hook/run.js')).runHook(process.argv.slice(3), env)
  if (process.argv[2] === 'audit')
    return (await import('../audit/run.js')).runAudit(process.argv.slice(3), env, process.cwd())
  const command = parseCommand(process.argv.slice(2), env)
  if (command.kind !== 'run' && command.kind !== 'classify')
    return { stdout: command.kind === 'help' ? await helpPage(command.page) : VERSION, stderr: [], exitCode: 0 }
  const invocation: Invocation = {
    host: 'cli',
    inputs: command.kind === 'run' ? command.inputs : {},
    env,
    workspace: process.cwd()
  }
  const outcome = await (command.kind === 'classify'
    ? replay(command.file, invocation)
    : runToOutcome({ ...invocation, log, findToken: tokenFromGh }))
  return printoutOf(outcome, command.format, stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb')
}

function refuse(error: unknown): Printout {
  if (!(error instanceof UsageError)) throw error
  return { stdout: '', stderr: [logLine(error.message), 'See proof-of-done --help.'], exitCode: 2 }
}

async function main(): Promise<void> {
  const printout = await run().catch(refuse)
  if (printout.stdout) stdout.write(`${printout.stdout}\n`)
  printout.stderr.forEach(log)
  process.exitCode = printout.exitCode
}

process.exitCode = 1
// A reader such as `head` may leave early, and the exit code still stands.
for (const stream of [stdout, stderr]) stream.on('error', () => undefined)
runThenExit(main)
