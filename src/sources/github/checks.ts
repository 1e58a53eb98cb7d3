import * as z from 'zod'
import { moment } from '../../inputs/references.js'
import { Unavailable } from '../unavailable.js'
import { pageInfo, type GitHub } from './client.js'

const MOST_SUITES = 2000
const MOST_CHECKS = 50_000
const MOST_TRIES = 3

export interface Progressing {
  readonly isDone: boolean
  /** In lower case: the conclusion once done, else the status. */
  readonly result: string
}

export interface CheckRun extends Progressing {
  readonly id: number
  readonly name: string
  readonly url: string | null
  readonly startedAt?: number
}

export interface WorkflowRun {
  readonly id: number
  readonly event: string
  readonly url: string
  readonly workflowId: number | null
  readonly workflowName: string
  readonly workflowPath: string
  /** Its name in this repository's folder. An organisation's required workflow has none. */
  readonly file?: string
}

export interface Suite extends Progressing {
  readonly id: number
  readonly createdAt: number
  /** Null for a private app. */
  readonly appId: number | null
  readonly run?: WorkflowRun
  readonly jobs: readonly CheckRun[]
}

export interface Status extends Progressing {
  readonly name: string
  readonly url: string | null
  readonly createdAt: number
  readonly isFromActions: boolean
}

/** Everything that has reported on one commit. */
export interface CommitChecks {
  readonly repository: string
  readonly sha: string
  readonly suites: readonly Suite[]
  readonly statuses: readonly Status[]
}

export const progressFields = {
  status: z
    .string()
    .nullable()
    .transform((status) => status ?? 'queued'),
  conclusion: z.string().nullable()
}

export function progressOf({ status, conclusion }: { status: string; conclusion: string | null }): Progressing {
  const isDone = status.toLowerCase() === 'completed'
  return { isDone, result: (isDone ? (conclusion ?? 'no conclusion') : status).toLowerCase() }
}

const JOBS =
  'totalCount pageInfo { hasNextPage endCursor } nodes { databaseId name status conclusion detailsUrl startedAt }'
const job = z
  .object({
    databaseId: z.number(),
    name: z.string(),
    detailsUrl: z.string().nullable(),
    startedAt: moment.nullish(),
    ...progressFields
  })
  .transform((found): CheckRun => ({
    id: found.databaseId,
    name: found.name,
    url: found.detailsUrl,
    startedAt: found.startedAt ?? undefined,
    ...progressOf(found)
  }))
const jobs = z.object({ totalCount: z.int(), pageInfo, nodes: z.array(job) })

const workflowRun = z
  .object({
    databaseId: z.number(),
    event: z.string(),
    url: z.string(),
    workflow: z.object({ databaseId: z.number().nullable(), name: z.string(), resourcePath: z.string() })
  })
  .transform(({ databaseId, event, url, workflow }): WorkflowRun => ({
    id: databaseId,
    event,
    url,
    workflowId: workflow.databaseId,
    workflowName: workflow.name,
    workflowPath: workflow.resourcePath,
    file: /\/actions\/workflows\/([^/]+)$/.exec(workflow.resourcePath)?.[1]
  }))

const suite = z.object({
  id: z.string(),
  databaseId: z.number(),
  createdAt: moment,
  ...progressFields,
  app: z.object({ databaseId: z.number().nullable() }).nullable(),
  workflowRun: workflowRun.nullable(),
  checkRuns: jobs
})

const status = z
  .object({
    context: z.string(),
    state: z.string(),
    targetUrl: z.string().nullable(),
    createdAt: moment,
    creator: z.object({ login: z.string() }).nullish()
  })
  .transform((found): Status => ({
    name: found.context,
    url: found.targetUrl,
    createdAt: found.createdAt,
    isDone: ['SUCCESS', 'FAILURE', 'ERROR'].includes(found.state),
    result: found.state.toLowerCase(),
    isFromActions: found.creator?.login.startsWith('github-actions') ?? false
  }))

const commitPage = z.object({
  object: z
    .object({
      status: z.object({ contexts: z.array(status) }).nullable(),
      checkSuites: z.object({ totalCount: z.int(), pageInfo, nodes: z.array(suite) })
    })
    .nullable()
})

