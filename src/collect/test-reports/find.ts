import { resolve } from 'node:path'
import { glob } from 'tinyglobby'
import { normalizeGlob } from '../../inputs/globs.js'
import { sizeOf } from '../../sources/files.js'

export async function findReports(globs: readonly string[], workspace: string): Promise<string[]> {
  // A path is taken as it stands before it is taken as a glob, since it may hold brackets.
  const isFile = (path: string): boolean => sizeOf(resolve(workspace, path)) !== undefined
  const patterns = globs.filter((path) => !isFile(path)).map(normalizeGlob)
  const ignore = ['.git', 'node_modules']
    .filter((folder) => !patterns.some((pattern) => pattern.includes(folder)))
    .map((folder) => `**/${folder}/**`)
  const matched = patterns.length
    ? await glob(patterns, { cwd: workspace, dot: true, absolute: true, expandDirectories: false, ignore })
    : []
  return [...new Set([...globs.filter(isFile), ...matched].map((path) => resolve(workspace, path)))].sort()
}
