import { duration } from '../../contract/message.js'
import type { Environment } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { messageOf } from '../../sources/unavailable.js'
import { refusal, UsageError, type Printout } from '../cli/usage.js'
import { ENDING_SIGNALS } from '../process.js'
import { openCall, type Installation } from './call.js'
import { HOOK_LIMITS } from './limits.js'
import { forCopilot, letGo, readHookInput, type HookAnswer } from './protocol.js'
import { startTurn, stopTurn } from './steps.js'

/** A signal, the deadline or a stray error ends the step, with all that it started. */
async function serve(step: 'start' | 'stop', installation: Installation, env: Environment): Promise<HookAnswer> {
  const ending = new AbortController()
  const call = openCall(installation, await readHookInput(), env, ending.signal)
  const limitMs = HOOK_LIMITS.ownWorkMs + (step === 'stop' ? (call.request.settings.verify_timeout ?? 0) : 0)
  try {
    return await new Promise<HookAnswer>((resolve, reject) => {
      process.on('uncaughtException', reject)
      for (const signal of ENDING_SIGNALS) process.on(signal, () => reject(new Error('the hook was interrupted')))
      setTimeout(reject, limitMs, new Error(`the hook did not end within ${duration(limitMs)}`)).unref()
      ;(step === 'start' ? startTurn : stopTurn)(call).then(resolve, reject)
    })
  } catch (error) {
    // The agent is free now, so no block is outstanding.
    if (step === 'stop') call.notes.forget([call.scope])
    throw error
  } finally {
    ending.abort()
  }
}

function printed(answer: HookAnswer, isCodex: boolean, env: Environment): Printout {
  // By its variable, since Copilot CLI runs Claude Code's hooks too.
  const isCopilot = env.COPILOT_PROJECT_DIR && !isCodex
  const stdout = Object.keys(answer).length ? JSON.stringify(isCopilot ? forCopilot(answer) : answer) : ''
  return { stdout, stderr: answer.systemMessage?.split('\n') ?? [], exitCode: 0 }
}

export async function runHook(step: string, installation: Installation, env: Environment): Promise<Printout> {
  if (step === 'start' || step === 'stop')
    return printed(await serve(step, installation, env), installation.agent === 'codex', env)
  const { runInstaller } = await import('./install/run.js')
  return { stdout: runInstaller(step, installation, env).map(logLine).join('\n'), stderr: [], exitCode: 0 }
}

/** To an agent, exit code 2 means "go on working". So even a mistyped command must find out who is asking. */
export async function hookFailure(error: unknown, args: readonly string[], env: Environment): Promise<Printout> {
  const cause = messageOf(error).replace(/(?<![.?])$/, '.')
  const step = args.find((arg) => /^(?:start|stop|install|uninstall)$/.test(arg))
  const isFromAgent = step ? step === 'start' || step === 'stop' : await readHookInput().then(Boolean, () => false)
  const isMistyped = error instanceof UsageError
  if (!isFromAgent) return isMistyped ? refusal(cause, 'hook') : { stdout: '', stderr: [logLine(cause)], exitCode: 2 }
  const lead = isMistyped ? "This turn goes unchecked, since the hook's command is wrong." : 'This turn goes unchecked:'
  return printed(letGo([`${lead} ${cause}`]), args.includes('codex'), env)
}
