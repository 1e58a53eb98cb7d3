import { readFileSync } from 'node:fs'
import { buildClientSchema, graphql, GraphQLInt, type IntrospectionQuery } from 'graphql'
import { progress, resultOf, SLUG, WEB, type GitHubState, type Pull, type Suite } from './github-state.js'
import { YESTERDAY } from './repository.js'

// GitHub's ids have outgrown the Int that its schema gives them.
GraphQLInt.serialize = (value) => value as number
// As a file, since the package's own module builds the schema once more.
const published = JSON.parse(readFileSync('node_modules/@octokit/graphql-schema/schema.json', 'utf8'))
const schema = buildClientSchema(published as IntrospectionQuery, { assumeValid: true })

const LONGEST_TEXT = 512_000

type Page = { first: number; after?: string }

class Refusal extends Error {
  readonly type: string

  constructor(type: string, message = 'Resource not accessible by integration') {
    super(message)
    this.type = type
  }
}

function connection<T>(items: T[], { first, after }: Page, toNode: (item: T) => unknown): object {
  if (first > 100) throw new Refusal('EXCESSIVE_PAGINATION')
  const end = Number(after ?? 0) + first
  const pageInfo = { hasNextPage: end < items.length, endCursor: String(end) }
  return { totalCount: items.length, pageInfo, nodes: items.slice(end - first, end).map(toNode) }
}

function upper(result: string): object {
  const { status, conclusion } = progress(result)
  return { status: status.toUpperCase(), conclusion: conclusion?.toUpperCase() }
}

