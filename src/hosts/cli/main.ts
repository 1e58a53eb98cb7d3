#!/usr/bin/env node
import '../configure-zod.js'
import { runThenExit } from '../process.js'
import { parseCommandLine } from './commands.js'
import { refusal, UsageError, type Printout } from './usage.js'

const { env, stdout, stderr } = process
const args = process.argv.slice(2)

async function run(): Promise<Printout> {
  return parseCommandLine(args, env)?.() ?? { stdout: '', stderr: [], exitCode: 0 }
}

async function refuse(error: unknown): Promise<Printout> {
  if (args[0] === 'hook') return (await import('../hook/run.js')).hookFailure(error, args, env)
  if (!(error instanceof UsageError)) throw error
  return refusal(
    error.message,
    ['audit', 'init', 'prove', 'restore'].find((name) => name === args[0])
  )
}

async function main(): Promise<void> {
  const printout = await run().catch(refuse)
  if (printout.stdout) stdout.write(`${printout.stdout}\n`)
  for (const line of printout.stderr) stderr.write(`${line}\n`)
  process.exitCode = printout.exitCode
}

process.exitCode = 1
// A reader such as `head` may leave early, and the exit code still stands.
for (const stream of [stdout, stderr]) stream.on('error', () => undefined)
runThenExit(main)
