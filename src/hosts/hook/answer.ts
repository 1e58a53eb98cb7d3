import { logLine } from '../../report/text.js'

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
