import * as z from 'zod'
import { moment, sha } from '../../inputs/references.js'
import { GitHub } from './client.js'

/** When a pull request got its labels, and when GitHub first saw each of its commits. */
export interface LabelHistory {
  readonly openedAt: number
  /** Oldest first. */
  readonly additions: readonly { readonly name: string; readonly at: number; readonly isByPerson: boolean }[]
  /** Oldest first. A commit's own date can be forged, and that of a check suite cannot. */
  readonly commits: readonly { readonly sha: string; readonly suites: readonly { at: number; branch?: string }[] }[]
}

const FIELD = `pullRequest(number: $number) { createdAt
  timelineItems(last: 100, itemTypes: [LABELED_EVENT]) {
    nodes { ... on LabeledEvent { createdAt label { name } actor { __typename } } } }
  commits(last: 100) { nodes { commit { oid checkSuites(first: 50) { nodes { createdAt branch { name } } } } } } }`

const nodesOf = <T extends z.ZodType>(node: T): z.ZodType<z.output<T>[]> =>
  z.object({ nodes: z.array(node) }).transform(({ nodes }) => nodes)

const history = z.lazy(() => {
  const named = z.object({ name: z.string() })
  const addition = z
    .object({ createdAt: moment, label: named, actor: z.object({ __typename: z.string() }).nullable() })
    .transform(({ createdAt, label, actor }) => ({
      name: label.name,
      at: createdAt,
      isByPerson: /User/.test(actor?.__typename ?? '')
    }))
  const suite = z
    .object({ createdAt: moment, branch: named.nullable() })
    .transform(({ createdAt, branch }) => ({ at: createdAt, branch: branch?.name }))
  const commit = z
    .object({ commit: z.object({ oid: sha, checkSuites: nodesOf(suite) }) })
    .transform(({ commit }) => ({ sha: commit.oid, suites: commit.checkSuites }))
  return z
    .object({
      pullRequest: z.object({ createdAt: moment, timelineItems: nodesOf(addition), commits: nodesOf(commit) })
    })
    .transform(({ pullRequest: { createdAt, timelineItems, commits } }): LabelHistory => ({
      openedAt: createdAt,
      additions: timelineItems,
      commits
    }))
})

export function readLabelHistory(github: GitHub, number: number): Promise<LabelHistory> {
  return github.current.get(`labels ${number}`, () =>
    github.ask({ field: FIELD, variables: { number: ['Int!', number] }, schema: history })
  )
}
