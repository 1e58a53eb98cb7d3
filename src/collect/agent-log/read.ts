import { createReadStream } from 'node:fs'
import * as z from 'zod'
import type { AgentLog, Problem } from '../../contract/evidence.js'
import { sample } from '../../contract/sample.js'
import { parseJson } from '../../inputs/values.js'
import { mebibytes, sizeOf } from '../../sources/files.js'
import { messageOf } from '../../sources/unavailable.js'
import { JsonRecords, RECORD_LIMIT_BYTES, RecordTooLarge } from './json-records.js'

const LIMIT_BYTES = 2 ** 30

// A field of the wrong type must not hide the record, or an earlier result would stand in for it.
const resultRecord = z.object({
  type: z.literal('result'),
  subtype: z.string().trim().toLowerCase().nullable().catch(null),
  is_error: z.boolean().default(false).catch(true),
  num_turns: z.int().nonnegative().nullable().catch(null),
  permission_denials: z.array(z.object({ tool_name: z.string() }).catch({ tool_name: 'an unnamed tool' })).catch([])
})
type Result = z.output<typeof resultRecord>

async function lastResult(path: string): Promise<Result | undefined> {
  let last: Result | undefined
  const records = new JsonRecords((outline) => {
    if (!outline.includes('"type":"result"')) return
    const record = parseJson(outline.toString())
    last = record === undefined ? undefined : (resultRecord.safeParse(record).data ?? last)
  })
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) records.write(chunk)
  return records.isCutShort ? undefined : last
}

export async function readAgentLog(path: string | undefined): Promise<{ log: AgentLog; problem?: Problem }> {
  const without = (ending: AgentLog['ending']): AgentLog => ({
    present: true,
    ending,
    subtype: null,
    turns: null,
    denied_tools: sample([])
  })
  const size = path && sizeOf(path)
  if (!path || typeof size !== 'number') return { log: without('no_file') }
  try {
    if (size > LIMIT_BYTES) throw new Error('it is larger than the limit of 1 GiB')
    const result = await lastResult(path)
    if (!result) return { log: without('no_result') }
    const { subtype, is_error, num_turns, permission_denials } = result
    const denied = [...new Set(permission_denials.map(({ tool_name }) => tool_name))]
    return {
      log: {
        ...without(subtype === 'success' && !is_error ? 'success' : 'error'),
        subtype,
        turns: num_turns,
        denied_tools: sample(denied)
      }
    }
  } catch (error) {
    const detail =
      error instanceof RecordTooLarge
        ? `one record has more than ${mebibytes(RECORD_LIMIT_BYTES)} of short fields`
        : messageOf(error)
    const problem: Problem = {
      code: 'report_malformed',
      reason: `agent_execution_file cannot be read: ${detail}.`,
      next: 'Pass a readable file that holds the last result record.'
    }
    return { log: without('no_result'), problem }
  }
}
