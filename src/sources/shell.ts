import { forCmd } from '../inputs/cmd.js'
import { isProgram } from './files.js'
import { runProgram, type Ending, type Execution, type ProcessSession } from './process.js'

const FLOOD_LIMIT_BYTES = 2 ** 30

export interface ShellSession extends ProcessSession {
  readonly cwd: string
}

interface ShellOptions extends Pick<Execution, 'input' | 'onOutput'> {
  /** As in a workflow's `run` step. Otherwise only the last command's exit code would count. */
  readonly stopsAtFirstFailure?: boolean
}

/** The one door to a shell command. */
export function runShell(command: string, session: ShellSession, options: ShellOptions): Promise<Ending> {
  const execution = { ...session, ...options, limitBytes: FLOOD_LIMIT_BYTES, mayLeaveChildren: true }
  if (!options.stopsAtFirstFailure) return runProgram(command, [], { ...execution, shell: true })
  if (process.platform === 'win32') return runProgram(forCmd(command), [], { ...execution, shell: true })

  // Bash would read .bashrc if it took itself for a remote login, and any script reads BASH_ENV.
  const [shell, ...flags] = isProgram('/bin/bash') ? ['/bin/bash', '--noprofile', '--norc'] : ['/bin/sh']
  const env = { ...session.env, BASH_ENV: undefined }
  return runProgram(shell, [...flags, '-e', '-o', 'pipefail', '-c', command], { ...execution, env })
}
