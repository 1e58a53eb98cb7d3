import * as z from 'zod'

export interface AgentResult {
  succeeded: boolean
  /** The typed cause, in the agent's own word. */
  subtype: string | null
  turns?: number | null
  deniedTools?: string[]
}

/** What a record means for the ending. After a `fault`, the next result of the same session cannot succeed. */
export type LogEvent = { kind: 'turn' | 'other' } | { kind: 'result' | 'fault'; result: AgentResult; session?: string }

export interface LogFormat {
  readonly name: string
  /** Text that any outline of a result or fault holds, so that the records of a turn need not be parsed. */
  readonly marks: readonly string[]
  /** Undefined for a record that is not in this agent's shape. */
  readonly read: (record: LogRecord) => LogEvent | undefined
}

// A field of the wrong type must not hide its record, or an earlier result would stand in for it.
// So each is undefined when it is absent, and otherwise falls back to a value that is no success.
const word = z.string().trim().toLowerCase().nullish().catch(null)
const text = z.string().nullish().catch(null)
const present = z.unknown().optional()

export const logRecord = z.object({
  type: text,
  subtype: word,
  is_error: z.boolean().optional().catch(true),
  terminal_reason: z.string().trim().toLowerCase().nullish().catch('unreadable'),
  num_turns: z.int().nonnegative().nullish().catch(null),
  permission_denials: z
    .array(z.object({ tool_name: z.string() }).catch({ tool_name: 'an unnamed tool' }))
    .optional()
    .catch([]),
  parent_tool_use_id: present,
  message: present,
  session_id: present,
  status: word,
  severity: word,
  role: text,
  response: text,
  stats: present,
  error: z.object({ type: text, name: text }).nullish().catch({}),
  exitCode: z.int().nullish().catch(null),
  data: present,
  sessionID: text,
  part: z.object({ reason: word }).optional().catch({})
})
export type LogRecord = z.output<typeof logRecord>

const TURN: LogEvent = { kind: 'turn' }
const OTHER: LogEvent = { kind: 'other' }
const ended = (succeeded: boolean, subtype: string | null = null): LogEvent => ({
  kind: 'result',
  result: { succeeded, subtype }
})
const fault = (subtype: string | null, session?: string): LogEvent => ({
  kind: 'fault',
  result: { succeeded: false, subtype },
  session
})
const typed = (...types: string[]): string[] => types.map((type) => `"type":"${type}"`)

function claudeResult({
  subtype = null,
  is_error,
  terminal_reason,
  num_turns,
  permission_denials = []
}: LogRecord): AgentResult {
  const stoppedBy = terminal_reason === 'completed' ? null : (terminal_reason ?? null)
  return {
    succeeded: subtype === 'success' && !is_error && stoppedBy === null,
    subtype: subtype && subtype !== 'success' ? subtype : (stoppedBy ?? subtype),
    turns: num_turns,
    deniedTools: [...new Set(permission_denials.map(({ tool_name }) => tool_name))]
  }
}

const claude: LogFormat = {
  name: 'Claude Code',
  marks: typed('result'),
  read(record) {
    const { type, subtype, is_error, message, parent_tool_use_id } = record
    if (type === 'result' && (subtype !== undefined || is_error !== undefined))
      return { kind: 'result', result: claudeResult(record) }
    if (type === 'system' && subtype) return subtype === 'init' ? TURN : OTHER
    // A subagent in the background may still speak after the result.
    if ((type === 'assistant' || type === 'user') && message) return parent_tool_use_id ? OTHER : TURN
    return undefined
  }
}

const codex: LogFormat = {
  name: 'Codex',
  marks: typed('turn.completed', 'turn.failed'),
  read({ type }) {
    if (type === 'turn.completed' || type === 'turn.failed') return ended(type === 'turn.completed')
    if (type === 'thread.started' || type === 'turn.started') return TURN
    return type?.startsWith('item.') ? OTHER : undefined
  }
}

const gemini: LogFormat = {
  name: 'Gemini CLI',
  marks: [...typed('result', 'error'), '"stats":', '"error":'],
  read({ type, status, severity, role, session_id, response, stats, error }) {
    if (type === 'result' && status !== undefined) return ended(status === 'success' && !error, error?.type)
    if ((type === 'init' && session_id) || (type === 'message' && role)) return TURN
    // A run that hits its turn limit reports an error, and then a success.
    if (type === 'error' && severity) return severity === 'error' ? fault(null) : OTHER
    // With --output-format json, one object without a type is the whole log.
    const isWholeLog = type === undefined && (error ? (session_id ?? stats) : response !== undefined && stats)
    return isWholeLog ? ended(!error && response !== null, error?.type) : undefined
  }
}

const copilot: LogFormat = {
  name: 'Copilot CLI',
  marks: typed('result'),
  read({ type, exitCode, data }) {
    if (type === 'result' && exitCode !== undefined)
      return ended(exitCode === 0, exitCode ? `exit code ${exitCode}` : null)
    if (type === 'user.message' || type === 'assistant.turn_start') return TURN
    return data && /^(?:assistant|session)\./.test(type ?? '') ? OTHER : undefined
  }
}

const opencode: LogFormat = {
  name: 'opencode',
  marks: typed('step_finish', 'error'),
  read({ type, sessionID, part, error }) {
    const session = sessionID ?? undefined
    if (type === 'error' && sessionID !== undefined) return fault(error?.name ?? null, session)
    if (type === 'step_start') return TURN
    if (type !== 'step_finish') return undefined
    // A step that calls tools is followed by another.
    if (part?.reason === 'tool-calls') return TURN
    const succeeded = part?.reason === 'stop'
    return { kind: 'result', result: { succeeded, subtype: succeeded ? null : part?.reason || 'no_reason' }, session }
  }
}

export const LOG_FORMATS: readonly LogFormat[] = [claude, codex, gemini, copilot, opencode]
