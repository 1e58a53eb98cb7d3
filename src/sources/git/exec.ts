import type { ChildProcess } from 'node:child_process'
import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import { AS_GROUP_LEADER, endWithChildren } from '../process-tree.js'

export interface Execution {
  readonly cwd: string
  readonly env: Record<string, string>
  readonly input?: string
  /** Ends the program and whatever it started. */
  readonly signal: AbortSignal
  readonly onOutput: (chunk: Buffer) => void
  readonly onComplaint: (chunk: Buffer) => void
}

interface Unstarted extends ChildProcess {
  spawn(options: { args: string[] }): unknown
}

/** After each chunk, exec searches all output so far for a line end: quadratic time for `-z`. So it gets no text to search. */
function unsearched(take: (chunk: Buffer) => void): (chunk: Buffer) => void {
  return (chunk) => {
    take(chunk.subarray())
    chunk.toString = (): string => ''
  }
}

/** Runs a program, named by its absolute path, through @actions/exec. Resolves to its exit code. */
export async function execute(program: string, args: readonly string[], execution: Execution): Promise<number> {
  const { exec } = await import('@actions/exec')
  const { cwd, env, input, signal } = execution
  signal.throwIfAborted()
  let child: ChildProcess | undefined
  const end = (): void => child && endWithChildren(child)

  // exec neither hands out its child nor passes on `detached`. Node announces each child just before it starts.
  const adopt = (message: unknown): void => {
    const { process: announced } = message as { process: Unstarted }
    const start = announced.spawn.bind(announced)
    announced.spawn = (options): unknown => {
      if (options.args.slice(1).join('\0') !== args.join('\0')) return start(options)
      unsubscribe('child_process', adopt)
      child = announced
      const started = start({ ...options, ...AS_GROUP_LEADER })
      // The program may end before it has read its input.
      child.stdin?.on('error', () => undefined)
      if (signal.aborted) end()
      return started
    }
  }
  subscribe('child_process', adopt)
  signal.addEventListener('abort', end)
  try {
    const listeners = { stdout: unsearched(execution.onOutput), stderr: unsearched(execution.onComplaint) }
    const options = { cwd, env, input: Buffer.from(input ?? ''), silent: true, ignoreReturnCode: true, listeners }
    return await exec(`"${program}"`, [...args], options)
  } finally {
    unsubscribe('child_process', adopt)
    signal.removeEventListener('abort', end)
  }
}
