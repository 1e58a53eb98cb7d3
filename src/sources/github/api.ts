import type { getOctokit } from '@actions/github'
import type * as z from 'zod'
import { duration } from '../../contract/message.js'
import type { Clock } from '../clock.js'
import { Unavailable } from '../unavailable.js'
import { allowanceIn, explain, RateLimited, replyOf, unexpectedReply, type Allowance } from './replies.js'
import { checkProxy } from './proxy.js'

type Octokit = ReturnType<typeof getOctokit>
type Quota = 'rest' | 'graphql'

export const BACKOFF_MS = [250, 750]
/** A longer pause goes back to the wait, which knows whether success is still possible. */
const LONGEST_PAUSE_MS = 10_000

export interface Connection {
  readonly url: string
  readonly token: () => Promise<string | undefined>
  readonly clock: Clock
  readonly signal: AbortSignal
}

export interface Route<T> {
  readonly path: string
  readonly permission: string
  readonly schema: z.ZodType<T>
}

interface Call<T> {
  readonly quota: Quota
  readonly permission: string
  readonly send: (octokit: Octokit, signal: AbortSignal) => Promise<T>
}

export interface Reply<T> {
  /** Undefined when the version that was named is still the newest, which costs no quota. */
  readonly body?: T
  readonly etag?: string
  readonly allowance?: Allowance
}

/** The one door to the API, and the one retry policy. */
export class Api {
  readonly #connection: Connection
  readonly #pauses: Partial<Record<Quota, { until: number; detail: string }>> = {}
  #octokit?: Promise<Octokit>
  #outage?: Unavailable
  #tokenHasWorked = false
  readonly #underWay = new Set<Promise<unknown>>()

  constructor(connection: Connection) {
    this.#connection = connection
  }

  now(): number {
    return this.#connection.clock.now()
  }

  sleep(ms: number): Promise<void> {
    return this.#connection.clock.sleep(ms, this.#connection.signal)
  }

  /** Within one reading, a request that used up its tries spares the later ones theirs. */
  beginReading(): void {
    this.#outage = undefined
  }

  async get<T>(route: Route<T>): Promise<T> {
    const { body } = await this.retried(restCall(route))
    if (body === undefined) throw unexpectedReply()
    return body
  }

  /** One conditional try. */
  poll<T>(route: Route<T>, etag: string | undefined, withinMs: number): Promise<Reply<T>> {
    return this.#once(restCall(route, etag), Math.min(withinMs, this.#connection.clock.limits.requestMs))
  }

  async retried<T>(call: Call<T>): Promise<T> {
    if (this.#outage) throw this.#outage
    const { clock } = this.#connection
    for (let tries = 0; ; tries++) {
      try {
        return await this.#once(call, clock.limits.requestMs)
      } catch (error) {
        if (!(error instanceof Unavailable) || error.why.retry_after_ms > LONGEST_PAUSE_MS) throw error
        // One of GitHub's servers now and then refuses a token that the others accept.
        const isSpurious = error.why.kind === 'credentials' && (await this.#doesTokenWork())
        if (error.why.kind !== 'transient' && !isSpurious) throw error
        const backoffMs = BACKOFF_MS[tries]
        if (backoffMs === undefined) throw (this.#outage = error)
        await this.sleep(backoffMs)
      }
    }
  }

  /** A request that was sent at the same moment may be the first to show it. */
  async #doesTokenWork(): Promise<boolean> {
    if (!this.#tokenHasWorked) await Promise.allSettled([...this.#underWay])
    return this.#tokenHasWorked
  }

  async #once<T>({ quota, permission, send }: Call<T>, limitMs: number): Promise<T> {
    const octokit = await (this.#octokit ??= this.#connect())
    await this.#honourPause(quota)
    const { signal } = this.#connection
    signal.throwIfAborted()
    const overdue = new AbortController()
    const timer = setTimeout(() => overdue.abort(), limitMs)
    const sending = send(octokit, AbortSignal.any([signal, overdue.signal]))
    this.#underWay.add(sending)
    try {
      const answer = await sending
      this.#tokenHasWorked = true
      return answer
    } catch (error) {
      if (overdue.signal.aborted)
        throw new Unavailable('transient', `the API did not answer within ${duration(limitMs)}`)
      const failure = explain(error, permission, this.now())
      this.#pause(failure, quota)
      throw failure
    } finally {
      clearTimeout(timer)
      this.#underWay.delete(sending)
    }
  }

  #pause(failure: Unavailable, quota: Quota): void {
    const until = this.now() + failure.why.retry_after_ms
    const isShared = failure instanceof RateLimited && !failure.isHourlyQuota
    for (const paused of isShared ? (['rest', 'graphql'] as const) : [quota])
      if (until > (this.#pauses[paused]?.until ?? this.now())) this.#pauses[paused] = { until, detail: failure.message }
  }

  async #honourPause(quota: Quota): Promise<void> {
    const pause = this.#pauses[quota]
    const leftMs = Math.ceil((pause?.until ?? 0) - this.now())
    if (!pause || leftMs <= 0) return
    if (leftMs > LONGEST_PAUSE_MS) throw new Unavailable('transient', pause.detail, { retry_after_ms: leftMs })
    await this.sleep(leftMs)
  }

  async #connect(): Promise<Octokit> {
    const token = await this.#connection.token()
    if (!token) throw new Unavailable('no_token', 'there is no token')
    if (!/^[\x21-\x7e]+$/.test(token))
      throw new Unavailable('credentials', 'the token holds characters that no token has')
    checkProxy(this.#connection.url)
    // Loaded on first use, so that a verdict from the event alone starts fast.
    const { getOctokit } = await import('@actions/github')
    return getOctokit(token, { baseUrl: this.#connection.url, userAgent: 'proof-of-done' })
  }
}

function restCall<T>({ path, permission, schema }: Route<T>, etag?: string): Call<Reply<T>> {
  return {
    quota: 'rest',
    permission,
    send: async (octokit, signal): Promise<Reply<T>> => {
      try {
        const headers = etag ? { 'if-none-match': etag } : {}
        const response = await octokit.request({ method: 'GET', url: path, headers, request: { signal } })
        const body = schema.safeParse(response.data)
        if (body.error) throw unexpectedReply()
        return { body: body.data, etag: response.headers.etag, allowance: allowanceIn(response.headers) }
      } catch (error) {
        const reply = replyOf(error)
        if (reply?.status === 304) return { etag, allowance: allowanceIn(reply.response.headers) }
        throw error
      }
    }
  }
}
