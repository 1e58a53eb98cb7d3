import { addAbortSignal } from 'node:stream'
import { text } from 'node:stream/consumers'
import * as z from 'zod'
import { duration } from '../../contract/message.js'
import { jsonFault, parseJson } from '../../inputs/values.js'
import { logLine } from '../../report/text.js'
import { HOOK_LIMITS } from './limits.js'

export interface HookInput {
  readonly conversation: string
  readonly cwd: string
  /** A notice in mid-turn starts no new prompt, and has the turn's own id. */
  readonly prompt?: string
  /** A subagent or a workflow is still running, and may yet edit files. */
  readonly isStillWorking: boolean
}

const word = z.string().min(1).optional().catch(undefined)
const working = z.object({ type: z.enum(['subagent', 'workflow']), status: z.literal('running') })
const background_tasks = z.array(working.nullable().catch(null)).catch([])
const fields = z.object({ session_id: word, sessionId: word, cwd: word, prompt_id: word, background_tasks })

/** What the agent writes to standard input. */
export async function readHookInput(): Promise<HookInput> {
  if (process.stdin.isTTY) throw new Error('it is for an agent to run, with JSON on standard input')
  const sent = await text(addAbortSignal(AbortSignal.timeout(HOOK_LIMITS.inputMs), process.stdin)).catch(() => {
    throw new Error(`its input did not end within ${duration(HOOK_LIMITS.inputMs)}`)
  })
  const json = parseJson(sent)
  if (json === undefined) throw new Error(`its input is not JSON in UTF-8 (${jsonFault(sent)})`)
  const {
    session_id,
    sessionId,
    cwd = process.cwd(),
    prompt_id,
    background_tasks: tasks = []
  } = fields.safeParse(json).data ?? {}
  const conversation = session_id ?? sessionId
  if (!conversation) throw new Error('its input has no session_id')
  return { conversation, cwd, prompt: prompt_id, isStillWorking: tasks.some(Boolean) }
}

/** All four agents take these keys, and Codex refuses any other. */
export interface HookAnswer {
  readonly decision?: 'block'
  /** For the agent. */
  readonly reason?: string
  /** For the person. */
  readonly systemMessage?: string
}

const WAY_OUT = 'If you cannot fix this, or the changes are not yours, you may stop: change nothing more, and say why.'

export function sendBack(feedback: string): HookAnswer {
  return { decision: 'block', reason: `${feedback}\n${WAY_OUT}` }
}

/** With nothing to tell, the agent stops in silence. */
export function letGo(lines: readonly string[] = []): HookAnswer {
  return lines.length ? { systemMessage: `Proof of Done: ${lines.map(logLine).join('\n')}` } : {}
}

/** Copilot CLI takes `systemMessage` and never shows it. It does show a progress message. */
export function forCopilot(answer: HookAnswer): object {
  return answer.systemMessage ? { ...answer, type: 'progress', message: answer.systemMessage } : answer
}
