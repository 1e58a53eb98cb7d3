import * as z from 'zod'
import type { Sample } from '../lists.js'

export const amount = z.int().nonnegative()
export const optionalText = z.string().nullable()
export const absent = z.strictObject({ present: z.literal(false) })
export const present = z.literal(true)
export const notRead = z.strictObject({ status: z.literal('not_read') })

export function sampleOf<T extends z.ZodType>(item: T): z.ZodType<Sample<z.output<T>>> {
  return z
    .strictObject({ count: amount, first: z.array(item) })
    .refine(({ count, first }) => first.length <= count, 'lists more items than it counts')
}

export const none = (): Sample<never> => ({ count: 0, first: [] })
export const names = sampleOf(z.string()).meta({ id: 'names' })

// For fields that older documents lack.
export const namesOrNone = names.default(none)
export const textOrNull = optionalText.default(null)
export const flagOrFalse = z.boolean().default(false)

const CAUSES = [
  'git',
  'history',
  'no_token',
  'credentials',
  'permission',
  'not_found',
  'transient',
  'limit',
  'refused'
] as const

const SUBKINDS = [
  'git_missing',
  'temporary_folder',
  'unknown_revision',
  'partial_clone',
  'unprocessable',
  'no_common_ancestor',
  'paid_feature',
  'proxy',
  'proof_under_way',
  'not_restored'
] as const

export const cause = z
  .strictObject({
    kind: z.enum(CAUSES),
    subkind: z.enum(SUBKINDS).optional(),
    detail: z.string(),
    permissions: z.array(z.string()),
    retry_after_ms: amount
  })
  .meta({ id: 'cause' })

export const unavailable = z.strictObject({ status: z.literal('unavailable'), cause })
