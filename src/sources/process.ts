import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { duration } from '../contract/message.js'
import type { Environment } from '../inputs/table.js'
import { sizeName } from './files.js'
import { messageOf } from './unavailable.js'

/** How long output may still arrive after a program has ended, if a child of it holds the pipe open. */
const DRAIN_MS = 500
// The step's own inputs, and the files through which a process could forge its results.
const STEP_ONLY = /^(?:INPUT_.*|GITHUB_(?:OUTPUT|STEP_SUMMARY|ENV|PATH|STATE))$/

export interface ProcessSession {
  readonly env: Environment
  /** For each program. */
  readonly limitMs: number
  readonly signal: AbortSignal
}

export interface Execution extends ProcessSession {
  readonly cwd: string
  readonly input?: string
  readonly limitBytes: number
  /** The program is a command line for the system's own shell. */
  readonly shell?: boolean
  /** What it starts in the background is ended with it, and not waited for. */
  readonly mayLeaveChildren?: boolean
  readonly onOutput: (chunk: Buffer, stream: 'stdout' | 'stderr') => void
}

export interface Ending {
  readonly kind: 'exited' | 'timed_out' | 'flooded' | 'cancelled' | 'not_started'
  /** Set if it exited by itself. */
  readonly code?: number | null
  /** The signal that ended it, if one did. */
  readonly killer?: string | null
  /** They complete "The command …". */
  readonly words: string
}

/** What git, its filters, the verify command and the narrator may see. */
export function childEnvironment(env: Environment, secrets: readonly string[]): Environment {
  const isSecret = (value = ''): boolean =>
    secrets.some((secret) => value === secret || (secret.length >= 8 && value.includes(secret)))
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => !STEP_ONLY.test(name) && !isSecret(value)))
}

/** A group keeps its id while any member lives. On Windows an id is only safe until its own process has ended. */
function endWithChildren({ pid, exitCode, signalCode }: ChildProcess): void {
  const hasEnded = exitCode !== null || signalCode !== null
  if (pid === undefined || (hasEnded && process.platform === 'win32')) return
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
    else process.kill(-pid, 'SIGKILL')
  } catch {
    // They have all ended already.
  }
}

const exited = (code: number | null, killer?: string | null): Ending => ({
  kind: 'exited',
  code,
  killer,
  words: `ended with ${killer ?? `exit code ${code}`}`
})
const notStarted = (error: unknown): Ending => ({
  kind: 'not_started',
  words: `could not be started (${messageOf(error)})`
})

/** Holds a program to its limits. `start` reports through `finish`, and returns how to clean up. */
function supervised(
  { limitMs, limitBytes, signal, onOutput }: Execution,
  start: (take: Execution['onOutput'], finish: (ending: Ending) => void) => () => void
): Promise<Ending> {
  const cancelled: Ending = { kind: 'cancelled', words: 'was cancelled' }
  if (signal.aborted) return Promise.resolve(cancelled)
  return new Promise((resolve) => {
    let [bytes, hasEnded] = [0, false]
    const finish = (ending: Ending): void => {
      if (hasEnded) return
      hasEnded = true
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
      cleanUp()
      resolve(ending)
    }
    const cancel = (): void => finish(cancelled)
    const cleanUp = start((chunk, stream) => {
      if ((bytes += chunk.length) > limitBytes)
        finish({ kind: 'flooded', words: `printed more than ${sizeName(limitBytes)}` })
      if (!hasEnded) onOutput(chunk, stream)
    }, finish)
    const timer = setTimeout(finish, limitMs, { kind: 'timed_out', words: `did not end within ${duration(limitMs)}` })
    signal.addEventListener('abort', cancel)
  })
}

/** Runs a program, and leaves no child of it running. */
export function runProgram(program: string, args: readonly string[], execution: Execution): Promise<Ending> {
  const { cwd, env, input, shell } = execution
  return supervised(execution, (take, finish) => {
    // Elsewhere than on Windows, a process can be ended with its children only if it leads its own group.
    const detached = process.platform !== 'win32'
    const stdin = input === undefined ? 'ignore' : 'pipe'
    const child = spawn(program, args, { cwd, env, shell, detached, windowsHide: true, stdio: [stdin, 'pipe', 'pipe'] })
    let draining: NodeJS.Timeout | undefined
    for (const stream of ['stdout', 'stderr'] as const)
      child[stream]?.on('data', (chunk: Buffer) => take(chunk, stream))
    // It need not read its input.
    child.stdin?.on('error', () => undefined).end(input)
    child.on('error', (error) => finish(notStarted(error)))
    child.on('close', (code, killer) => finish(exited(code, killer)))
    child.on('exit', (code, killer) => {
      if (execution.mayLeaveChildren) draining = setTimeout(finish, DRAIN_MS, exited(code, killer)).unref()
    })
    return (): void => {
      clearTimeout(draining)
      if (execution.mayLeaveChildren || child.exitCode === null) endWithChildren(child)
      for (const stream of child.stdio) stream?.destroy()
    }
  })
}

/** For a short call with little output. The toolkit cannot end a program, which is left to the runner's clean-up. */
export async function runWithToolkit(program: string, args: readonly string[], execution: Execution): Promise<Ending> {
  const { exec } = await import('@actions/exec')
  return supervised(execution, (take, finish) => {
    exec(`"${program}"`, [...args], {
      cwd: execution.cwd,
      env: execution.env as Record<string, string>,
      silent: true,
      ignoreReturnCode: true,
      listeners: { stdout: (chunk) => take(chunk, 'stdout'), stderr: (chunk) => take(chunk, 'stderr') }
    })
      .then(exited, notStarted)
      .then(finish, finish)
    return (): void => undefined
  })
}
