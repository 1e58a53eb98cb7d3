import { spawnSync, type ChildProcess } from 'node:child_process'

/** Elsewhere than on Windows, a process can be ended with its children only if it leads its own group. */
export const AS_GROUP_LEADER = { detached: process.platform !== 'win32' }

export function endWithChildren({ pid }: ChildProcess): void {
  if (pid === undefined) return
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'])
    else process.kill(-pid, 'SIGKILL')
  } catch {
    // They have all ended already.
  }
}
