import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import * as core from '@actions/core'
import { shellWord } from '../../contract/hosts.js'
import { buildRequest } from '../../inputs/request.js'
import { given } from '../../inputs/settings.js'
import { inputsOf, type Environment, type Invocation } from '../../inputs/table.js'
import { logLine } from '../../report/text.js'
import { readText } from '../../sources/files.js'
import { AGENTS } from '../hook/agents.js'
import { hookRequest, type Installation } from '../hook/call.js'
import { fixedLauncher, type Launcher } from '../hook/install/commands.js'
import { install } from '../hook/install/install.js'

/** A self-hosted runner keeps its user's settings, and empties RUNNER_TEMP after each job. The hook lasts as long as that. */
function launcherForThisJob({ RUNNER_TEMP: temp }: Environment, agent: string): Launcher {
  const launcher = fixedLauncher(resolve(process.argv[1] ?? '', '../../cli/index.js'))
  if (!temp) return launcher
  const marker = join(temp, `proof-of-done-hook-${agent}`)
  writeFileSync(marker, '')
  return { ...launcher, program: `test ! -e ${shellWord(marker)} || ${launcher.program}` }
}

/** The step with `install_hook`. It throws what is wrong with its inputs. */
export function installHook(invocation: Invocation): void {
  const { env, workspace } = invocation
  const { settings, problems } = buildRequest(invocation, readText)
  const { install_hook: agent, hook_require: require, repo_path: checkout, workflow_classification: kind } = settings
  if (!agent || problems.length) throw new Error(problems.map(({ reason, next }) => `${reason} ${next}`).join(' '))

  const inputs: Invocation['inputs'] = {
    ...Object.fromEntries(inputsOf('hook').map((name) => [name, given(invocation, name)?.trim()])),
    require,
    repo_path: checkout.absolute,
    // As parsed, since a glob may be written from the workspace, which the hook does not know.
    ignore_uncommitted: settings.ignore_uncommitted.length ? JSON.stringify(settings.ignore_uncommitted) : undefined,
    planning_paths: settings.planning_paths.length ? JSON.stringify(settings.planning_paths) : undefined,
    workflow_classification: kind === 'Development' ? undefined : kind
  }
  const token = settings.token ?? ''
  if (token.length >= 8 && Object.values(inputs).some((value) => value?.includes(token)))
    throw new Error("An input holds the token, which would be written to the agent's settings. Take it out.")

  const { title, userFile, trust } = AGENTS[agent]
  const path = userFile(homedir(), env)
  const installation: Installation = { agent, scope: 'user', inputs }
  install(path, installation, launcherForThisJob(env, agent), hookRequest(installation, workspace))
  core.info(logLine(`Installed the hook for ${title} in ${path}.`))
  if (trust.user) core.notice(trust.user)
}
