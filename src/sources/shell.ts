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
  if (process.platform === 'win32')
    return runProgram(command.replace(/\s*[\r\n]\s*/g, ' && '), [], { ...execution, shell: true })
  const shell = isProgram('/bin/bash') ? '/bin/bash' : '/bin/sh'
  return runProgram(shell, ['-e', '-c', command.replaceAll('\r\n', '\n')], execution)
}
