import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Git } from './git.js'

const INSTALLED =
  /^(?:node_modules|bower_components|vendor|\.?venv|env|site-packages|Pods|deps|\.git|\.tox|\.nox|\.yarn)$/
/** A virtual environment and a cache say what they are, whatever their names. */
const SIGNS_OF_INSTALLED = ['pyvenv.cfg', 'CACHEDIR.TAG']

function filesBelow(root: string, folder: string, isLeftOut: (name: string) => boolean): string[] {
  if (isLeftOut(basename(folder)) || SIGNS_OF_INSTALLED.some((name) => existsSync(join(root, folder, name)))) return []
  try {
    return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
      entry.isDirectory() ? filesBelow(root, `${folder}${entry.name}/`, isLeftOut) : folder + entry.name
    )
  } catch {
    // It belongs to another user, or was removed meanwhile.
    return []
  }
}

/** The files that git ignores, outside installed dependencies and the folders that `leftOut` names. */
export async function ignoredFiles(git: Git, leftOut?: RegExp): Promise<string[]> {
  const isLeftOut = (name: string): boolean => INSTALLED.test(name) || (leftOut?.test(name) ?? false)
  const listed: string[] = []
  // Git names a wholly ignored folder without walking it.
  await git.eachRecord(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'], (path) => {
    if (!path.split('/').slice(0, -1).some(isLeftOut)) listed.push(path)
    return true
  })
  return [...new Set(listed.flatMap((path) => (path.endsWith('/') ? filesBelow(git.root, path, isLeftOut) : path)))]
}
