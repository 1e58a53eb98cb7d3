import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, delimiter, dirname, join, relative, sep } from 'node:path'
import { quote } from '../../../inputs/problems.js'
import type { Environment } from '../../../inputs/table.js'
import { findRoot, isProgram } from '../../../sources/files.js'
import { UsageError } from '../../cli/usage.js'
import { AGENTS } from '../agents.js'
import { hookRequest, type Installation } from '../call.js'
import { fixedLauncher, projectLauncher } from './commands.js'
import { install, uninstall } from './install.js'

/** Where the project keeps this program, from its root. A package below the root has a folder of its own. */
function binFolderOf(root: string, script: string): string {
  const folder = relative(root, dirname(script)).replaceAll(sep, '/')
  return basename(folder) === '.bin' && existsSync(join(root, folder)) && !folder.startsWith('../')
    ? folder
    : 'node_modules/.bin'
}

function adviceForProject(binFolder: string, env: Environment): string {
  if (isProgram(join(binFolder, 'proof-of-done')))
    return 'Commit that file to share the hook. Others get the program when they install your dependencies.'
  // npx lends a program to PATH for one run.
  const lasting = (env.PATH ?? '').split(delimiter).filter((folder) => !folder.includes('_npx'))
  return lasting.some((folder) => isProgram(join(folder, 'proof-of-done')))
    ? 'Commit that file to share the hook. Others need proof-of-done on their PATH.'
    : 'The hook cannot run yet: install proof-of-done with "npm install --global --allow-git=root", so that it is on your PATH.'
}

/** `hook install` and `hook uninstall`. Returns what to tell the person. */
export function runInstaller(step: string, command: Installation, env: Environment): string[] {
  const { title, projectFile, userFile, trust } = AGENTS[command.agent]
  const isForUser = command.scope === 'user'
  const root = findRoot(process.cwd()) ?? (isForUser ? process.cwd() : undefined)
  if (!root) throw new UsageError('This folder is not in a git checkout. Run this in the project, or add --user.')
  const path = isForUser ? userFile(homedir(), env) : join(root, projectFile)
  if (step === 'uninstall')
    return [uninstall(path, command.agent) ? `Removed the hook from ${path}.` : `The hook is not in ${path}.`]

  const request = hookRequest(command, root)
  const { repo_path: folder, verify_command: verifyCommand } = request.settings
  if (!existsSync(folder.absolute)) throw new UsageError(`--repo-path ${quote(folder.typed)} does not exist.`)
  const [, script = ''] = process.argv
  const binFolder = binFolderOf(root, script)
  install(
    path,
    command,
    isForUser ? fixedLauncher(realpathSync(script)) : projectLauncher(binFolder, command.agent),
    request
  )
  return [
    `Installed the hook for ${title} in ${path}.`,
    !verifyCommand && 'It runs no tests, since there is no --verify-command.',
    !isForUser && adviceForProject(join(root, binFolder), env),
    trust[command.scope]
  ].filter((line) => typeof line === 'string')
}
