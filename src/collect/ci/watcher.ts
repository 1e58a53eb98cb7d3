import type { Clock } from '../../sources/clock.js'
import type { Api, Route } from '../../sources/github/api.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import type { Signal, WatchPlan } from './signals.js'

// A tick and the look that follows stay under 2 s while something is awaited, and under 3 s otherwise.
// Either way a gate sends about 50 polls a minute, so ten use little more than half of GitHub's 900.
const AWAITING_TICK_MS = 1700
const IDLE_TICK_MS = 2400
const OTHERS_EVERY_TICKS = 3
/** A job that fails while its run goes on changes no signal. */
const LONGEST_UNLOOKED_MS = 110_000
const BLIND_LOOK_MS = 10_000
/** GraphQL may trail REST, so a disagreement earns a few more looks, but not one on every tick. */
const MOST_LOOKS_PER_VERSION = 3

interface Seen {
  readonly etag?: string
  readonly lines: readonly string[]
  looks: number
}

export class Watcher {
  readonly #api: Api
  readonly #clock: Clock
  readonly #signal: AbortSignal
  readonly #seen = new Map<string, Seen>()
  #ticks = 0
  #lastTick?: number

  constructor(api: Api, clock: Clock, signal: AbortSignal) {
    this.#api = api
    this.#clock = clock
    this.#signal = signal
  }

  /** Returns when a full look is due: something changed, or `ms` have passed. */
  async waitForChange(plan: WatchPlan, ms: number): Promise<void> {
    const clock = this.#clock
    const tickMs = plan.awaited ? AWAITING_TICK_MS : IDLE_TICK_MS
    let until = clock.now() + Math.min(ms, LONGEST_UNLOOKED_MS)
    this.#lastTick ??= clock.now()
    while (Math.max(this.#lastTick + tickMs, clock.now()) < until) {
      await clock.sleep(this.#lastTick + tickMs - clock.now(), this.#signal)
      this.#lastTick = clock.now()
      const withinMs = Math.max(until - clock.now(), tickMs)
      const polls = this.#due(plan).flatMap((signal) =>
        signal.pages.map((page) => attempt(this.#hasChanged(signal, page, withinMs)))
      )
      const answers = await Promise.all(polls)
      if (answers.includes(true)) return
      if (answers.some((answer) => answer instanceof Unavailable)) until = Math.min(until, clock.now() + BLIND_LOOK_MS)
    }
    await clock.sleep(until - clock.now(), this.#signal)
  }

  /** The awaited signal on every tick; the others can only bring bad news or more to wait for, and take turns. */
  #due({ awaited, others }: WatchPlan): readonly Signal[] {
    const tick = this.#ticks++
    if (!awaited) return others
    const other = tick % OTHERS_EVERY_TICKS ? undefined : others[(tick / OTHERS_EVERY_TICKS) % others.length]
    return other ? [awaited, other] : [awaited]
  }

  async #hasChanged({ known }: Signal, page: Route<string[]>, withinMs: number): Promise<boolean> {
    const before = this.#seen.get(page.path)
    const answer = await this.#api.poll(page, before?.etag, withinMs)
    const isNew = answer !== undefined && String(answer.body) !== String(before?.lines)
    const seen = answer ? { etag: answer.etag, lines: answer.body, looks: isNew ? 0 : (before?.looks ?? 0) } : before
    if (!seen) return false
    this.#seen.set(page.path, seen)
    return seen.lines.some((line) => !known.has(line)) && seen.looks++ < MOST_LOOKS_PER_VERSION
  }
}
