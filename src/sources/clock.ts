import { setTimeout } from 'node:timers/promises'

/** All of the gate's dealings with time. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number
  sleep(ms: number, signal: AbortSignal): Promise<void>
  readonly limits: {
    readonly requestMs: number
    readonly gitMs: number
    readonly narratorMs: number
    readonly verifyMs: number
  }
}

export const systemClock: Clock = {
  // Monotonic, so that a corrected system time does not move the deadline.
  now: () => performance.timeOrigin + performance.now(),
  sleep: (ms, signal) => setTimeout(Math.ceil(Math.max(0, ms)), undefined, { signal }),
  limits: { requestMs: 10_000, gitMs: 120_000, narratorMs: 300_000, verifyMs: 6 * 3_600_000 }
}
