import { VERSION } from '../../contract/version.js'
import type { Environment, Invocation } from '../../inputs/table.js'
import { runToOutcome } from '../lifecycle.js'
import { parseCommand } from './arguments.js'
import { tokenFromGh } from './gh-token.js'
import { helpPage } from './help.js'
import { printoutOf, type Printout } from './printout.js'
import { replay } from './replay.js'

/** Every command but `hook` and `audit`. */
export async function runGate(
  args: readonly string[],
  env: Environment,
  log: (line: string) => void
): Promise<Printout> {
  const command = parseCommand(args, env)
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
  return printoutOf(outcome, command.format, process.stderr.isTTY && !env.NO_COLOR && env.TERM !== 'dumb')
}