function roots(state: GitHubState): object {
  const needs =
    <A, T>(permission: string, read: (args: A) => T) =>
    (args: A): T => {
      if (state.denied.includes(permission)) throw new Refusal('FORBIDDEN')
      return read(args)
    }
  const suiteNode = (suite: Suite): object => ({
    __typename: 'CheckSuite',
    id: String(suite.id),
    databaseId: suite.id,
    createdAt: new Date(suite.createdAt).toISOString(),
    ...upper(resultOf(suite)),
    branch: suite.branch && { name: suite.branch },
    app: suite.isPrivateApp ? new Refusal('FORBIDDEN') : { databaseId: suite.app },
    workflowRun:
      suite.workflow &&
      needs('actions', () => ({
        databaseId: suite.id,
        event: suite.event,
        url: `${WEB}/actions/runs/${suite.id}`,
        workflow: {
          databaseId: 1,
          name: suite.workflow,
          resourcePath: `/${SLUG}/actions/workflows/${suite.path ?? `${suite.workflow}.yml`}`
        }
      })),
    checkRuns: (page: Page) =>
      connection(suite.jobs, page, ({ id, name, result, startedAt = suite.createdAt }) => ({
        databaseId: id,
        startedAt: new Date(startedAt).toISOString(),
        name,
        detailsUrl: `${WEB}/runs/${id}`,
        ...upper(result)
      }))
  })
  const idsOf = (sha: string): string[] => state.fact('log', '-1', '--format=%T %P', sha)?.split(' ') ?? []
  const commitNode = (sha: string | undefined): object | undefined =>
    sha === undefined
      ? undefined
      : {
          __typename: 'Commit',
          oid: sha,
          tree: () => ({ oid: idsOf(sha)[0] }),
          parents: (page: Page) => connection(idsOf(sha).slice(1), page, commitNode),
          associatedPullRequests: needs('pull-requests', (page: Page) =>
            connection(
              state.pulls.filter(({ from, head }) => from === SLUG && head === sha),
              page,
              pullNode
            )
          ),
          checkSuites: needs('checks', (page: Page) =>
            connection(
              state.suites.filter((suite) => suite.sha === sha),
              page,
              suiteNode
            )
          ),
          status: needs('statuses', () => {
            const contexts = state.statuses
              .filter((status) => status.sha === sha)
              .map((status) => ({
                context: status.context,
                state: status.state.toUpperCase(),
                createdAt: new Date(status.createdAt).toISOString(),
                creator: { __typename: 'Bot', login: status.creator }
              }))
            return contexts.length ? { contexts } : null
          })
        }
  const blobNode = (oid: string): object => {
    const text = state.blob(oid).toString()
    const isTruncated = text.length > LONGEST_TEXT
    const shown = text.includes('\0') ? null : text.slice(0, LONGEST_TEXT)
    return { __typename: 'Blob', oid, byteSize: state.blob(oid).length, isTruncated, text: shown }
  }
  const objectNode = (name: string): object | undefined => {
    const [revision = '', path] = name.split(/:(.*)/s)
    const { oid, type } =
      path === undefined
        ? { oid: name, type: state.fact('cat-file', '-t', name) }
        : (state.objectAt(state.resolve(revision) ?? '', path) ?? {})
    if (path !== undefined && type === 'commit') return { __typename: 'Commit', oid }
    if (!oid || type !== 'tree') return oid && type === 'blob' ? blobNode(oid) : commitNode(state.resolve(name))
    return {
      __typename: 'Tree',
      entries: state
        .entries(oid)
        .map((entry) => ({ ...entry, mode: parseInt(entry.mode, 8), object: () => blobNode(entry.oid) }))
    }
  }
  const refNode = (name: string): (() => object | undefined) =>
    needs<void, object | undefined>('contents', () => {
      const target = commitNode(state.resolve(name))
      return target && { name, target }
    })
  const pullNode = (pull: Pull): object => ({
    __typename: 'PullRequest',
    number: pull.number,
    url: `${WEB}/pull/${pull.number}`,
    state: pull.state.toUpperCase(),
    isDraft: false,
    isCrossRepository: pull.from !== SLUG,
    createdAt: pull.openedAt ?? YESTERDAY,
    closingIssuesReferences: (page: Page) =>
      connection(pull.closes ? [pull.closes] : [], page, (number) => ({ number, repository: { nameWithOwner: SLUG } })),
    labels: (page: Page) => connection(pull.labels ?? [], page, (name) => ({ name })),
    timelineItems: () => ({
      nodes: (pull.labels ?? []).map((name) => ({
        __typename: 'LabeledEvent',
        createdAt: pull.labelled?.at ?? new Date().toISOString(),
        label: { name },
        actor: { __typename: pull.labelled?.by ?? 'User' }
      }))
    }),
    commits: () => ({
      nodes: (state.fact('rev-list', '--reverse', `${state.resolve(pull.base)}..${pull.head}`) ?? '')
        .split('\n')
        .map((sha) => ({ commit: commitNode(sha) }))
    }),
    mergeable: pull.mergeable,
    changedFiles: () => state.pullFiles(pull).length,
    author: { __typename: 'User', login: pull.author },
    headRepository: { nameWithOwner: pull.from },
    headRefName: pull.branch,
    headRefOid: pull.head,
    headRef: pull.from === SLUG ? refNode(pull.branch) : null,
    baseRefName: pull.base,
    baseRefOid: () => state.resolve(pull.base),
    baseRef: refNode(pull.base),
    potentialMergeCommit: needs('contents', () => commitNode(state.testMerge(pull)))
  })
  const item = ({ number }: { number: number }): object => {
    const [pull, issue] = [state.pulls.find((known) => known.number === number), state.issues[number]]
    if (pull) return pullNode(pull)
    if (issue) return { __typename: 'Issue', url: `${WEB}/issues/${number}`, state: issue.toUpperCase() }
    throw new Refusal('NOT_FOUND', `Could not resolve to a node with the number of ${number}.`)
  }
  const repository = {
    nameWithOwner: SLUG,
    defaultBranchRef: refNode('main'),
    ref: ({ qualifiedName }: { qualifiedName: string }) => refNode(qualifiedName)(),
    object: needs('contents', ({ oid, expression }: { oid?: string; expression: string }) =>
      objectNode(oid ?? expression)
    ),
    pullRequest: needs('pull-requests', item),
    pullRequests: needs('pull-requests', (args: Page & { headRefName?: string }) =>
      connection(
        state.pulls
          .filter((pull) => (args.headRefName ? pull.branch === args.headRefName : pull.state === 'open'))
          .reverse(),
        args,
        pullNode
      )
    ),
    issueOrPullRequest: needs('issues', item)
  }
  return {
    repository: ({ owner, name }: { owner: string; name: string }) =>
      [SLUG, state.formerName].includes(`${owner}/${name}`)
        ? repository
        : new Refusal('NOT_FOUND', 'Could not resolve to a Repository.'),
    node: ({ id }: { id: string }) => state.suites.filter((suite) => String(suite.id) === id).map(suiteNode)[0]
  }
}

/** Runs a query against GitHub's published schema. One that does not validate throws, and fails its test. */
export async function answerGraphql(state: GitHubState, body: string): Promise<object> {
  const { query, variables } = JSON.parse(body) as { query: string; variables: Record<string, unknown> }
  const { data, errors } = await graphql({ schema, source: query, variableValues: variables, rootValue: roots(state) })
  const unexpected = errors?.find(({ originalError }) => !(originalError instanceof Refusal))
  if (unexpected ?? !query.startsWith('query')) throw new Error(`${unexpected?.message} in ${query}`)
  return {
    data,
    errors: errors?.map(({ message, path, originalError }) => ({
      message,
      path,
      type: (originalError as Refusal).type
    }))
  }
}
