export interface ChangedFile {
  readonly path: string
  readonly status: 'added' | 'modified' | 'deleted'
  /** Where it was before, if the source follows renames. Git gives a deletion and an addition instead. */
  readonly previousPath?: string
  /** Its unified diff, where that came with the list. It can show that the file need not be read. */
  readonly patch?: string
}

/** A side on which the file does not exist, or is a binary, a link or a submodule, is empty. */
export type Contents = { readonly before: string; readonly after: string } | { readonly unread: string }

/** A change, whether git or the API describes it. Listing is cheap, and reading is not. */
export interface ChangedFiles {
  readonly files: readonly ChangedFile[]
  /** False when the API cut the list short. */
  readonly isComplete: boolean
  /** In the order asked, and in as few requests as it can: ask once. A side larger than `limitBytes` is `unread`. */
  read(files: readonly ChangedFile[], limitBytes: number): Promise<Contents[]>
}
