import { existsSync } from 'node:fs'
import { extname, join } from 'node:path'
import { glob } from 'tinyglobby'
import { pathMatcher } from '../../inputs/globs.js'
import type { Git } from './git.js'

/** Installed dependencies, build output and caches. */
const NOT_SOURCE = `{${[
  '.*,node_modules,bower_components,vendor,venv,env,site-packages,__pycache__,*.egg-info,Pods,deps',
  'dist,dist-*,build,_build,out,target,obj,coverage,generated,__generated__'
].join(',')}}`

/** The ignored files with one of these extensions. Git names a wholly ignored folder without walking it. */
export async function ignoredSources(git: Git, extensions: readonly string[]): Promise<string[]> {
  const isLeftOut = pathMatcher([`**/${NOT_SOURCE}/**`])
  const listed: string[] = []
  await git.eachRecord(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'], (path) => {
    if (!isLeftOut(path)) listed.push(path)
    return true
  })
  const inFolder = async (folder: string): Promise<string[]> => {
    const cwd = join(git.root, folder)
    if (existsSync(join(cwd, 'pyvenv.cfg'))) return []
    const options = { cwd, ignore: [`**/${NOT_SOURCE}/**`], followSymbolicLinks: false }
    return (await glob('**', options)).map((path) => folder + path)
  }
  const found = await Promise.all(listed.map(async (path) => (path.endsWith('/') ? inFolder(path) : [path])))
  return [...new Set(found.flat())].filter((path) => extensions.includes(extname(path)))
}
