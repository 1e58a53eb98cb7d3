import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { HOSTS } from '../../contract/hosts.js'
import type { Environment, Invocation } from '../../inputs/table.js'
import { runToOutcome } from '../lifecycle.js'
import { inputsFrom, type Flags } from './flags.js'
import { printoutOf } from './printout.js'
import { replay } from './replay.js'
import { UsageError, type Printout } from './usage.js'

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
  const isColoured = process.stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb'
  return printoutOf(outcome, format ?? (process.stdout.isTTY ? 'people' : 'text'), isColoured)
}
