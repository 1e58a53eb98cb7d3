import { pathMatcher } from '../inputs/globs.js'
import type { Request } from '../inputs/request.js'
import { pathInRepository } from '../sources/files.js'
import type { GitSession } from '../sources/git/git.js'
import { LocalHistory } from '../sources/git/local-history.js'
import { Api, type Connection } from '../sources/github/api.js'
import { fetchBlobs } from '../sources/github/blobs.js'
import { GitHub } from '../sources/github/client.js'
import { History } from '../sources/history.js'
import { Memo } from '../sources/memo.js'
import { Unavailable } from '../sources/unavailable.js'
import { namedPull, type Context } from '../subject/context.js'
import { identifyRepository } from '../subject/repository.js'
import type { VerifyResult } from '../verify/job.js'
import type { CiReader } from './ci/reader.js'
import type { StepFiles } from './declared.js'
import { openWorktree, type Worktree } from './worktree.js'

const IGNORE_FILE_LIMIT_BYTES = 2 ** 20

/** The checkout as it was when it was opened, and the doors that every reading goes through. */
export interface Session {
  readonly context: Context
  readonly files: StepFiles
  readonly worktree?: Worktree
  readonly ci?: CiReader
  readonly connection: Connection
  /** When the wait for CI began. */
  readonly openedAt: number
  /** Set once `verify_command` has run. */
  readonly verified?: VerifyResult
}

export async function openSession(
  request: Request,
  files: StepFiles,
  git: GitSession,
  connection: Connection
): Promise<Session> {
  const { settings } = request
  const api = new Api(connection)
  // The scan of the files starts before the repository is known, and needs the API only in a sparse checkout.
  const fetchIgnoreFiles = async (ids: readonly string[]): Promise<(Buffer | undefined)[]> => {
    const { github } = await opening
    if (!github) throw new Unavailable('history', 'the sparse checkout lacks a .gitignore')
    const blobs = await fetchBlobs(github, ids, IGNORE_FILE_LIMIT_BYTES)
    return ids.map((id) => blobs.get(id)).map((blob) => (Buffer.isBuffer(blob) ? blob : undefined))
  }
  const opening = openWorktree(request, git, fetchIgnoreFiles).then(async (opened) => {
    const repository = await identifyRepository(request, opened?.checkout, api)
    return { worktree: opened, repository, github: repository.name ? new GitHub(api, repository.name) : undefined }
  })
  const { worktree, repository, github } = await opening
  const local = worktree && new LocalHistory(worktree.checkout)
  const root = worktree?.checkout.git.root ?? settings.repo_path.absolute
  const namedFiles = new Set(files.paths.flatMap((path) => pathInRepository(root, path) ?? []))
  const context: Context = {
    request,
    repository,
    event: repository.event,
    named: namedPull(request, repository),
    github,
    local,
    history: new History(local, github),
    isPlanning: pathMatcher(settings.planning_paths),
    isExcused: pathMatcher(settings.ignore_uncommitted),
    isNamedFile: (path) => namedFiles.size > 0 && namedFiles.has(path),
    namedFileCount: namedFiles.size,
    uncommitted: async () => (await worktree?.uncommitted)?.paths ?? [],
    memo: new Memo()
  }
  const ci =
    github && settings.checks !== 'needs'
      ? new (await import('./ci/reader.js')).CiReader(github, request, connection)
      : undefined
  return { context, files, worktree, ci, connection, openedAt: connection.clock.now() }
}
