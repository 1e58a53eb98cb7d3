import * as z from 'zod'

/** What is left of the hourly quota. */
export interface Allowance {
  readonly limit: number
  readonly remaining: number
  readonly renewsAt: number
}

const amount = z.string().regex(/^\d+$/).transform(Number)
const headers = z
  .object({ 'x-ratelimit-limit': amount, 'x-ratelimit-remaining': amount, 'x-ratelimit-reset': amount })
  .transform((found): Allowance => ({
    limit: found['x-ratelimit-limit'],
    remaining: found['x-ratelimit-remaining'],
    renewsAt: found['x-ratelimit-reset'] * 1000
  }))

/** Undefined for a server that sets no limit. */
export function allowanceIn(replyHeaders: unknown): Allowance | undefined {
  return headers.safeParse(replyHeaders).data
}
