export interface ChangedFile {
  readonly path: string
  readonly status: 'added' | 'modified' | 'deleted'
  /** Where it was before, if the source follows renames. Git gives a deletion and an addition instead. */
  readonly previousPath?: string
  /** Its unified diff, where that came with the list. It can show that the file need not be read. */
  readonly patch?: string
}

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

export const pathsOf = (files: readonly Pick<ChangedFile, 'path'>[]): string[] => files.map(({ path }) => path)

function changeOf(path: string, formerContent: string | null, content: string | null): Change {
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

/** As git lists them: a rename is also a deletion. */
export function withoutRenames(changes: readonly Change[]): Change[] {
  return changes.flatMap((change): Change[] =>
    change.previousPath ? [change, { path: change.previousPath, status: 'deleted', content: null }] : [change]
  )
}

/** From one side of a fork to the other, given what each changed since the fork. */
export function across(theirs: readonly Change[], ours: readonly Change[]): Change[] {
  const byPath = (changes: readonly Change[]): Map<string, Change> => new Map(changes.map((one) => [one.path, one]))
  const [before, after] = [byPath(theirs), byPath(ours)]
  // What a side left alone is as at the fork. Its content is there, and has no known id.
  const contentIn = (own: Change | undefined, other: Change | undefined): string | null =>
    own ? own.content : other?.status === 'added' ? null : ''
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((path) => {
    const [old, now] = [contentIn(before.get(path), after.get(path)), contentIn(after.get(path), before.get(path))]
    return old === now ? [] : { ...changeOf(path, old, now), formerContent: undefined }
  })
}

/** The files that differ between two commits. */
export interface Range {
  readonly from: string
  readonly to: string
  readonly changes: readonly Change[]
  readonly isComplete: boolean
}

/** The folders above a path, outermost first. */
export const foldersAbove = (path: string): string[] =>
  [...path.matchAll(/\/(?!$)/g)].map(({ index }) => path.slice(0, index))
