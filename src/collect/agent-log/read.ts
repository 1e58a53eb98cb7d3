import { createReadStream } from 'node:fs'
import type { AgentLog, Problem } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { sizeName, sizeOf } from '../../sources/files.js'
import { messageOf } from '../../sources/unavailable.js'
import { readEnding } from './ending.js'
import { RECORD_LIMIT_BYTES, RecordTooLarge } from './json-records.js'

const LIMIT_BYTES = 2 ** 30

function without(ending: AgentLog['ending']): AgentLog {
  return { present: true, agent: null, ending, subtype: null, turns: null, denied_tools: sample([]) }
}

export async function readAgentLog(path: string): Promise<{ log: AgentLog; problem?: Problem }> {
  const size = sizeOf(path)
  if (size === undefined) return { log: without('no_file') }
  try {
    if (size > LIMIT_BYTES) throw new Error('it is larger than the limit of 1 GiB')
    const { deniedTools, ...ending } = await readEnding(createReadStream(path))
    return { log: { present: true, ...ending, denied_tools: sample([...new Set(deniedTools)]) } }
  } catch (error) {
    const detail =
      error instanceof RecordTooLarge
        ? `one record has more than ${sizeName(RECORD_LIMIT_BYTES)} of short fields`
        : messageOf(error)
    const problem: Problem = {
      code: 'report_malformed',
      reason: `agent_execution_file cannot be read: ${detail}.`,
      next: 'Pass a readable file that holds the last result record.'
    }
    return { log: without('no_result'), problem }
  }
}
