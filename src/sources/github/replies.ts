import * as z from 'zod'
import type { Cause } from '../../contract/evidence.js'
import { messageOf, Unavailable } from '../unavailable.js'
import { proxyRefusal } from './proxy.js'

/** What is left of the hourly quota. */
export interface Allowance {
  readonly limit: number
  readonly remaining: number
  readonly renewsAt: number
}

const amount = z.string().regex(/^\d+$/).transform(Number)
const quotaHeaders = z
  .object({ 'x-ratelimit-limit': amount, 'x-ratelimit-remaining': amount, 'x-ratelimit-reset': amount })
  .transform((found): Allowance => ({
    limit: found['x-ratelimit-limit'],
    remaining: found['x-ratelimit-remaining'],
    renewsAt: found['x-ratelimit-reset'] * 1000
  }))

/** Undefined for a server that sets no limit. */
export function allowanceIn(replyHeaders: unknown): Allowance | undefined {
  return quotaHeaders.safeParse(replyHeaders).data
}

const headers = z.record(z.string(), z.unknown()).catch({})
type Headers = z.output<typeof headers>

const httpError = z.object({ status: z.number(), response: z.object({ headers }) })

const SECONDARY_LIMIT_MS = 60_000
/** What GitHub tells apart only in words. */
const SUBKINDS: readonly [RegExp, Cause['subkind']][] = [
  [/no common ancestor/i, 'no_common_ancestor'],
  [/^Upgrade to GitHub/, 'paid_feature']
]

/** A limit that says when to come back. The hourly quota is kept apart for REST and GraphQL; the others are shared. */
export class RateLimited extends Unavailable {
  readonly isHourlyQuota: boolean

  constructor(answer: Headers, now: number) {
    const retryAfter = String(answer['retry-after'])
    const isHourlyQuota = answer['x-ratelimit-remaining'] === '0'
    const waits = [
      Number(retryAfter) * 1000,
      Date.parse(retryAfter) - now,
      isHourlyQuota ? Number(answer['x-ratelimit-reset']) * 1000 - now + 1000 : NaN
    ]
    const waitMs = Math.max(0, Math.ceil(waits.find(Number.isFinite) ?? SECONDARY_LIMIT_MS))
    super('transient', 'the API rate limit was reached', { retry_after_ms: Math.min(waitMs, 2 ** 31) })
    this.isHourlyQuota = isHourlyQuota
  }
}

export const unexpectedReply = (): Unavailable =>
  new Unavailable('transient', 'the API sent a reply that is cut short or of an unexpected shape')

export function missingPermission(permissions: readonly string[]): Unavailable {
  const names = [...new Set(permissions)].sort()
  return new Unavailable('permission', `the token lacks ${names.map((name) => `${name}: read`).join(' and ')}`, {
    permissions: names
  })
}

export function replyOf(error: unknown): z.output<typeof httpError> | undefined {
  return httpError.safeParse(error).data
}

/** What a failed request means. `permission` is the one that the request needs. */
export function explain(error: unknown, permission: string, now: number): Unavailable {
  if (error instanceof Unavailable) return error
  const message = messageOf(error)
    .slice(0, 200)
    .replace(/ - https:\S*$/, '')
  const answer = replyOf(error)
  if (!answer) return proxyRefusal(error) ?? new Unavailable('transient', `the API could not be reached (${message})`)
  const { status, response } = answer
  if (status === 403 && /not accessible by/i.test(message)) return missingPermission([permission])
  const hasLimitHeader = 'retry-after' in response.headers || response.headers['x-ratelimit-remaining'] === '0'
  if (status === 429 || (status === 403 && (hasLimitHeader || /rate limit|abuse/i.test(message))))
    return new RateLimited(response.headers, now)
  if (status >= 500 || status === 408) {
    const retryAfterMs = Number(response.headers['retry-after']) * 1000
    return new Unavailable('transient', `the API answered ${status}`, {
      retry_after_ms: retryAfterMs > 0 ? Math.min(Math.ceil(retryAfterMs), 2 ** 31) : 0
    })
  }
  const kind = status === 401 ? 'credentials' : status === 404 ? 'not_found' : 'refused'
  const subkind = status === 422 ? 'unprocessable' : SUBKINDS.find(([words]) => words.test(message))?.[1]
  return new Unavailable(kind, `the API answered ${status}: ${message}`, { subkind })
}
