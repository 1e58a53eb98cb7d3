// On Windows, verify_command runs through cmd.exe, which takes one line and loses some failures.

/** Quoted text, an escaped character and a redirection to a handle come first, so that nothing in them counts. */
const TOKEN = /"[^"]*"?|\^.|[<>]&\d|&&|\|\||[&|()]|;(?=\s|$)/g
/** What follows these words is text, in which a semicolon is nothing special. */
const TAKES_TEXT = /^@?(?:echo|set|for)\b/i

/** A bracket groups commands only where one may begin. Elsewhere it is text. */
const BEFORE_GROUP =
  /^(?:|else|do|@?for\b.*\bin|@?if (?:\/i )?(?:not )?(?:(?:exist|defined|errorlevel) (?:"[^"]*"|\S+)|.+(?:==| (?:equ|neq|lss|leq|gtr|geq) ) ?(?:"[^"]*"|\S+)))$/i

function linesOfScript(script: string): string[] {
  const lines = script.replace(/\^\r?\n/g, '').match(/\S.*/g) ?? []
  return lines.map((line) => line.trim()).filter((line) => !/^@?(?:rem\b|::)/i.test(line))
}

interface CmdLine {
  /** With each closing bracket escaped that is only text, since it would close the brackets around the line. */
  readonly escaped: string
  readonly fault?: readonly [what: string, cure: string]
}

function readLine(line: string): CmdLine {
  let [depth, commandStart] = [0, 0]
  let fault: CmdLine['fault']
  const escaped = line.replace(TOKEN, (token, at: number) => {
    const command = line.slice(commandStart, at).trim()
    const opens = token === '(' && BEFORE_GROUP.test(command)
    if (token === ')' && !depth) return '^)'
    if (token === '|' && !/^@?(?:echo|type)\b/i.test(command))
      fault ??= ['loses a failure before a pipe', 'Write the output to a file, and read that on the next line']
    if (token === '&') fault ??= ['loses a failure before a single &', 'Use && or a line of its own']
    if (token === ';' && !TAKES_TEXT.test(command))
      fault ??= ['never runs what follows a semicolon', 'Use && or a line of its own']
    depth += Number(opens) - Number(token === ')')
    if (opens || /^(?:[&|]+|\))$/.test(token)) commandStart = at + token.length
    return token
  })
  return {
    escaped,
    fault:
      fault ??
      (depth ? ['cannot take brackets that span lines', 'Put them on one line, or in a script file'] : undefined)
  }
}

/** What would keep a part's failure from failing the whole, with its cure. */
export const cmdFaultOf = (script: string): CmdLine['fault'] =>
  linesOfScript(script)
    .map(readLine)
    .find(({ fault }) => fault)?.fault

/** Without the brackets, an `if`, a `||` or a remark would swallow the lines after it. */
export function forCmd(script: string): string {
  const lines = linesOfScript(script)
  return lines.map((line, index) => (index < lines.length - 1 ? `(${readLine(line).escaped})` : line)).join(' && ')
}
