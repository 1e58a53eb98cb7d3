import * as z from 'zod'
import { moment, sameRepository } from '../../inputs/references.js'
import { pageInfo, type GitHub } from './client.js'

const MOST_PAGES = 10

/** Goes through the open pull requests, newest first by `order`, until `choose` has an answer. Null gives up. */
async function searchOpen<T>(
  github: GitHub,
  query: { readonly order: string; readonly size: number; readonly fields: string; readonly node: z.ZodType<T> },
  choose: (pulls: T[]) => number[] | null | undefined
): Promise<number[]> {
  const schema = z.object({ pullRequests: z.object({ pageInfo, nodes: z.array(query.node) }) })
  let after: string | null = null
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const { pullRequests }: z.output<typeof schema> = await github.ask({
      field: `pullRequests(states: [OPEN], first: ${query.size}, after: $after, orderBy: { field: ${query.order}, direction: DESC }) {
        pageInfo { hasNextPage endCursor } nodes { ${query.fields} } }`,
      variables: { after: ['String', after] },
      schema,
      optional: ['closingIssuesReferences']
    })
    const chosen = choose(pullRequests.nodes)
    if (chosen !== undefined || !pullRequests.pageInfo.hasNextPage) return chosen ?? []
    after = pullRequests.pageInfo.endCursor
  }
  return []
}

/** The numbers of the open pull requests whose head, or test merge, is this commit. */
export function findPullsAt(github: GitHub, sha: string, mayBeForks = true): Promise<number[]> {
  const node = z.object({
    number: z.int(),
    headRefOid: z.string(),
    potentialMergeCommit: z.object({ oid: z.string() }).nullish()
  })
  const atHead = (pulls: z.output<typeof node>[]): number[] | undefined => {
    const numbers = pulls
      .filter((pull) => [pull.headRefOid, pull.potentialMergeCommit?.oid].includes(sha))
      .map(({ number }) => number)
    return numbers.length ? numbers : undefined
  }
  return github.lasting.get(`pulls at ${sha} ${mayBeForks}`, async () => {
    const { object } = await github.ask({
      field: `object(oid: $sha) { ... on Commit { associatedPullRequests(first: 20) { nodes { number headRefOid state } } } }`,
      variables: { sha: ['GitObjectID!', sha] },
      schema: z.object({
        object: z
          .object({ associatedPullRequests: z.object({ nodes: z.array(node.extend({ state: z.string() })) }) })
          .nullable()
      })
    })
    const associated = object?.associatedPullRequests.nodes ?? []
    if (associated.length || !mayBeForks) return atHead(associated.filter(({ state }) => state === 'OPEN')) ?? []
    // GitHub associates no pull request with a fork's commit, or with a test merge.
    return searchOpen(
      github,
      { order: 'UPDATED_AT', size: 100, fields: 'number headRefOid potentialMergeCommit { oid }', node },
      atHead
    )
  })
}

/** The newest open pull request that closes the issue, and was opened since then from the repository itself. */
export function findPullThatCloses(github: GitHub, issue: number, since: number): Promise<number | undefined> {
  const closed = z.object({ number: z.int(), repository: z.object({ nameWithOwner: z.string() }) }).nullable()
  const node = z.object({
    number: z.int(),
    createdAt: moment,
    isCrossRepository: z.boolean(),
    closingIssuesReferences: z.object({ nodes: z.array(closed) }).nullable()
  })
  const fields = `number createdAt isCrossRepository
    closingIssuesReferences(first: 20) { nodes { number repository { nameWithOwner } } }`
  const closesIt = ({ closingIssuesReferences: issues }: z.output<typeof node>): boolean =>
    issues?.nodes.some(
      (one) => one?.number === issue && sameRepository(one.repository.nameWithOwner, github.repository)
    ) ?? false
  return github.current.get(`closing ${issue}`, async () => {
    const [number] = await searchOpen(github, { order: 'CREATED_AT', size: 25, fields, node }, (pulls) => {
      const recent = pulls.filter(({ createdAt }) => createdAt >= since)
      const found = recent.find((pull) => !pull.isCrossRepository && closesIt(pull))
      return found ? [found.number] : recent.length ? undefined : null
    })
    return number
  })
}
