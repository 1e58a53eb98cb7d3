import { logLine } from '../../report/text.js'

export interface Printout {
  readonly stdout: string
  readonly stderr: readonly string[]
  readonly exitCode: 0 | 1 | 2
}

export const FORMATS = ['text', 'json'] as const

export class UsageError extends Error {}

export function refusal(cause: string, command = ''): Printout {
  return {
    stdout: '',
    stderr: [logLine(cause), `See proof-of-done ${command} --help.`.replace('  ', ' ')],
    exitCode: 2
  }
}
