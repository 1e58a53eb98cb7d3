import { HOSTS, shellWord, type AgentName } from '../../../contract/hosts.js'
import { inputsOf } from '../../../inputs/table.js'
import { AGENTS } from '../agents.js'
import type { Installation } from '../call.js'
import { forCopilot, letGo } from '../protocol.js'

/** How a POSIX shell starts the CLI. */
export interface Launcher {
  readonly program: string
  /** What the person is told to do when it does not start. */
  readonly cure: string
}

/**
 * Not npx, which takes longer than the hook and may download a package.
 * Not `$PATH`, which Gemini CLI would expand first, and then take the hook for a new one whenever PATH changes.
 */
export function projectLauncher(binFolder: string, agent: AgentName): Launcher {
  const { projectVariable } = AGENTS[agent]
  const git = projectVariable ? `git -C "$(printenv ${projectVariable})"` : 'git'
  const own = `"$(${git} rev-parse --show-toplevel)"/${shellWord(binFolder)}`
  // A fresh worktree has no packages yet. PATH, which serves the verify command, cannot hold a folder with a colon.
  const places = [own, `"$(${git} rev-parse --path-format=absolute --git-common-dir)"/../${shellWord(binFolder)}`]
  const search = places.map((folder) => `command -v ${folder}/proof-of-done || `).join('')
  return {
    program: `PATH=${own}:"$(printenv PATH)" "$(${search}echo proof-of-done)"`,
    cure: 'Install proof-of-done, so that it is on your PATH.'
  }
}

export function fixedLauncher(script: string): Launcher {
  return { program: [process.execPath, script].map(shellWord).join(' '), cure: 'Install the hook again.' }
}

export function commandFor(step: 'start' | 'stop', { agent, scope, inputs }: Installation, launcher: Launcher): string {
  const flags = inputsOf('hook')
    .filter((name) => step === 'stop' || name === 'repo_path')
    .flatMap((name) => {
      const value = inputs[name]
      if (!value?.trim()) return []
      const flag = HOSTS.cli.spell(name)
      const word = AGENTS[agent].expandsVariables ? shellWord(value).replaceAll('$', () => "$''") : shellWord(value)
      return `${flag}${value.startsWith('-') ? '=' : ' '}${word}`
    })
  const words = [launcher.program, 'hook', step, agent, ...(step === 'stop' && scope === 'user' ? ['--user'] : [])]
  // The hook itself exits 0, so any other code means that it is missing. That is told once a turn.
  const missing = letGo([`This turn goes unchecked, since the hook could not be started. ${launcher.cure}`])
  const excuse = JSON.stringify(agent === 'copilot' ? forCopilot(missing) : missing)
  return `${[...words, ...flags].join(' ')} || ${step === 'stop' ? `echo ${shellWord(excuse)}` : ': Proof of Done'}`
}

/** What `shellWord` writes. */
const WORD = String.raw`(?:[\w./:@-]|'[^']*'|\\')+`
/** Every form that a release has written. A form that is no longer written stays here. */
const LAUNCHERS = [
  String.raw`PATH="\$\(git (?:-C "\$\(printenv \w+\)" )?rev-parse --show-toplevel\)"/${WORD}:"\$\(printenv PATH\)" (?:proof-of-done|"\$\(command -v .+? \|\| echo proof-of-done\)")`,
  String.raw`(?:test ! -e ${WORD} \|\| )?${WORD} ${WORD}`
]
const INSTALLED = new RegExp(
  String.raw`^(?:${LAUNCHERS.join('|')}) hook (?:start|stop) \w+(?: --user)?(?: --[\w-]+[ =]${WORD})* \|\| (?:: Proof of Done|echo (?='\{"systemMessage":"Proof of Done: )${WORD})$`
)

/** A command that a person wrote or added to is theirs, even if it calls the hook. */
export const isOurCommand = (command: string): boolean => INSTALLED.test(command)
