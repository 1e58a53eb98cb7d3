import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Git } from './git.js'
import { configEntries, objectId, records } from './output.js'
import { isMaking, readReflogs } from './reflog.js'

export async function declaredSubmodules(git: Git, commit: string): Promise<string[]> {
  const blob = await git.read(['rev-parse', '--quiet', '--verify', `${commit}:.gitmodules`], objectId, {
    mayDecline: true
  })
  if (!blob) return []
  const args = ['config', '--blob', blob, '-z', '--get-regexp', '^submodule\\..*\\.path$']
  return (await git.read(args, configEntries, { mayDecline: true })).map(([, path]) => path.replace(/^\.\/|\/$/g, ''))
}

/** Whether a submodule's commit rests on one that was made in it and is on none of its remotes. */
export async function submoduleDelivery(
  parent: Git,
  path: string,
  commit: string
): Promise<'pushed' | 'unpushed' | 'unknown'> {
  if (!existsSync(join(parent.root, path, '.git'))) return 'pushed'
  const git = parent.at(join(parent.root, path))
  const [onlyHere, reflogs, isShallow, refspecs] = await Promise.all([
    git.read(['rev-list', '--ignore-missing', commit, '--not', '--remotes'], (output) => records(output, '\n')),
    readReflogs(git, ['HEAD', '--branches']),
    git.read(['rev-parse', '--is-shallow-repository'], (output) => output.startsWith('true')),
    git.read(['config', '-z', '--get-regexp', '^remote\\..*\\.fetch$'], configEntries, { mayDecline: true })
  ])
  const made = new Set([...reflogs.values()].flatMap((moves) => moves.filter(isMaking).map(({ sha }) => sha)))
  if (!onlyHere.some((sha) => made.has(sha))) return 'pushed'
  // A clone that follows one branch keeps no record of a push to another.
  const followsOneBranch = refspecs.length > 0 && refspecs.every(([, refspec]) => !refspec.includes('*'))
  return isShallow || followsOneBranch ? 'unknown' : 'unpushed'
}
