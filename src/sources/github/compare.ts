import * as z from 'zod'
import type { Change, Commit } from '../../contract/change.js'
import type { Pull } from '../../contract/pull.js'
import { moment, OBJECT_ID, sha } from '../../inputs/references.js'
import { attempt, Unavailable } from '../unavailable.js'
import { BACKOFF_MS } from './api.js'
import { encodeBranch, type GitHub } from './client.js'
import { resolveCommit } from './commits.js'

const MOST_COMPARED_FILES = 300

export interface Comparison {
  readonly base?: string
  readonly mergeBase: string
  /** What the head changed since the merge base. A renamed file is listed once, under its new path. */
  readonly changes: readonly Change[]
  readonly isComplete: boolean
  /** The newest 250 of the commits that only the head has. */
  readonly commits: readonly Commit[]
  readonly hasAllCommits: boolean
}

const change = z.lazy(() =>
  z
    .object({
      filename: z.string(),
      previous_filename: z.string().optional(),
      status: z.string(),
      sha: z.string().nullable(),
      changes: z.int().optional(),
      patch: z.string().optional()
    })
    .transform(({ filename: path, status, ...file }): Change => {
      if (status === 'removed') return { path, status: 'deleted', content: null, patch: file.patch }
      const isRenamed = status === 'renamed'
      return {
        path,
        status: status === 'added' || status === 'copied' ? 'added' : 'modified',
        content: file.sha ?? '',
        previousPath: isRenamed ? file.previous_filename : undefined,
        // A plain rename and a binary file change no line.
        patch: file.patch ?? (file.changes === 0 ? '' : undefined)
      }
    })
)

const comparison = z.lazy(() =>
  z
    .object({
      base_commit: z.object({ sha }).optional(),
      merge_base_commit: z.object({ sha }),
      total_commits: z.int().default(0),
      commits: z.array(
        z.object({
          sha,
          parents: z.array(z.object({ sha })),
          commit: z.object({
            author: z.object({ name: z.string() }).nullish(),
            committer: z.object({ date: moment })
          })
        })
      ),
      files: z.array(change)
    })
    .transform(({ base_commit, merge_base_commit, total_commits, commits, files }): Comparison => ({
      base: base_commit?.sha,
      mergeBase: merge_base_commit.sha,
      changes: files,
      isComplete: files.length < MOST_COMPARED_FILES,
      hasAllCommits: commits.length >= total_commits,
      commits: commits.map((found) => ({
        sha: found.sha,
        parents: found.parents.map(({ sha }) => sha),
        author: found.commit.author?.name ?? 'an unknown author',
        committedAt: found.commit.committer.date
      }))
    }))
)

/** For a moment after a push, GitHub may have both commits and still answer 404. */
async function request(github: GitHub, base: string, head: string): Promise<Comparison | undefined> {
  for (let tries = 0; ; tries++) {
    const answer = await attempt(github.get(`/compare/${encodeBranch(base)}...${head}`, 'contents', comparison))
    if (!(answer instanceof Unavailable)) return answer
    if (answer.why.subkind === 'unprocessable')
      throw new Unavailable('history', `the change is too large for GitHub to compare (${answer.message})`)
    if (answer.why.kind !== 'not_found') throw answer
    const backoffMs = BACKOFF_MS[tries]
    if (backoffMs === undefined || answer.why.subkind === 'no_common_ancestor') return undefined
    if (!(await hasBoth(github, base, head))) return undefined
    await github.api.sleep(backoffMs)
  }
}

export async function hasBoth(github: GitHub, base: string, head: string): Promise<boolean> {
  const ids = [base, head].filter((name) => OBJECT_ID.test(name))
  return (await Promise.all(ids.map((id) => resolveCommit(github, id)))).every(Boolean)
}

const NO_ANSWER = new Unavailable('not_found', 'GitHub cannot compare the commits')

/** An answer holds for the whole run, and the lack of one for this reading only. */
async function remembered(github: GitHub, key: string, base: string, head: string): Promise<Comparison | undefined> {
  const read = async (): Promise<Comparison> => (await request(github, base, head)) ?? Promise.reject(NO_ANSWER)
  const answer = await attempt(github.lasting.get(key, read))
  if (!(answer instanceof Unavailable)) return answer
  if (answer === NO_ANSWER) return undefined
  throw answer
}

/** By name, it can be asked before the branch's tip is known. */
export function compareWithBranch(github: GitHub, branch: string, head: string): Promise<Comparison | undefined> {
  void github.lasting.get(`branch compared with ${head}`, () => Promise.resolve(branch))
  return remembered(github, `compare ${branch} ${head}`, branch, head)
}

/** Undefined when GitHub lacks one of the commits, or they share no history. */
export async function compare(github: GitHub, base: string, head: string): Promise<Comparison | undefined> {
  const branch = await github.lasting.peek<string>(`branch compared with ${head}`)
  const known = branch && (await attempt(compareWithBranch(github, branch, head)))
  if (known && !(known instanceof Unavailable) && known.base === base) return known
  return remembered(github, `compare ${base} ${head}`, base, head)
}

/** Up to 3,000 files, where a comparison lists 300. */
export function readPullChanges(github: GitHub, { number, headSha }: Pull): Promise<Change[]> {
  return github.lasting.get(`files ${number} ${headSha}`, () =>
    github.list(`/pulls/${number}/files`, 'pull-requests', z.array(change))
  )
}
