import * as z from 'zod'
import type { Change, DatedCommit } from '../../contract/change.js'
import { moment, sha } from '../../inputs/references.js'
import { unlessNotFound, type Hub } from './hub.js'

const MOST_COMPARED_FILES = 300

export function readBranchTip(hub: Hub, branch: string, repository = hub.repository): Promise<string | undefined> {
  const schema = z
    .object({ ref: z.object({ target: z.object({ oid: sha }) }).nullable() })
    .transform(({ ref }) => ref?.target.oid)
  return hub.current.get(`tip ${repository} ${branch}`, () =>
    hub.ask(
      {
        field: 'ref(qualifiedName: $ref) { target { oid } }',
        variables: { ref: ['String!', `refs/heads/${branch}`] },
        schema
      },
      repository
    )
  )
}

export function readDefaultBranch(hub: Hub): Promise<string | undefined> {
  const schema = z
    .object({ defaultBranchRef: z.object({ name: z.string() }).nullable() })
    .transform((found) => found.defaultBranchRef?.name)
  return hub.lasting.get('default branch', () => hub.ask({ field: 'defaultBranchRef { name }', variables: {}, schema }))
}

export function resolveCommit(hub: Hub, id: string): Promise<string | undefined> {
  const schema = z
    .object({ object: z.object({ oid: sha.optional() }).nullable() })
    .transform(({ object }) => object?.oid)
  return hub.lasting.get(`commit ${id}`, () =>
    hub.ask({ field: 'object(expression: $id) { ... on Commit { oid } }', variables: { id: ['String!', id] }, schema })
  )
}

export interface Comparison {
  readonly mergeBase: string
  /** What the head changed since the merge base. */
  readonly changes: readonly Change[]
  readonly isComplete: boolean
  /** Up to 250 commits that only the head has. */
  readonly commits: readonly DatedCommit[]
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
      changes: files.flatMap((file) => [
        { path: file.filename, content: file.status === 'removed' ? null : (file.sha ?? '') },
        ...(file.status === 'renamed' && file.previous_filename
          ? [{ path: file.previous_filename, content: null }]
          : [])
      ]),
      isComplete: files.length < MOST_COMPARED_FILES,
      commits: commits.map((found) => ({
        sha: found.sha,
        firstParent: found.parents[0]?.sha,
        committedAt: found.commit.committer.date
      }))
    }))
)

/** Undefined when GitHub lacks one of the commits. */
export function compare(hub: Hub, base: string, head: string): Promise<Comparison | undefined> {
  const path = `/compare/${base}...${head}`
  return hub.lasting.get(path, () => unlessNotFound(hub.get(path, 'contents', comparison)))
}
