export const HOST_NAMES = ['action', 'cli', 'hook'] as const
export type HostName = (typeof HOST_NAMES)[number]

/** All that differs between the hosts. */
export interface HostProfile {
  /** An input's name, as this host's user types it. */
  readonly spell: (input: string) => string
  /** An input with its value, ready to paste. */
  readonly assign: (input: string, value: string) => string
  /** Whatever was not pushed is lost when the run ends. */
  readonly isThrownAway: boolean
  /** JSON and variables come from earlier steps, which may be the agent, and not from whoever set the inputs. */
  readonly distrustsSteps: boolean
  /** The host itself lets an unknown input pass. */
  readonly acceptsUnknownInputs: boolean
  /** The search for a checkout goes up past the workspace, as it should from a terminal's folder. */
  readonly searchesAboveWorkspace: boolean
  readonly takesAnyRevision: boolean
  /** Otherwise those variables are the job's own business, and a narrator may need them. */
  readonly takesTokenFromVariables: boolean
  /** It judges a turn while the agent can still act, and asks for no verification that was not set up. */
  readonly judgesTurn?: true
  readonly advice: { readonly runAgain: string; readonly tokenHolder: string; readonly giveToken: string }
}

/** Foreign text as one word of a command that people may paste. */
export function shellWord(text: string): string {
  return /^[\w./:@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

const flag = (input: string): string => `--${input.replaceAll('_', '-')}`

const CLI: HostProfile = {
  spell: flag,
  assign: (input, value) => `${flag(input)} ${shellWord(value)}`,
  isThrownAway: false,
  distrustsSteps: false,
  acceptsUnknownInputs: false,
  searchesAboveWorkspace: true,
  takesAnyRevision: true,
  takesTokenFromVariables: true,
  advice: {
    runAgain: 'run this again',
    tokenHolder: 'token',
    giveToken: 'Set GH_TOKEN to a valid token, or run "gh auth login".'
  }
}

export const HOSTS: Readonly<Record<HostName, HostProfile>> = {
  action: {
    spell: (input) => input,
    assign: (input, value) => `${input}: '${value.replaceAll("'", "''")}'`,
    isThrownAway: true,
    distrustsSteps: true,
    acceptsUnknownInputs: true,
    searchesAboveWorkspace: false,
    takesAnyRevision: false,
    takesTokenFromVariables: false,
    advice: {
      runAgain: 're-run this gate, which does not restart by itself',
      tokenHolder: 'job',
      giveToken: "Pass a valid token, or leave that input out to use the workflow's own."
    }
  },
  cli: CLI,
  hook: { ...CLI, judgesTurn: true }
}

export const AGENT_NAMES = ['claude', 'codex', 'gemini', 'copilot'] as const
export type AgentName = (typeof AGENT_NAMES)[number]

/** The hook makes no request, so it cannot ask for a pull request. */
export const HOOK_REQUIREMENTS = ['commit', 'push'] as const
