import * as z from 'zod'
import { WEAKENING_CODES } from '../weakening.js'
import { amount, cause, notRead, optionalText, sampleOf } from './common.js'

export const weakenedCheck = z
  .strictObject({
    code: z.enum(WEAKENING_CODES),
    path: z.string(),
    line: amount.nullable().describe('Null for a test that a baseline report names.'),
    test: optionalText,
    reason: z.string()
  })
  .meta({ id: 'weakened_check' })

export const weakened = z
  .discriminatedUnion('status', [
    z.strictObject({
      status: z.literal('read'),
      blocking: sampleOf(weakenedCheck),
      others: sampleOf(weakenedCheck),
      unread: sampleOf(z.strictObject({ path: z.string(), why: z.string() })),
      cause: cause.nullable().describe('Why the changed files could not all be listed or read.')
    }),
    notRead
  ])
  .default({ status: 'not_read' })
