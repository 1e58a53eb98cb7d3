import * as z from 'zod'
import type { Reference } from '../../contract/evidence.js'
import type { Pull } from '../../contract/pull.js'
import { sameRepository, sha } from '../../inputs/references.js'
import { Unavailable } from '../unavailable.js'
import { pageInfo, unlessNotFound, type GitHub } from './client.js'
import { readCurrentName } from './commits.js'

const PULL = `number url state isDraft mergeable changedFiles isCrossRepository author { login } headRepository { nameWithOwner }
  headRefName headRefOid headRef { target { oid } } baseRefName baseRefOid baseRef { target { oid } }
  labels(first: 100) { nodes { name } }
  potentialMergeCommit { oid tree { oid } parents(first: 2) { nodes { oid tree { oid } } }
    status { contexts { context } } checkSuites(first: 1) { totalCount } }`

// These need `contents`, and the pull request is usable without them.
const OPTIONAL = ['headRef', 'baseRef', 'potentialMergeCommit', 'headRepository', 'author', 'labels']

const STATES = { OPEN: 'open', CLOSED: 'closed', MERGED: 'merged' } as const
const state = z.enum(['OPEN', 'CLOSED', 'MERGED']).transform((name) => STATES[name])

const pull = z.lazy(() => {
  const ref = z.object({ target: z.object({ oid: sha }).nullable() }).nullable()
  const commit = z.object({ oid: sha, tree: z.object({ oid: sha }) })

  return z
    .object({
      number: z.int().positive(),
      url: z.string(),
      state,
      isDraft: z.boolean(),
      mergeable: z.string(),
      changedFiles: z.int().nonnegative(),
      isCrossRepository: z.boolean(),
      author: z.object({ login: z.string() }).nullable(),
      headRepository: z.object({ nameWithOwner: z.string() }).nullable(),
      labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }).nullish(),
      headRefName: z.string(),
      headRefOid: sha,
      headRef: ref,
      baseRefName: z.string(),
      baseRefOid: sha,
      baseRef: ref,
      potentialMergeCommit: commit
        .extend({
          parents: z.object({ nodes: z.array(commit) }),
          status: z.object({ contexts: z.array(z.unknown()) }).nullable(),
          checkSuites: z.object({ totalCount: z.int() }).nullable()
        })
        .nullable()
    })
    .transform((found): Pull => {
      const merge = found.potentialMergeCommit
      const [base, head] = merge?.parents.nodes ?? []
      return {
        number: found.number,
        url: found.url,
        state: found.state,
        draft: found.isDraft,
        mergeable:
          found.mergeable === 'MERGEABLE' ? 'yes' : found.mergeable === 'CONFLICTING' ? 'conflicts' : 'unknown',
        author: found.author?.login ?? null,
        headRepository: found.headRepository?.nameWithOwner ?? null,
        isFork: found.isCrossRepository,
        headBranch: found.headRefName,
        headSha: found.headRefOid,
        branchSha: found.headRef?.target?.oid,
        baseBranch: found.baseRefName,
        baseSha: found.baseRef?.target?.oid ?? found.baseRefOid,
        labels: found.labels?.nodes.map(({ name }) => name) ?? [],
        changedFiles: found.changedFiles,
        testMerge:
          merge && base && head?.oid === found.headRefOid
            ? {
                sha: merge.oid,
                changesBase: merge.tree.oid !== base.tree.oid,
                hasChecks: Boolean(merge.status?.contexts.length || merge.checkSuites?.totalCount)
              }
            : undefined
      }
    })
})

export function readPull(github: GitHub, number: number): Promise<Pull> {
  return github.current.get(`pull ${number}`, () =>
    github.ask({
      field: `pullRequest(number: $number) { ${PULL} }`,
      variables: { number: ['Int!', number] },
      schema: z.object({ pullRequest: pull }).transform(({ pullRequest }) => pullRequest),
      optional: OPTIONAL
    })
  )
}

const MOST_PAGES = 20
const page = z.lazy(() => z.object({ pullRequests: z.object({ pageInfo, nodes: z.array(pull) }) }))

/** The newest pull requests from one repository's branch. Forks' branches of that name may fill whole pages. */
export function readPullsFrom(github: GitHub, repository: string, branch: string): Promise<Pull[]> {
  return github.current.get(`pulls ${repository} ${branch}`, async () => {
    const forkName = sameRepository(repository, github.repository) ? undefined : readCurrentName(github, repository)
    let after: string | null = null
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const { pullRequests }: z.output<typeof page> = await github.ask({
        field: `pullRequests(headRefName: $branch, first: 50, after: $after, orderBy: { field: CREATED_AT, direction: DESC }) {
          pageInfo { hasNextPage endCursor } nodes { ${PULL} } }`,
        variables: { branch: ['String!', branch], after: ['String', after] },
        schema: page,
        optional: OPTIONAL
      })
      const fork = await forkName
      const own = pullRequests.nodes.filter(({ isFork, headRepository }) =>
        fork ? sameRepository(headRepository, fork) : !isFork
      )
      if (own.length || !pullRequests.pageInfo.hasNextPage) return own
      after = pullRequests.pageInfo.endCursor
    }
    throw new Unavailable(
      'limit',
      `more than 1000 pull requests come from forks' branches named ${branch}; set pr_number`
    )
  })
}

export type Item = Pick<Reference, 'state' | 'url' | 'is_pull_request'>

const item = z.lazy(() =>
  z.union([
    z
      .object({ url: z.string(), pullState: state })
      .transform(({ url, pullState }): Item => ({ url, state: pullState, is_pull_request: true })),
    z
      .object({ url: z.string(), issueState: state })
      .transform(({ url, issueState }): Item => ({ url, state: issueState, is_pull_request: false }))
  ])
)

export function readItem(github: GitHub, number: number): Promise<Item | undefined> {
  return github.current.get(`item ${number}`, () =>
    unlessNotFound(
      github.ask({
        field: `issueOrPullRequest(number: $number) {
          ... on Issue { url issueState: state } ... on PullRequest { url pullState: state } }`,
        variables: { number: ['Int!', number] },
        schema: z.object({ issueOrPullRequest: item }).transform(({ issueOrPullRequest }) => issueOrPullRequest)
      })
    )
  )
}
