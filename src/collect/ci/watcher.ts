import type { Allowance } from '../../sources/github/replies.js'
import type { Clock } from '../../sources/clock.js'
import type { Api, Route } from '../../sources/github/api.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import type { PolledItem, Signal, WatchPlan } from './signals.js'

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

function tickMs({ wastedTicks, hasMoved, stillAwaited, allowance }: Pace, now: number): number {
  const doublings = Math.max(Math.min(wastedTicks, MOST_DOUBLINGS), Number(hasMoved && stillAwaited >= MANY_AWAITED))
  const usualMs = (stillAwaited ? AWAITING_TICK_MS : IDLE_TICK_MS) * 2 ** doublings
  if (!allowance || allowance.remaining >= allowance.limit * LOW_SHARE_OF_QUOTA) return usualMs
  const lastingMs = (allowance.renewsAt - now) / Math.max(1, allowance.remaining)
  return Math.max(usualMs, LOW_QUOTA_TICK_MS.least, Math.min(lastingMs, LOW_QUOTA_TICK_MS.most))
}

const OTHERS_EVERY_TICKS = 3
/** A job that fails while its run goes on changes no signal. */
const LONGEST_UNREAD_MS = 110_000
const BLIND_READING_MS = 10_000
/** GraphQL may trail REST, so a disagreement earns a few more readings, but not one on every tick. */
const MOST_READINGS_PER_VERSION = 3
const HARMLESS = ['success', 'neutral', 'skipped']

interface Page {
  readonly etag?: string
  readonly items: readonly PolledItem[]
  readings: number
}

type Poll = 'first' | 'free' | 'moved' | 'wasted'

const versionOf = (items: readonly PolledItem[]): string => String(items.map(({ version }) => version))

/** Polls cheaply until a full reading could change the verdict. */
export class Watcher {
  readonly #api: Api
  readonly #clock: Clock
  readonly #signal: AbortSignal
  readonly #pages = new Map<string, Page>()
  #pace: Pace = { wastedTicks: 0, hasMoved: false, stillAwaited: 0 }
  #ticks = 0
  #lastTick?: number

  constructor(api: Api, clock: Clock, signal: AbortSignal) {
    this.#api = api
    this.#clock = clock
    this.#signal = signal
  }

  /** Returns when a full reading is due: there is news, or `ms` have passed. */
  async waitForChange(plan: WatchPlan, ms: number): Promise<void> {
    const clock = this.#clock
    let until = clock.now() + Math.min(ms, LONGEST_UNREAD_MS)
    this.#lastTick ??= clock.now()
    this.#pace = { ...this.#pace, stillAwaited: plan.awaited?.awaitedKeys.size ?? 0 }
    for (;;) {
      const intervalMs = tickMs(this.#pace, clock.now())
      if (Math.max(this.#lastTick + intervalMs, clock.now()) >= until) break
      await clock.sleep(this.#lastTick + intervalMs - clock.now(), this.#signal)
      this.#lastTick = clock.now()
      const due = this.#due(plan)
      const withinMs = Math.max(until - clock.now(), intervalMs)
      const polls = await Promise.all(
        due.flatMap(({ pages }) => pages.map((page) => attempt(this.#poll(page, withinMs))))
      )
      this.#pace = {
        ...this.#pace,
        wastedTicks: polls.includes('wasted') ? this.#pace.wastedTicks + 1 : 0,
        hasMoved: polls.includes('moved'),
        stillAwaited: plan.awaited ? this.#stillAwaited(plan.awaited) : 0
      }
      if (due.some((signal) => this.#hasNews(signal, plan))) return
      if (polls.some((poll) => poll instanceof Unavailable)) until = Math.min(until, clock.now() + BLIND_READING_MS)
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

  async #poll(route: Route<PolledItem[]>, withinMs: number): Promise<Poll> {
    const before = this.#pages.get(route.path)
    const { body: items, etag, allowance } = await this.#api.poll(route, before?.etag, withinMs)
    this.#pace = { ...this.#pace, allowance }
    if (!items) return 'free'
    const isSame = before !== undefined && versionOf(items) === versionOf(before.items)
    this.#pages.set(route.path, { etag, items, readings: isSame ? before.readings : 0 })
    return !before ? 'first' : isSame ? 'wasted' : 'moved'
  }

  #seen({ pages }: Signal): Page[] {
    return pages.flatMap(({ path }) => this.#pages.get(path) ?? [])
  }

  #stillAwaited(signal: Signal): number {
    const items = this.#seen(signal).flatMap((page) => page.items)
    if (!items.length) return signal.awaitedKeys.size
    return items.filter(({ key, isDone }) => !isDone && signal.awaitedKeys.has(key)).length
  }

  /** While something is still awaited, only a failure is news. */
  #hasNews(signal: Signal, { awaited }: WatchPlan): boolean {
    const mayPass = !awaited || (signal === awaited && !this.#pace.stillAwaited)
    const isNews = ({ version, isDone, result }: PolledItem): boolean =>
      !signal.known.has(version) && (mayPass || (isDone && !HARMLESS.includes(result)))
    return this.#seen(signal).some((page) => page.items.some(isNews) && page.readings++ < MOST_READINGS_PER_VERSION)
  }
}
