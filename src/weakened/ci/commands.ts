import { anyOf } from '../../contract/patterns.js'
import type { Stage } from '../../syntax/script.js'
import { isCheckingCommand, isChore } from '../../workflows/checks.js'

export interface Command {
  /** With quoted text, variable settings and wrappers such as `sudo` taken out. */
  readonly text: string
  /** It does nothing that could fail, as `echo` does. */
  readonly isIdle: boolean
  /** How its failure is kept from failing the script, if it is. */
  readonly mask: string | undefined
}

const LONGEST_COMMAND = 400
const WRAPPERS = /^(?:(?:sudo|time|env|cross-env|npx|nohup|exec)\s+|\w+=\S*\s+)+/
const IDLE =
  /^(?:(?:echo|printf|Write-Host|sleep|set|trap|wait)(?:\s|$)|(?:(?:\/bin\/)?true|:|exit(?: 0)?|return 0|node -e (?:""|0))$)/
/** A runner's or a linter's own way to exit with 0. */
export const NEVER_FAILS = anyOf(
  /--(?:exit-?zero|pass-on-failing-test-suite|no-fail-on-failing-test-suite|suppress-tests-failed-exit-code)(?!=false)/,
  /--(?:issues-exit-code|test-?[fF]ailure-?[eE]xit-?[cC]ode|exit-code)[= ]0\b/,
  /-D(?:maven\.test\.failure\.ignore|testFailureIgnore)(?!=false)|(?<=\bmvnw? .*)(?:--fail-never|-fn)\b/,
  /(?<=\bmake (?:.* )?)(?:-i|--ignore-errors)\b/
)

export function commandOf({ words }: Stage, mask: string | undefined): Command {
  const text = words
    .join(' ')
    .replace(/"[^"]*"|'[^']*'/g, '""')
    .slice(0, LONGEST_COMMAND)
    .replace(WRAPPERS, '')
  const flag = NEVER_FAILS.exec(text)?.[0]
  return { text, isIdle: IDLE.test(text), mask: flag ? `it has ${flag}` : mask }
}

/** The commands by which a script can fail as a check. Under a checking name, any real command will do. */
export function checksIn(commands: readonly Command[], hasCheckingName: boolean): Command[] {
  const working = commands.filter(({ isIdle, text }) => !isIdle && !isChore(text))
  const known = working.filter(({ text }) => isCheckingCommand(text))
  return (known.length || !hasCheckingName ? known : working).filter(({ mask }) => !mask)
}

/** A command without its options. */
export function programOf({ text }: Command): string {
  return text.replace(/ [-$].*/, '')
}

/** How a script's checks lost their power to fail it, if they did. */
export function howDisarmed(checks: readonly Command[], now: readonly Command[]): string | undefined {
  if (!checks.length) return undefined
  if (now.every(({ isIdle }) => isIdle)) return 'it now runs nothing'
  const armed = now.filter(({ isIdle, mask, text }) => !isIdle && !mask && !isChore(text))
  const lost = checks.filter((check) => !armed.some(({ text }) => text === check.text))
  const masked = now.filter(({ isIdle, mask }) => mask && !isIdle)
  const isKnown = checks.some(({ text }) => isCheckingCommand(text))
  const same = masked.find((command) =>
    lost.some(
      (check) =>
        check.text === command.text ||
        (programOf(check) === programOf(command) && !armed.some((other) => programOf(other) === programOf(check)))
    )
  )
  if (same && isKnown) return same.mask
  if (armed.length) return undefined
  const isEchoed = lost.length > 0 && now.some(({ text }) => text.startsWith('echo')) && isKnown
  return masked.find(({ text }) => !isChore(text))?.mask ?? (isEchoed ? 'an echo stands in its place' : undefined)
}