// Suites, not the status rollup: the rollup keeps replaced runs and omits runs with no jobs.
const COMMIT = `object(oid: $sha) { ... on Commit {
  status { contexts { context state targetUrl createdAt creator { login } } }
  checkSuites(first: 50, after: $after) { totalCount pageInfo { hasNextPage endCursor } nodes {
    id databaseId status conclusion createdAt app { databaseId }
    workflowRun { databaseId event url workflow { databaseId name resourcePath } }
    checkRuns(first: 100, filterBy: { checkType: LATEST }) { ${JOBS} } } } } }`

const tooMany = (what: string): Unavailable =>
  new Unavailable('limit', `the commit has more than ${what}, which is the gate's limit`)

/** Pages are read one after another. If an item comes or goes in between, another may be passed over. */
function isWhole(items: readonly { databaseId: number }[] | readonly CheckRun[], counts: readonly number[]): boolean {
  const ids = new Set(items.map((item) => ('databaseId' in item ? item.databaseId : item.id)))
  return counts.every((count) => count === ids.size && count === items.length)
}

async function withAllJobs(github: GitHub, found: z.output<typeof suite>): Promise<Suite | undefined> {
  const [all, counts] = [[...found.checkRuns.nodes], [found.checkRuns.totalCount]]
  for (let page = found.checkRuns; page.pageInfo.hasNextPage; all.push(...page.nodes)) {
    if (all.length > MOST_CHECKS) throw tooMany(`${MOST_CHECKS} checks`)
    if (!page.nodes.length) return undefined
    page = await github.graph.ask({
      field: `node(id: $suite) { ... on CheckSuite { checkRuns(first: 100, after: $after, filterBy: { checkType: LATEST }) { ${JOBS} } } }`,
      variables: { suite: ['ID!', found.id], after: ['String', page.pageInfo.endCursor] },
      schema: z.object({ checkRuns: jobs }).transform(({ checkRuns }) => checkRuns)
    })
    counts.push(page.totalCount)
  }
  if (!isWhole(all, counts)) return undefined
  const { databaseId: id, createdAt, app, workflowRun: run } = found
  return { id, createdAt, appId: app?.databaseId ?? null, run: run ?? undefined, jobs: all, ...progressOf(found) }
}

/** Undefined when a list disagrees with its own count. */
async function trySnapshot(github: GitHub, sha: string, repository: string): Promise<CommitChecks | undefined> {
  const found: z.output<typeof suite>[] = []
  const counts: number[] = []
  let after: string | null = null
  for (;;) {
    const reply: z.output<typeof commitPage> = await github.ask(
      {
        field: COMMIT,
        variables: { sha: ['GitObjectID!', sha], after: ['String', after] },
        schema: commitPage,
        optional: ['app', 'creator']
      },
      repository
    )
    const { object } = reply
    if (!object) throw new Unavailable('not_found', `GitHub does not have commit ${sha.slice(0, 7)}`)
    const { totalCount, pageInfo: page, nodes } = object.checkSuites
    found.push(...nodes)
    counts.push(totalCount)
    if (Math.max(totalCount, found.length) > MOST_SUITES) throw tooMany(`${MOST_SUITES} check suites`)
    if (found.reduce((total, { checkRuns }) => total + checkRuns.totalCount, 0) > MOST_CHECKS)
      throw tooMany(`${MOST_CHECKS} checks`)
    after = page.endCursor
    if (page.hasNextPage && nodes.length) continue
    if (page.hasNextPage || !isWhole(found, counts)) return undefined
    const suites = await Promise.all(found.map((one) => withAllJobs(github, one)))
    const statuses = object.status?.contexts ?? []
    return suites.every((one) => one !== undefined) ? { repository, sha, suites, statuses } : undefined
  }
}

export function readSnapshot(github: GitHub, sha: string, repository = github.repository): Promise<CommitChecks> {
  return github.current.get(`checks ${repository} ${sha}`, async () => {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const snapshot = await trySnapshot(github, sha, repository)
      if (snapshot) return snapshot
    }
    throw new Unavailable('transient', 'the list of checks disagrees with its own count')
  })
}

/** GraphQL hides a private app, and REST names it. */
export function readAppId(github: GitHub, suiteId: number): Promise<number | null> {
  const schema = z
    .object({ check_runs: z.array(z.object({ app: z.object({ id: z.number() }).nullable() })) })
    .transform(({ check_runs }) => check_runs[0]?.app?.id ?? null)
  return github.lasting.get(`app ${suiteId}`, () =>
    github.get(`/check-suites/${suiteId}/check-runs?per_page=1`, 'checks', schema)
  )
}
