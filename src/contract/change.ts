import type { ChangedFile } from './changed-files.js'

/** One path that differs between two commits. A content is a blob's id, led by its mode unless it is an ordinary file. */
export interface Change extends ChangedFile {
  /** Null when the path was deleted. */
  readonly content: string | null
  /** Null when the path was added. The API does not tell it. */
  readonly formerContent?: string | null
}

export interface Commit {
  readonly sha: string
  readonly committedAt: number
  /** Empty at the edge of a shallow clone too. */
  readonly parents: readonly string[]
  readonly author: string
}

export function contentOf(mode: string, id: string): string | null {
  if (mode === '000000') return null
  return mode === '100644' ? id : `${mode} ${id}`
}

export const idOf = (content: string): string => content.slice(content.indexOf(' ') + 1)
export const isSubmodule = (content: string | null | undefined): content is string =>
  content?.startsWith('160000 ') ?? false
export const isLink = (content: string | null | undefined): boolean => content?.startsWith('120000 ') ?? false

/** The blob of a regular file. */
export function blobOf(content: string | null | undefined): string | undefined {
  return content && !isSubmodule(content) && !isLink(content) ? idOf(content) : undefined
}

export function changeOf(path: string, formerContent: string | null, content: string | null): Change {
  const status = formerContent === null ? 'added' : content === null ? 'deleted' : 'modified'
  return { path, status, content, formerContent }
}

/** What several changes in a row, oldest first, come to. One that a later one undid is left out. */
export function onBalance(changes: readonly Change[]): Change[] {
  const byPath = new Map<string, Change>()
  for (const change of changes) {
    const first = byPath.get(change.path)
    byPath.set(change.path, first ? changeOf(change.path, first.formerContent ?? null, change.content) : change)
  }
  return [...byPath.values()].filter(({ content, formerContent }) => content !== formerContent)
}
