/** Both sides of a changed file, without a byte order mark and with plain line ends. An absent side is empty. */
export interface Edit {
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
