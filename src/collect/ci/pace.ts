import type { Allowance } from '../../sources/github/allowance.js'

// A tick and the reading that follows stay under 2 s while something is awaited, and under 3 s otherwise.
// Either way a gate sends about 50 polls a minute, so ten use little more than half of GitHub's 900.
const AWAITING_TICK_MS = 1700
const IDLE_TICK_MS = 2400
const MOST_DOUBLINGS = 3
/** With this many runs to go, the next to end is not the last. */
const MANY_AWAITED = 5
const LOW_SHARE_OF_QUOTA = 0.1
const LOW_QUOTA_TICK_MS = { least: 10_000, most: 60_000 }

/** What the last polls showed about their price. */
export interface Pace {
  /** Ticks in a row that were charged although nothing had changed. */
  readonly wastedTicks: number
  /** The last tick saw CI move, so it was charged. */
  readonly hasMoved: boolean
  readonly stillAwaited: number
  readonly allowance?: Allowance
}

export function tickMs({ wastedTicks, hasMoved, stillAwaited, allowance }: Pace, now: number): number {
  const doublings = Math.max(Math.min(wastedTicks, MOST_DOUBLINGS), Number(hasMoved && stillAwaited >= MANY_AWAITED))
  const usualMs = (stillAwaited ? AWAITING_TICK_MS : IDLE_TICK_MS) * 2 ** doublings
  if (!allowance || allowance.remaining >= allowance.limit * LOW_SHARE_OF_QUOTA) return usualMs
  const lastingMs = (allowance.renewsAt - now) / Math.max(1, allowance.remaining)
  return Math.max(usualMs, LOW_QUOTA_TICK_MS.least, Math.min(lastingMs, LOW_QUOTA_TICK_MS.most))
}
