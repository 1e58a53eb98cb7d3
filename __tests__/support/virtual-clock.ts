import { setImmediate } from 'node:timers/promises'
import type { Clock } from '../../src/sources/clock.js'

/** Time that passes only while the gate sleeps, so that half an hour takes a moment. */
export class VirtualClock implements Clock {
  readonly limits = { requestMs: 30_000, gitMs: 60_000, narratorMs: 60_000, verifyMs: 60_000 }
  #now = Date.now()
  #plans: { at: number; change: () => void }[] = []

  now(): number {
    return this.#now
  }

  after(ms: number, change: () => void): void {
    this.#plans.push({ at: this.#now + ms, change })
  }

  async sleep(ms: number, signal: AbortSignal): Promise<void> {
    const wakeAt = this.#now + ms
    await setImmediate()
    this.#now = Math.max(this.#now, wakeAt)
    const due = this.#plans.filter(({ at }) => at <= this.#now).sort((one, other) => one.at - other.at)
    this.#plans = this.#plans.filter(({ at }) => at > this.#now)
    for (const { change } of due) change()
    signal.throwIfAborted()
  }
}
