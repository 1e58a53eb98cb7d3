#!/usr/bin/env node
import '../start-up.js'
import { logLine } from '../../report/text.js'
import { runThenExit } from '../exit.js'
import { UsageError } from './arguments.js'
import type { Printout } from './printout.js'

const { env, stdout, stderr } = process
const log = (line: string): void => void stderr.write(`${line}\n`)

/** Each loads only its own code, since the hook runs on every turn of an agent. */
async function run(): Promise<Printout> {
  const [first, ...rest] = process.argv.slice(2)
  if (first === 'hook') return (await import('../hook/run.js')).runHook(rest, env)
  if (first === 'audit') return (await import('../audit/run.js')).runAudit(rest, env, process.cwd())
  return (await import('./gate.js')).runGate(process.argv.slice(2), env, log)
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
