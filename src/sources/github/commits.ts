import * as z from 'zod'
import { sha } from '../../inputs/references.js'
import { attempt } from '../unavailable.js'
import type { GitHub } from './client.js'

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
  return github.current.get(`commit ${id}`, () =>
    github.ask({
      field: 'object(expression: $id) { ... on Commit { oid } }',
      variables: { id: ['String!', id] },
      schema
    })
  )
}

export function readTreeId(github: GitHub, commit: string): Promise<string | undefined> {
  const schema = z
    .object({ object: z.object({ tree: z.object({ oid: sha }) }).nullable() })
    .transform(({ object }) => object?.tree.oid)
  return github.lasting.get(`tree ${commit}`, () =>
    github.ask({
      field: 'object(oid: $id) { ... on Commit { tree { oid } } }',
      variables: { id: ['GitObjectID!', commit] },
      schema
    })
  )
}

/** GitHub answers to a repository's former names too. One that cannot be read keeps the name that was given. */
export function readCurrentName(github: GitHub, repository: string): Promise<string> {
  const schema = z.object({ nameWithOwner: z.string() }).transform(({ nameWithOwner }) => nameWithOwner)
  return github.lasting.get(`name ${repository}`, async () => {
    const name = await attempt(github.ask({ field: 'nameWithOwner', variables: {}, schema }, repository))
    return typeof name === 'string' ? name : repository
  })
}
