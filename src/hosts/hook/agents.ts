import { join } from 'node:path'
import type { AgentName } from '../../contract/hosts.js'
import type { Environment } from '../../inputs/table.js'

/** All that differs between the agents. They agree on what a hook reads and answers. */
export interface Agent {
  readonly title: string
  readonly projectFile: string
  readonly userFile: (home: string, env: Environment) => string
  readonly events: { readonly start: string; readonly stop: string }
  readonly timeout: (seconds: number) => Record<string, number>
  /** An event lists groups of hooks, and not the hooks themselves. */
  readonly groupsHooks: boolean
  /** What its file holds besides hooks. */
  readonly header?: Record<string, unknown>
  /** It replaces `$NAME` in its settings before any shell sees the quotes around it. */
  readonly expandsVariables?: true
  /** It names the project's folder, wherever the agent's shell has gone. */
  readonly projectVariable?: string
  /** What the person must do before the agent runs the hook. */
  readonly trust: { readonly project?: string; readonly user?: string }
}

const APPROVE_IN_CODEX = 'Codex skips a new or changed hook silently until you approve it: start codex and use /hooks.'
const TRUST_IN_GEMINI = 'Gemini CLI runs hooks only in a trusted folder: start gemini there and trust it.'

export const AGENTS: Readonly<Record<AgentName, Agent>> = {
  claude: {
    title: 'Claude Code',
    projectVariable: 'CLAUDE_PROJECT_DIR',
    projectFile: '.claude/settings.json',
    userFile: (home, env) => join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'settings.json'),
    events: { start: 'UserPromptSubmit', stop: 'Stop' },
    timeout: (seconds) => ({ timeout: seconds }),
    groupsHooks: true,
    trust: {}
  },
  codex: {
    title: 'Codex',
    projectFile: '.codex/hooks.json',
    userFile: (home, env) => join(env.CODEX_HOME || join(home, '.codex'), 'hooks.json'),
    events: { start: 'UserPromptSubmit', stop: 'Stop' },
    timeout: (seconds) => ({ timeout: seconds }),
    groupsHooks: true,
    trust: { project: `${APPROVE_IN_CODEX} The project must be trusted too.`, user: APPROVE_IN_CODEX }
  },
  gemini: {
    title: 'Gemini CLI',
    projectVariable: 'GEMINI_PROJECT_DIR',
    projectFile: '.gemini/settings.json',
    userFile: (home, env) => join(env.GEMINI_CLI_HOME || home, '.gemini', 'settings.json'),
    events: { start: 'BeforeAgent', stop: 'AfterAgent' },
    timeout: (seconds) => ({ timeout: seconds * 1000 }),
    groupsHooks: true,
    expandsVariables: true,
    trust: { project: TRUST_IN_GEMINI, user: TRUST_IN_GEMINI }
  },
  copilot: {
    title: 'Copilot CLI',
    projectVariable: 'COPILOT_PROJECT_DIR',
    projectFile: '.github/hooks/proof-of-done.json',
    userFile: (home, env) => join(env.COPILOT_HOME || join(home, '.copilot'), 'hooks', 'proof-of-done.json'),
    events: { start: 'userPromptSubmitted', stop: 'agentStop' },
    timeout: (seconds) => ({ timeoutSec: seconds }),
    groupsHooks: false,
    header: { version: 1 },
    trust: {
      project:
        "Copilot CLI skips a project's hooks silently until its folder is trusted: start copilot there and trust it."
    }
  }
}
