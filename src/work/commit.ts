import { idOf, isSubmodule } from '../contract/change.js'
import type { Work } from '../contract/work.js'
import type { Environment } from '../inputs/table.js'
import { NO_ROOM, readBlobs } from '../sources/git/blobs.js'
import { diffSpans } from '../sources/git/diff-tree.js'
import { Git, type GitSession } from '../sources/git/git.js'
import { labelledIds } from '../sources/git/output.js'
import { diffOf } from '../sources/trees.js'
import { ahead } from '../sources/unavailable.js'
import { LIMITS } from '../weakened/limits.js'
import { filesToRead } from '../weakened/read.js'
import { workOfBranch } from './branch.js'
import { readPresent } from './turn/snapshot.js'

// Starting git costs more than most commits do, so one process serves many.
const COMMITS_PER_BATCH = 100
const GIT_LIMIT_MS = 600_000

export interface ListedCommit {
  readonly sha: string
  readonly subject: string
  readonly parent?: string
}

/** The commits of a repository, each as the work that it did. */
export class CommitLog {
  readonly #git: Git
  readonly #session: GitSession

  constructor(root: string, env: Environment) {
    this.#session = { env, limitMs: GIT_LIMIT_MS, signal: new AbortController().signal }
    this.#git = new Git(root, this.#session)
  }

  isShallow(): Promise<boolean> {
    return this.#git.read(['rev-parse', '--is-shallow-repository'], (output) => output.trim() === 'true')
  }

  /** Newest first, without merges. */
  async list(range: string): Promise<ListedCommit[]> {
    const args = ['log', '--no-merges', '--encoding=UTF-8', '--format=%H %P %s', range, '--']
    return (await this.#git.read(args, labelledIds)).map(([sha, label]) => {
      const space = label.indexOf(' ')
      return { sha, parent: label.slice(0, space) || undefined, subject: label.slice(space + 1) }
    })
  }

  /** The present branch since it parted from its base, with what is uncommitted. Undefined if there is no such point. */
  async branch(baseRef: string | undefined): Promise<[ListedCommit, Work] | undefined> {
    const present = await readPresent(this.#git.root, this.#session)
    const { head, branch = 'HEAD' } = present.checkout
    const found = await workOfBranch(present, baseRef)
    return found && [{ sha: head, subject: `${branch} against ${found.baseName}` }, found.work]
  }

  /** In order. Git reads the next batch while the caller works on this one. */
  async *worksOf(commits: readonly ListedCommit[], isShallow = false): AsyncGenerator<[ListedCommit, Work]> {
    const batchAt = (start: number): Promise<[ListedCommit, Work][]> =>
      ahead(this.#readBatch(commits.slice(start, start + COMMITS_PER_BATCH), isShallow))
    let next = batchAt(0)
    for (let start = 0; start < commits.length; start += COMMITS_PER_BATCH) {
      const batch = await next
      next = batchAt(start + COMMITS_PER_BATCH)
      yield* batch
    }
  }

  async #readBatch(commits: readonly ListedCommit[], isShallow: boolean): Promise<[ListedCommit, Work][]> {
    const git = this.#git
    // The edge of a shallow clone would seem to add every file.
    const spans = commits.map(({ sha, parent }) => ({ to: sha, from: isShallow && !parent ? sha : undefined }))
    const diffs = await diffSpans(git, spans)
    const contents = diffs.flatMap(filesToRead).flatMap(({ content, formerContent }) => [content, formerContent])
    const ids = contents.flatMap((content) => (content && !isSubmodule(content) ? idOf(content) : []))
    const blobs = await readBlobs(git, ids, LIMITS.fileBytes)
    // The other commits of the batch may have used up the room that one would have had alone.
    const store = { git, ahead: new Map([...blobs].filter(([, blob]) => blob !== NO_ROOM)) }
    return commits.map((commit, index) => {
      const range = { from: commit.parent ?? commit.sha, to: commit.sha, changes: diffs[index] ?? [], isComplete: true }
      return [commit, { ...diffOf(range, store), intakes: [] }]
    })
  }
}
