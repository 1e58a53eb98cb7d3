export interface Command {
  /** With quoted text, variable settings and wrappers such as `sudo` taken out. */
  readonly text: string
  /** It does nothing that could fail, as `echo` does. */
  readonly isIdle: boolean
  /** How its failure is kept from failing the script, if it is. */
  readonly mask: string | undefined
}

export interface Shell {
  readonly stopsOnError: boolean
  readonly failsPipes: boolean
}

const LONGEST_COMMAND = 400
const TOKEN = /\$\{\{.{0,300}?\}\}|"[^"]*"|'[^']*'|(?<=^|\s)#.*|\\\n|\d?>&\d|&>|&&|\|\||[;|\n]|[^\s"';|&$\\]+|[^]/g
const PREFIX = /^(?:[({]\s*|(?:then|else|do|sudo|time|env|cross-env|npx)\s+|\w+=[^\s(]*\s+)+/
const IDLE =
  /^(?:(?:echo|printf|Write-Host|sleep|set)(?:\s|$)|(?:(?:\/bin\/)?true|:|exit(?: 0)?|fi|done|node -e (?:""|0))?$)/
const RECORDS_OUTCOME = /GITHUB_(?:OUTPUT|ENV)|\$\?/
const NEVER_FAILS =
  /\s(?:--exit-zero|--issues-exit-code[= ]0|-Dmaven\.test\.failure\.ignore(?!=false)|-DtestFailureIgnore(?!=false))/

interface Part {
  readonly raw: string
  readonly text: string
  /** The operator after it. */
  readonly next: string
}

function partsOf(script: string): Part[] {
  const parts: Part[] = []
  let [raw, text] = ['', '']
  for (const [token] of `${script}\n`.matchAll(TOKEN)) {
    if (/^(?:&&|\|\||[;|\n])$/.test(token)) {
      const plain = text
        .replace(/\s+/g, ' ')
        .trim()
        .slice(0, LONGEST_COMMAND)
        .replace(PREFIX, '')
        .replace(/[ )}]+$/, '')
      if (text.trim()) parts.push({ raw, text: plain, next: token })
      ;[raw, text] = ['', '']
    } else if (token !== '\\\n' && !token.startsWith('#')) {
      raw += token
      text += /^["']/.test(token) ? '""' : token
    }
  }
  return parts
}

const isIdle = ({ text }: Part): boolean => IDLE.test(text)

/** The `||` alternative that ends the command's list, if it succeeds whatever happened. */
function idleFallback(list: readonly Part[], rest: readonly Part[]): Part | undefined {
  const at = list.findLastIndex(({ next }) => next === '||')
  if (at < 0) return undefined
  const isGroup = /^\s*[({]/.test(list[at + 1]?.raw ?? '')
  const following = [...list.slice(at + 1), ...(isGroup ? rest : [])]
  const closing = following.findIndex(({ raw }) => /[)}]\s*$/.test(raw))
  const fallback = isGroup || closing >= 0 ? following.slice(0, closing + 1) : following
  return fallback.every((part) => isIdle(part) && !RECORDS_OUTCOME.test(part.raw)) ? fallback[0] : undefined
}

function maskOf(parts: readonly Part[], shell: Shell): string | undefined {
  const length = parts.findIndex(({ next }) => next === ';' || next === '\n') + 1 || parts.length
  const [list, rest] = [parts.slice(0, length), parts.slice(length)]
  const flag = NEVER_FAILS.exec(list[0]?.text ?? '')?.[0]
  if (flag) return `it has ${flag.trim()}`
  const fallback = idleFallback(list, rest)
  if (fallback) return `it ends in "|| ${fallback.text.startsWith('exit') ? 'exit 0' : fallback.text.split(' ')[0]}"`
  if (rest.some(({ raw }) => /\$\?|PIPESTATUS|LASTEXITCODE/.test(raw)) || list.some(({ next }) => next === '||'))
    return undefined
  if (!shell.failsPipes && list[0]?.next === '|' && /^(?:tee|cat|tail|head|true)\b/.test(list[1]?.text ?? ''))
    return 'a pipe hides its exit code'
  return !shell.stopsOnError && rest.length > 0 && rest.every(isIdle) ? 'its exit code is dropped' : undefined
}

/** The commands of a shell script. This knows lists, pipes, `set -e` and `exit`, which is how failures get hidden. */
export function commandsOf(script: string, given: Shell): Command[] {
  const parts = partsOf(script)
  const shell = { ...given }
  let depth = 0
  let hasExited = false
  return parts.map((part, index) => {
    const { text, raw } = part
    const previous = parts[index - 1]
    if (/^set (?:.* )?[-+]\w*e/.test(text)) shell.stopsOnError = !/\+\w*e/.test(text)
    if (/^set .*pipefail/.test(text)) shell.failsPipes = true
    if (/^(?:if|case|for|while)\b/.test(text) || /\{\s*$|\|\|\s*\{|^\s*\{/.test(raw)) depth++
    if (/^(?:fi|esac|done)\b/.test(text) || /^\s*\}/.test(raw)) depth--
    const isAlternative = previous?.next === '||' && isIdle(previous)
    const mask = hasExited || isAlternative ? 'it is never reached' : maskOf(parts.slice(index, index + 50), shell)
    hasExited ||= /^exit(?: 0)?$/.test(text) && depth <= 0 && !['&&', '||'].includes(previous?.next ?? '')
    return { text, isIdle: isIdle(part), mask }
  })
}
