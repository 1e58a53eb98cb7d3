import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { duration } from '../contract/message.js'
import { isProgram } from './files.js'
import { AS_GROUP_LEADER, endWithChildren } from './process-tree.js'

const FLOOD_LIMIT_BYTES = 2 ** 30
/** How long output may still arrive after the shell has ended, if a child of it holds the pipe open. */
const DRAIN_MS = 500

export interface ShellSession {
  readonly cwd: string
  readonly env: Record<string, string>
  readonly limitMs: number
  readonly signal: AbortSignal
}

export interface ShellOptions {
  readonly input?: string
  /** As in a workflow's `run` step. Otherwise only the last command's exit code would count. */
  readonly stopsAtFirstFailure?: boolean
  readonly onOutput: (chunk: Buffer, stream: 'stdout' | 'stderr') => void
}

function start(command: string, { cwd, env }: ShellSession, isStrict = false): ChildProcessWithoutNullStreams {
  const options = { cwd, env, windowsHide: true, ...AS_GROUP_LEADER }
  if (!isStrict) return spawn(command, { ...options, shell: true })
  if (process.platform === 'win32') return spawn(command.replace(/\s*[\r\n]\s*/g, ' && '), { ...options, shell: true })
  return spawn(
    isProgram('/bin/bash') ? '/bin/bash' : '/bin/sh',
    ['-e', '-c', command.replaceAll('\r\n', '\n')],
    options
  )
}

/**
 * The one door to a shell command. It leaves no child running.
 * Resolves to undefined for exit code 0, and else to words that complete "The command …".
 */
export function runShell(command: string, session: ShellSession, options: ShellOptions): Promise<string | undefined> {
  const { limitMs, signal } = session
  if (signal.aborted) return Promise.resolve('was cancelled')
  return new Promise((resolve) => {
    const child = start(command, session, options.stopsAtFirstFailure)
    let bytes = 0
    let hasEnded = false
    const finish = (failure?: string): void => {
      if (hasEnded) return
      hasEnded = true
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
      endWithChildren(child)
      for (const stream of child.stdio) stream?.destroy()
      resolve(failure)
    }
    const cancel = (): void => finish('was cancelled')
    const ended = (code: number | null, killer: string | null): void =>
      finish(code === 0 ? undefined : `ended with ${killer ?? `exit code ${code}`}`)
    let timer = setTimeout(finish, limitMs, `did not end within ${duration(limitMs)}`)
    signal.addEventListener('abort', cancel)

    for (const stream of ['stdout', 'stderr'] as const)
      child[stream].on('data', (chunk: Buffer) => {
        options.onOutput(chunk, stream)
        if ((bytes += chunk.length) > FLOOD_LIMIT_BYTES) finish('printed more than 1 GiB')
      })
    // The command need not read its input.
    child.stdin.on('error', () => undefined).end(options.input)
    child.on('error', (error) => finish(`could not be started (${error.message})`))
    child.on('close', ended)
    child.on('exit', (code, killer) => {
      clearTimeout(timer)
      if (!hasEnded) timer = setTimeout(ended, DRAIN_MS, code, killer)
    })
  })
}
