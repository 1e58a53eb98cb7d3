import * as z from 'zod'
import { amount, names, optionalText, present, textOrNull } from './common.js'

export const agentLog = z.strictObject({
  present,
  agent: textOrNull.describe('The program that wrote the log.'),
  ending: z.enum(['success', 'error', 'no_result', 'no_file', 'unknown_format']),
  subtype: optionalText,
  turns: amount.nullable(),
  denied_tools: names
})
