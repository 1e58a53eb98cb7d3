import type { Commit } from '../../contract/change.js'
import { OBJECT_ID } from '../../inputs/references.js'

// Parsers of git's output. Each returns undefined for output that is cut short or of another shape.

export function records(output: string, terminator = '\0'): string[] | undefined {
  const all = output.split(terminator)
  return all.pop() === '' ? all : undefined
}

export function each<I, T>(items: readonly I[] | undefined, parse: (item: I) => T | undefined): T[] | undefined {
  const parsed = items?.map(parse)
  return parsed?.every((item) => item !== undefined) ? parsed : undefined
}

/** Null for no output, which is how git says that there is none. */
export function objectId(output: string): string | null | undefined {
  if (output === '') return null
  return OBJECT_ID.test(output.trimEnd()) ? output.trimEnd() : undefined
}

export const COMMIT_FORMAT = '--format=%H,%ct,%P,%an'

export function commits(output: string): Commit[] | undefined {
  return each(records(output, '\n'), (line) => {
    const [, sha = '', seconds, parents = '', author = ''] = /^(\w+),(\d+),([\w ]*),(.*)$/s.exec(line) ?? []
    if (!OBJECT_ID.test(sha)) return undefined
    return { sha, parents: parents ? parents.split(' ') : [], committedAt: Number(seconds) * 1000, author }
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
