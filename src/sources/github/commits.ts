import * as z from 'zod'
import type { Change, Commit } from '../../contract/change.js'
import { moment, sha } from '../../inputs/references.js'
import { unlessNotFound, type GitHub } from './client.js'

const MOST_COMPARED_FILES = 300

export function readBranchTip(
  github: GitHub,
  branch: string,
  repository = github.repository
): Promise<string | undefined> {
  const schema = z
    .object({ ref: z.object({ target: z.object({ oid: sha }) }).nullable() })
    .transform(({ ref }) => ref?.target.oid)
  return github.current.get(`tip ${repository} ${branch}`, () =>
    github.ask(
      {
        field: 'ref(qualifiedName: $ref) { target { oid } }',
        variables: { ref: ['String!', `refs/heads/${branch}`] },
        schema
      },
      repository
    )
  )
}

export function readDefaultBranch(github: GitHub): Promise<string | undefined> {
  const schema = z
    .object({ defaultBranchRef: z.object({ name: z.string() }).nullable() })
    .transform((found) => found.defaultBranchRef?.name)
  return github.lasting.get('default branch', () =>
    github.ask({ field: 'defaultBranchRef { name }', variables: {}, schema })
  )
}

export function resolveCommit(github: GitHub, id: string): Promise<string | undefined> {
  const schema = z
    .object({ object: z.object({ oid: sha.optional() }).nullable() })
    .transform(({ object }) => object?.oid)
  return github.lasting.get(`commit ${id}`, () =>
    github.ask({
      field: 'object(expression: $id) { ... on Commit { oid } }',
      variables: { id: ['String!', id] },
      schema
    })
  )
}

export interface Comparison {
  readonly mergeBase: string
  /** What the head changed since the merge base. */
  readonly changes: readonly Change[]
  readonly isComplete: boolean
  /** Up to 250 commits that only the head has. */
  readonly commits: readonly Commit[]
}

const comparison = z.lazy(() =>
  z
    .object({
      merge_base_commit: z.object({ sha }),
      commits: z.array(
        z.object({
          sha,
          parents: z.array(z.object({ sha })),
          commit: z.object({ committer: z.object({ date: moment }) })
        })
      ),
      files: z.array(
        z.object({
          filename: z.string(),
          previous_filename: z.string().optional(),
          status: z.string(),
          sha: z.string().nullable()
        })
      )
    })
    .transform(({ merge_base_commit, commits, files }): Comparison => ({
      mergeBase: merge_base_commit.sha,
      changes: files.flatMap((file): Change[] => [
        { path: file.filename, status: 'modified', content: file.status === 'removed' ? null : (file.sha ?? '') },
        ...(file.status === 'renamed' && file.previous_filename
          ? [{ path: file.previous_filename, status: 'deleted' as const, content: null }]
          : [])
      ]),
      isComplete: files.length < MOST_COMPARED_FILES,
      commits: commits.map((found) => ({
        sha: found.sha,
        parents: found.parents.map(({ sha }) => sha),
        author: '',
        committedAt: found.commit.committer.date
      }))
    }))
)

/** Undefined when GitHub lacks one of the commits. */
export function compare(github: GitHub, base: string, head: string): Promise<Comparison | undefined> {
  const path = `/compare/${base}...${head}`
  return github.lasting.get(path, () => unlessNotFound(github.get(path, 'contents', comparison)))
}
