import { parseJson } from '../../inputs/values.js'
import { LOG_FORMATS, logRecord, type LogFormat, type LogEvent, type AgentResult } from './agents.js'
import { JsonRecords, RECORD_LIMIT_BYTES, RecordTooLarge } from './json-records.js'
import { createReadStream } from 'node:fs'
import type { AgentLog, Problem } from '../../contract/evidence.js'
import { sample } from '../../contract/lists.js'
import { sizeName, sizeOf } from '../../sources/files.js'
import { messageOf } from '../../sources/unavailable.js'

export interface LogEnding {
  agent: string | null
  ending: 'success' | 'error' | 'no_result' | 'unknown_format'
  subtype: string | null
  turns: number | null
  deniedTools: string[]
}

const MAY_END = new RegExp([...new Set(LOG_FORMATS.flatMap(({ marks }) => marks))].join('|'))
// Anything but white space, a byte-order mark and the brackets of an empty array.
const CONTENT = /[^\s[\]\xef\xbb\xbf]/

/** Follows a log's records, and holds the result that no later turn has made stale. */
class Follower {
  agent: LogFormat | undefined
  result: AgentResult | undefined
  #fault: { result: AgentResult; session?: string } | undefined

  add(outline: Buffer): void {
    const json = outline.toString()
    const mayEnd = MAY_END.test(json)
    if (!mayEnd && (this.agent ? !this.result : !json.includes('"type":"'))) return
    const record = logRecord.safeParse(parseJson(json)).data
    if (!record) {
      if (mayEnd) this.result = undefined
      return
    }
    for (const agent of LOG_FORMATS) {
      const event = agent.read(record)
      if (!event) continue
      if (event.kind !== 'other' || !this.agent) this.agent = agent
      return this.#follow(event)
    }
    // A result that does not say how it went must not leave an earlier one standing.
    if (record.type === 'result' && this.agent) this.result = { succeeded: false, subtype: null }
  }

  #follow(event: LogEvent): void {
    if (event.kind === 'turn') this.result = undefined
    else if (event.kind === 'fault') {
      this.#fault = event
      this.result = event.result
    } else if (event.kind === 'result') {
      const fault = this.#fault?.session === event.session ? this.#fault : undefined
      this.result = event.result.succeeded && fault ? fault.result : event.result
      this.#fault = undefined
    }
  }
}

/** How the run in an agent's log ended, from its typed fields alone. Throws `RecordTooLarge`. */
export async function readEnding(chunks: AsyncIterable<Buffer>): Promise<LogEnding> {
  const log = new Follower()
  const records = new JsonRecords((outline) => log.add(outline))
  let hasContent = false
  for await (const chunk of chunks) {
    hasContent ||= CONTENT.test(chunk.toString('latin1'))
    records.write(chunk)
  }
  const result = records.isCutShort ? undefined : log.result
  const isUnknown = hasContent && !log.agent && !records.isCutShort
  const unended = isUnknown ? 'unknown_format' : 'no_result'
  return {
    agent: log.agent?.name ?? null,
    ending: result ? (result.succeeded ? 'success' : 'error') : unended,
    subtype: result?.subtype ?? null,
    turns: result?.turns ?? null,
    deniedTools: result?.deniedTools ?? []
  }
}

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
