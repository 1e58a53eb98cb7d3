import { addAbortSignal } from 'node:stream'
import { text } from 'node:stream/consumers'
import * as z from 'zod'
import { duration } from '../../contract/message.js'
import { jsonFault, parseJson } from '../../inputs/values.js'
import { LIMITS } from './limits.js'

export interface HookInput {
  readonly conversation: string
  readonly cwd?: string
}

const word = z.string().min(1).optional().catch(undefined)
const fields = z.object({ session_id: word, sessionId: word, cwd: word })

/** What the agent writes to standard input. */
export async function readHookInput(): Promise<HookInput> {
  if (process.stdin.isTTY) throw new Error('it is for an agent to run, with JSON on standard input')
  const sent = await text(addAbortSignal(AbortSignal.timeout(LIMITS.inputMs), process.stdin)).catch(() => {
    throw new Error(`its input did not end within ${duration(LIMITS.inputMs)}`)
  })
  const json = parseJson(sent)
  if (json === undefined) throw new Error(`its input is not JSON in UTF-8 (${jsonFault(sent)})`)
  const { session_id, sessionId, cwd } = fields.safeParse(json).data ?? {}
  const conversation = session_id ?? sessionId
  if (!conversation) throw new Error('its input has no session_id')
  return { conversation, cwd }
}
