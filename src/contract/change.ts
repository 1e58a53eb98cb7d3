/** One path that differs between two commits, and what it became. */
export interface Change {
  readonly path: string
  /** Null when the path was deleted. */
  readonly content: string | null
}

export interface DatedCommit {
  readonly sha: string
  readonly committedAt: number
  readonly firstParent?: string
}
