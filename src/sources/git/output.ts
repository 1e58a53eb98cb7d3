import type { Change, DatedCommit } from '../../contract/change.js'
import { OBJECT_ID } from '../../inputs/references.js'

// Parsers of git's output. Each returns undefined for output that is cut short or of another shape.

export function records(output: string, terminator = '\0'): string[] | undefined {
  const all = output.split(terminator)
  return all.pop() === '' ? all : undefined
}

export function each<T>(items: readonly string[] | undefined, parse: (item: string) => T | undefined): T[] | undefined {
  const parsed = items?.map(parse)
  return parsed?.every((item) => item !== undefined) ? parsed : undefined
}

/** Null for no output, which is how git says that there is none. */
export function objectId(output: string): string | null | undefined {
  if (output === '') return null
  return OBJECT_ID.test(output.trimEnd()) ? output.trimEnd() : undefined
}

/** `status --porcelain -z --branch --no-renames`. The header tells a clean tree from no answer. */
export function statusPaths(output: string): string[] | undefined {
  const all = records(output)
  if (!all?.shift()?.startsWith('## ')) return undefined
  return each(all, (record) => (/^[ A-Z?]{2} ./s.test(record) ? record.slice(3) : undefined))
}

export interface HiddenEntry {
  readonly path: string
  readonly skipsWorktree: boolean
}

/** `ls-files -v -z`: the entries that are marked assume-unchanged or skip-worktree. */
export function hiddenEntries(output: string): HiddenEntry[] | undefined {
  if (output && !(/^[A-Za-z] /.test(output) && output.endsWith('\0'))) return undefined
  return Array.from(`\0${output}`.matchAll(/\0([a-zS]) ([^\0]+)/g), ([, tag = '', path = '']) => ({
    path,
    skipsWorktree: tag.toUpperCase() === 'S'
  }))
}

export const DIFF_TREE = ['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none']

/** What `DIFF_TREE` prints. */
export function changes(output: string): Change[] | undefined {
  const fields = records(output)
  if (!fields || fields.length % 2) return undefined
  const found: Change[] = []
  for (let index = 0; index < fields.length; index += 2) {
    const [, mode, id, kind] = /^:\d{6} (\d{6}) \w+ (\w+) ([A-Z])$/.exec(fields[index] ?? '') ?? []
    const path = fields[index + 1]
    if (!kind || !path) return undefined
    found.push({ path, content: kind === 'D' ? null : `${mode} ${id}` })
  }
  return found
}

/** `rev-list --timestamp --parents` */
export function datedCommits(output: string): DatedCommit[] | undefined {
  return each(records(output, '\n'), (line) => {
    const [seconds = '', sha = '', firstParent] = line.split(' ')
    return /^\d+$/.test(seconds) && OBJECT_ID.test(sha)
      ? { sha, firstParent, committedAt: Number(seconds) * 1000 }
      : undefined
  })
}

/** Lines of an object id, a space and some text. */
export function labelledIds(output: string): [sha: string, label: string][] | undefined {
  return each(records(output, '\n'), (line): [string, string] | undefined => {
    const space = line.indexOf(' ')
    return space > 0 && OBJECT_ID.test(line.slice(0, space)) ? [line.slice(0, space), line.slice(space + 1)] : undefined
  })
}

/** `config -z --get-regexp`. A key with no value is true. */
export function configEntries(output: string): [key: string, value: string][] | undefined {
  return each(records(output), (record): [string, string] | undefined => {
    const [, key, value = 'true'] = /^([a-z]+\.[^\n]+)(?:\n(.*))?$/s.exec(record) ?? []
    return key ? [key, value] : undefined
  })
}
