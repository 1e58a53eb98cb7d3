import type { Environment } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { messageOf } from '../../sources/unavailable.js'
import { UsageError } from '../cli/arguments.js'
import type { Printout } from '../cli/printout.js'
import { forCopilot, letGo, type Answer } from './answer.js'
import { parseHookCommand } from './arguments.js'
import { HELP } from './help.js'
import { readHookInput } from './input.js'
import { serve } from './serve.js'

function printed(answer: Answer, args: readonly string[], env: Environment): Printout {
  // By its variable, since Copilot CLI runs Claude Code's hooks too.
  const isCopilot = env.COPILOT_PROJECT_DIR && !args.includes('codex')
  const stdout = Object.keys(answer).length ? JSON.stringify(isCopilot ? forCopilot(answer) : answer) : ''
  return { stdout, stderr: answer.systemMessage?.split('\n') ?? [], exitCode: 0 }
}

async function run(args: readonly string[], env: Environment): Promise<Printout> {
  const command = parseHookCommand(args)
  if (command === 'help') return { stdout: HELP, stderr: [], exitCode: 0 }
  if (command.step === 'start' || command.step === 'stop')
    return printed(await serve(command, await readHookInput(), env), args, env)
  const { runInstaller } = await import('./install/run.js')
  return { stdout: runInstaller(command, env).map(logLine).join('\n'), stderr: [], exitCode: 0 }
}

/** To an agent, exit code 2 means "go on working". So even a mistyped command must find out who is asking. */
async function isFromAgent(args: readonly string[]): Promise<boolean> {
  const step = args.find((arg) => /^(?:start|stop|install|uninstall)$/.test(arg))
  if (step) return step === 'start' || step === 'stop'
  return readHookInput().then(Boolean, () => false)
}

/** `proof-of-done hook`. */
export async function runHook(args: readonly string[], env: Environment): Promise<Printout> {
  try {
    return await run(args, env)
  } catch (error) {
    const cause = messageOf(error).replace(/(?<![.?])$/, '.')
    const isMistyped = error instanceof UsageError
    const lead = isMistyped
      ? "This turn goes unchecked, since the hook's command is wrong."
      : 'This turn goes unchecked:'
    if (await isFromAgent(args)) return printed(letGo([`${lead} ${cause}`]), args, env)
    return {
      stdout: '',
      stderr: [logLine(cause), ...(isMistyped ? ['See proof-of-done hook --help.'] : [])],
      exitCode: 2
    }
  }
}
