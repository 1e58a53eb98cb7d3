import { existsSync } from 'node:fs'
import { childEnvironment } from '../../sources/child-environment.js'
import { findRoot } from '../../sources/git/checkout.js'
import type { GitSession } from '../../sources/git/git.js'
import type { Environment } from '../../inputs/table.js'
import type { HookCommand, Scope } from './arguments.js'
import type { HookInput } from './input.js'
import { LIMITS } from './limits.js'
import { Notes } from './notes.js'
import { readPolicy, type Policy } from './policy.js'

/** One call of the hook by an agent. */
export interface Call {
  readonly scope: Scope
  readonly policy: Policy
  readonly notes: Notes
  /** Where the agent is, or where `--repo-path` points. */
  readonly folder: string
  /** The checkout that holds that folder. */
  readonly root?: string
  readonly session: GitSession
  readonly secrets: readonly string[]
}

const rootOf = (folder: string): string | undefined => (existsSync(folder) ? findRoot(folder) : undefined)

export function openCall(command: HookCommand, input: HookInput, env: Environment, signal: AbortSignal): Call {
  const cwd = input.cwd ?? process.cwd()
  const policy = readPolicy(command.policy, rootOf(cwd) ?? cwd)
  const folder = policy.request.settings.repo_path.absolute
  const secrets = [env.GH_TOKEN, env.GITHUB_TOKEN].flatMap((token) => token?.trim() || [])
  return {
    scope: command.scope,
    policy,
    notes: new Notes(command.agent, input.conversation),
    folder,
    root: rootOf(folder),
    session: { env: childEnvironment(env, secrets), limitMs: LIMITS.ownWorkMs, signal },
    secrets
  }
}
