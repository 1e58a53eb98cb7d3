import { spawn, spawnSync, type ChildProcess } from 'node:child_process'
import { duration } from '../contract/message.js'

export const NARRATIVE_LIMIT_BYTES = 64 * 1024
// A little more is read, so that a secret which straddles the cut is still recognised.
export const NARRATIVE_READ_BYTES = NARRATIVE_LIMIT_BYTES + 1024
const FLOOD_LIMIT_BYTES = 2 ** 30
/** How long output may still arrive after the shell has ended, if a child of it holds the pipe open. */
const DRAIN_MS = 500

export interface Narration {
  readonly text: string
  /** Why reporting failed. */
  readonly failure?: string
}

interface Narrator {
  readonly command: string
  readonly cwd: string
  readonly env: Record<string, string>
  readonly limitMs: number
  readonly signal: AbortSignal
}

function endWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    else process.kill(-pid, 'SIGKILL')
  } catch {
    // They have all ended already.
  }
}

/** @actions/exec cannot end a process, so this one is spawned directly, as the leader of its own group. */
export function runNarrator({ command, cwd, env, limitMs, signal }: Narrator, evidence: string): Promise<Narration> {
  return new Promise((resolve) => {
    const child = spawn(command, { shell: true, cwd, env, detached: process.platform !== 'win32', windowsHide: true })
    const kept: Buffer[] = []
    let bytes = 0
    let complaint = ''
    let hasEnded = false
    const finish = (failure?: string): void => {
      if (hasEnded) return
      hasEnded = true
      clearTimeout(timer)
      signal.removeEventListener('abort', cancel)
      endWithChildren(child)
      for (const stream of child.stdio) stream?.destroy()
      resolve({ text: Buffer.concat(kept).toString(), failure: failure && `finalizer_command ${failure}` })
    }
    const cancel = (): void => finish('was cancelled')
    const ended = (code: number | null, killer: string | null): void => {
      const lastWords = complaint
        .trim()
        .split(/[\r\n]+/)
        .at(-1)
      finish(
        code === 0 ? undefined : `ended with ${killer ?? `exit code ${code}`}${lastWords ? ` (${lastWords})` : ''}`
      )
    }
    let timer = setTimeout(finish, limitMs, `did not end within ${duration(limitMs)}`)
    signal.addEventListener('abort', cancel)

    child.stdout.on('data', (chunk: Buffer) => {
      if (bytes < NARRATIVE_READ_BYTES) kept.push(chunk)
      if ((bytes += chunk.length) > FLOOD_LIMIT_BYTES) finish('printed more than 1 GiB')
    })
    child.stderr.setEncoding('utf8').on('data', (chunk: string) => (complaint = (complaint + chunk).slice(-2000)))
    // A narrator need not read its input.
    child.stdin.on('error', () => undefined).end(evidence)
    child.on('error', (error) => finish(`could not be started (${error.message})`))
    child.on('close', ended)
    child.on('exit', (code, killer) => {
      clearTimeout(timer)
      if (!hasEnded) timer = setTimeout(ended, DRAIN_MS, code, killer)
    })
  })
}
