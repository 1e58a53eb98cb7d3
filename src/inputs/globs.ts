import { sep } from 'node:path'
import picomatch from 'picomatch'
import type * as z from 'zod'
import { matchesName } from '../contract/wildcards.js'
import { LIST, readList, textAs } from './values.js'

export type Matcher = (name: string) => boolean

/** Forward slashes, no leading `./`, and `dir/` for all below it. */
export function normalizeGlob(glob: string): string {
  return (sep === '\\' ? glob.replaceAll('\\', '/') : glob)
    .replace(/(^|\/)\.$/, '$1./')
    .replace(/\/$/, '/**')
    .replace(/^(!?)(?:\.\/)+/, '$1')
}

/** A glob that starts with `!` takes paths out of the others. */
export function pathMatcher(globs: readonly string[]): Matcher {
  const included = globs.filter((glob) => !glob.startsWith('!'))
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
  if (!included.length) return () => false
  // The s flag lets a wildcard match a line end, which a file name may hold.
  const matches = picomatch(included, { dot: true, flags: 's', ignore: ignore.length ? ignore : undefined })
  return (path) => matches(path)
}

const UNRELATED_PATHS = ['zq', 'zq.x', '.zq', 'qz/zq.y', 'xq/.qz/q/zq']

/**
 * Globs over the paths of a repository that lies `prefix` below the workspace.
 * Each may be written from the root of either. With `mayCoverTheRest`, they may match all but what `!` takes out.
 */
export function repositoryGlobs(prefix: string, { mayCoverTheRest = false } = {}): z.ZodType<string[], string> {
  return textAs(`globs that do not match every file, as ${LIST}`, (text) => {
    const globs = readList(text)
      ?.map((glob) => normalizeGlob(glob).replace(/^(!?)\//, '$1'))
      .flatMap((glob) =>
        prefix && glob.replace(/^!/, '').startsWith(prefix) ? [glob, glob.replace(prefix, '')] : [glob]
      )
    if (!globs?.length) return globs
    if (globs.every((glob) => glob.startsWith('!')) || globs.some((glob) => /^!?$/.test(glob) || glob.length > 4096))
      return undefined
    if (mayCoverTheRest && globs.some((glob) => glob.startsWith('!'))) return globs
    return UNRELATED_PATHS.every(pathMatcher(globs.filter((glob) => !glob.startsWith('!')))) ? undefined : globs
  })
}

export function nameMatcher(globs: readonly string[]): Matcher {
  return (name) => globs.some((glob) => matchesName(glob, name))
}
