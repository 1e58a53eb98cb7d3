import type { ChangedFile } from '../contract/change.js'
import type { FileKind } from './paths.js'

/** Both sides of a changed file, without a byte order mark and with plain line ends. An absent side is empty. */
export interface Edit {
  readonly kind: FileKind
  readonly path: string
  readonly previousPath: string
  readonly isDeleted: boolean
  readonly before: string
  readonly after: string
}

export interface Unread {
  readonly path: string
  readonly why: string
}

/** What a reader made of each side of a file. */
export interface Sides<T> {
  readonly edit: Edit
  readonly before: T
  readonly after: T
}

/** A change under search. Each search adds the files that it could not read to `unread`. */
export interface Search {
  readonly files: readonly ChangedFile[]
  readonly edits: readonly Edit[]
  readonly unread: Unread[]
  /** Whether every file of these kinds was read, so that what is gone cannot have moved out of sight. */
  readonly seesAll: (...kinds: FileKind[]) => boolean
  /** The present text of those of these files that exist, changed or not. */
  readonly textsOf: (paths: readonly string[]) => Promise<Map<string, string>>
}
