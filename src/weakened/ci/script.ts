import { isCheckingCommand, isChore } from '../../workflows/checks.js'
import type { Command } from './shell.js'

/** The commands by which a script can fail as a check. Under a checking name, any real command will do. */
export function checksIn(commands: readonly Command[], hasCheckingName: boolean): Command[] {
  const working = commands.filter(({ isIdle, text }) => !isIdle && !isChore(text))
  const known = working.filter(({ text }) => isCheckingCommand(text))
  return (known.length || !hasCheckingName ? known : working).filter(({ mask }) => !mask)
}

/** A command without its options and redirections. */
export function programOf({ text }: Command): string {
  return text.replace(/ (?:-|\d?>).*/, '')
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
