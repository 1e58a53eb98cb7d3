import { existsSync } from 'node:fs'
import { HOOK_REQUIREMENTS, type AgentName } from '../../contract/hosts.js'
import { Problems } from '../../inputs/problems.js'
import { buildRequest, type Request } from '../../inputs/request.js'
import type { Environment, Invocation } from '../../inputs/table.js'
import { keyword } from '../../inputs/values.js'
import { findRoot, readText } from '../../sources/files.js'
import { commonFolderOf } from '../../sources/git-folders.js'
import { childEnvironment, type ProcessSession } from '../../sources/process.js'
import { UsageError } from '../cli/usage.js'
import { AGENTS } from './agents.js'
import { HOOK_LIMITS } from './limits.js'
import { Notes } from './notes.js'
import type { HookInput } from './protocol.js'

/** Whose settings hold the hook. */
export const SCOPES = ['project', 'user'] as const
export type SettingsScope = (typeof SCOPES)[number]

/** One installation of the hook. */
export interface Installation {
  readonly agent: AgentName
  readonly scope: SettingsScope
  /** As they were typed. */
  readonly inputs: Invocation['inputs']
}

/** One call of the hook by an agent. */
export interface Call extends Installation {
  readonly request: Request
  readonly input: HookInput
  readonly notes: Notes
  /** The checkout of the agent's project, or the one that `--repo-path` names. */
  readonly root?: string
  readonly session: ProcessSession
  readonly secrets: readonly string[]
}

/** `workspace` is where a relative `repo_path` starts. */
export function hookRequest({ inputs }: Installation, workspace: string): Request {
  const problems = new Problems()
  problems.parse('input_invalid', '--require', keyword(HOOK_REQUIREMENTS).optional(), inputs.require)
  const request = buildRequest({ host: 'hook', inputs, env: {}, workspace }, readText)
  const [problem] = [...problems.found, ...request.problems]
  if (problem) throw new UsageError(`${problem.reason} ${problem.next}`)
  return request
}

export const rootOf = (folder: string): string | undefined => (existsSync(folder) ? findRoot(folder) : undefined)

/** The agent's shell may have gone into another repository, such as one that a build made. A worktree is the project's own. */
function checkoutOf(agent: AgentName, { cwd }: HookInput, env: Environment): string | undefined {
  // Copilot CLI runs Claude Code's hooks too.
  const [named] = [agent, 'copilot' as const].flatMap((name) => env[AGENTS[name].projectVariable ?? ''] || [])
  const [project, here] = [named && rootOf(named), rootOf(cwd)]
  return !project || (here && commonFolderOf(here) === commonFolderOf(project)) ? here : project
}

export function openCall(installation: Installation, input: HookInput, env: Environment, signal: AbortSignal): Call {
  const request = hookRequest(installation, checkoutOf(installation.agent, input, env) ?? input.cwd)
  const secrets = [env.GH_TOKEN, env.GITHUB_TOKEN].flatMap((token) => token?.trim() || [])
  return {
    ...installation,
    request,
    input,
    notes: new Notes(installation.agent, input.conversation),
    root: rootOf(request.settings.repo_path.absolute),
    session: { env: childEnvironment(env, secrets), limitMs: HOOK_LIMITS.ownWorkMs, signal },
    secrets
  }
}
