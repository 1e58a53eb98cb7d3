import type { ParseShell } from '../../syntax/script.js'
import type { Job, WorkflowStep } from '../../workflows/parse.js'
import type { Command } from './commands.js'
import { commandsOf } from './shell.js'

/** Where a step runs. */
export interface Systems {
  readonly windows: boolean
  readonly other: boolean
}

const WINDOWS = /windows|\bwin-/i
const GOES_BY_LAST_PROGRAM = /^(?:pwsh|powershell|cmd)\b/
/** PowerShell ends with the exit code of the last program, and these are none. */
const NO_PROGRAM =
  /^\s*(?:[A-Z][a-z]+-[A-Z]\w+|echo|cd|ls|dir|cat|type|cp|mv|rm|mkdir|pwd|popd|pushd|sleep|\$[\w:]+ *=)(?![\w.-]).*/gm

export function systemsOf(job: Job, step: WorkflowStep): Systems {
  const label = JSON.stringify(job['runs-on'] ?? '')
  const matrix = job.strategy?.matrix
  const key = /matrix\.([\w-]+)/.exec(label)?.[1]
  const labels = key && Array.isArray(matrix) ? matrix.flatMap((row) => JSON.stringify(row[key]) ?? []) : [label]
  // As in `runner.os != 'Windows'` and `startsWith(matrix.os, 'ubuntu')`.
  const [, before = '', system] =
    /^(.*?(?:runner\.os|matrix\.[\w-]+)[ ,=!]+)'(windows|ubuntu|linux|macos)/i.exec(step.if ?? '') ?? []
  const isLetIn = (label: string): boolean =>
    !system || new RegExp(system.replace(/linux/i, 'ubuntu'), 'i').test(label) !== before.includes('!')
  const used = labels.filter(isLetIn)
  return {
    windows: used.some((one) => WINDOWS.test(one)),
    other: !used.length || used.some((one) => !WINDOWS.test(one))
  }
}

/** A step's commands with what becomes of their failures. A second list is for Windows, if it runs there besides. */
export function commandsOnSystems(
  parse: ParseShell,
  run: string,
  shell: string | undefined,
  { windows, other }: Systems
): Command[][] {
  const inPowerShell = (): Command[] =>
    commandsOf(parse, run.replace(/`\n/g, ' ').replace(NO_PROGRAM, '').trim() || run, {
      stopsOnError: /PSNativeCommandUseErrorActionPreference *= *\$true|\$LASTEXITCODE|\$\?|errorlevel/i.test(run),
      failsPipes: true
    })
  if (shell === undefined ? windows && !other : GOES_BY_LAST_PROGRAM.test(shell)) return [inPowerShell()]
  // Of the shells of Linux and macOS, only `shell: bash` brings pipefail.
  const failsPipes = shell !== undefined && !/^(?:sh$|(?:ba)?sh (?!.*pipefail))/.test(shell)
  const commands = commandsOf(parse, run, {
    stopsOnError: !/^(?:ba)?sh(?!.* -\w*e).* \{0\}$/.test(shell ?? ''),
    failsPipes
  })
  return shell === undefined && windows ? [commands, inPowerShell()] : [commands]
}
