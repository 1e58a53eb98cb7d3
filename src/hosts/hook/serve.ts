import { duration } from '../../contract/message.js'
import type { Environment } from '../../inputs/table.js'
import type { Answer } from './answer.js'
import type { HookCommand } from './arguments.js'
import { openCall } from './call.js'
import type { HookInput } from './input.js'
import { LIMITS } from './limits.js'
import { start } from './start.js'
import { stop } from './stop.js'

/** Runs `hook start` or `hook stop`. A signal, the deadline or a stray error ends it, with all that it started. */
export async function serve(command: HookCommand, input: HookInput, env: Environment): Promise<Answer> {
  const ending = new AbortController()
  const call = openCall(command, input, env, ending.signal)
  const limitMs = LIMITS.ownWorkMs + (command.step === 'stop' ? call.policy.verifyMs : 0)
  try {
    return await new Promise<Answer>((resolve, reject) => {
      process.on('uncaughtException', reject)
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => reject(new Error('the hook was interrupted')))
      setTimeout(reject, limitMs, new Error(`the hook did not end within ${duration(limitMs)}`)).unref()
      const step = command.step === 'start' ? start : stop
      step(call).then(resolve, reject)
    })
  } catch (error) {
    // The agent is free now, so no block is outstanding.
    if (command.step === 'stop') call.notes.forget(call.scope)
    throw error
  } finally {
    ending.abort()
  }
}
