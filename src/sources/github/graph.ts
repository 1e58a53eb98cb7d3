import * as z from 'zod'
import { Unavailable } from '../unavailable.js'
import type { Api } from './api.js'
import { missingPermission, RateLimited, unexpectedReply } from './replies.js'

/** One root field. The questions asked in the same tick travel as one request. */
export interface Question<T> {
  readonly field: string
  readonly variables: Readonly<Record<string, readonly [type: string, value: unknown]>>
  readonly schema: z.ZodType<T>
  /** Fields that may be refused: the answer is usable without them. */
  readonly optional?: readonly string[]
}

const MOST_PER_REQUEST = 20

const graphError = z.object({
  type: z.string().nullish(),
  message: z.string(),
  path: z.array(z.union([z.string(), z.number()])).nullish(),
  extensions: z.object({ code: z.string().optional() }).nullish()
})
type GraphError = z.output<typeof graphError>

const fields = z.record(z.string(), z.unknown())
const partialReply = z.object({ data: fields.nullish(), errors: z.array(graphError), headers: fields })

/** The permission that each field needs. The innermost one on an error's path is the missing one. */
const PERMISSIONS = new Map([
  ['pullRequest', 'pull-requests'],
  ['pullRequests', 'pull-requests'],
  ['issueOrPullRequest', 'issues'],
  ['checkSuites', 'checks'],
  ['checkRuns', 'checks'],
  ['workflowRun', 'actions'],
  ['status', 'statuses']
])

function permissionAt({ path }: GraphError): string {
  return (path ?? []).flatMap((step) => PERMISSIONS.get(String(step)) ?? []).at(-1) ?? 'contents'
}

const isForbidden = ({ type }: GraphError): boolean => type === 'FORBIDDEN' || type === 'INSUFFICIENT_SCOPES'

/** Returns what asking again cannot change, and throws what it can. */
function refusal(errors: readonly GraphError[]): Unavailable | undefined {
  const [first] = errors
  if (!first) return undefined
  const denied = errors.filter((error) => isForbidden(error) && /not accessible by|scopes/i.test(error.message))
  if (denied.length) return missingPermission(denied.map(permissionAt))
  if (first.type === 'NOT_FOUND') return new Unavailable('not_found', first.message)
  if (isForbidden(first) || first.extensions?.code) return new Unavailable('refused', first.message)
  throw new Unavailable('transient', `the API reported: ${first.message}`)
}

function answerTo(question: Question<unknown>, alias: string, data: unknown, errors: readonly GraphError[]): unknown {
  const isOptional = (error: GraphError): boolean =>
    isForbidden(error) && Boolean(error.path?.some((step) => question.optional?.includes(String(step))))
  const refused = refusal(errors.filter((error) => (error.path?.[0] ?? alias) === alias && !isOptional(error)))
  if (refused) return refused
  const answer = question.schema.safeParse(fields.safeParse(data).data?.[alias])
  if (answer.error) throw unexpectedReply()
  return answer.data
}

function compose(questions: readonly Question<unknown>[]): { query: string; variables: Record<string, unknown> } {
  const variables = questions.flatMap((question, index) =>
    Object.entries(question.variables).map(([name, [type, value]]) => ({ name: `${name}${index}`, type, value }))
  )
  const selections = questions.map(
    ({ field }, index) => `q${index}: ${field.replace(/\$\w+/g, (name) => name + index)}`
  )
  return {
    query: `query ProofOfDone(${variables.map(({ name, type }) => `$${name}: ${type}`).join(', ')}) {\n${selections.join('\n')}\n}`,
    variables: Object.fromEntries(variables.map(({ name, value }) => [name, value]))
  }
}

interface Waiting {
  readonly question: Question<unknown>
  readonly resolve: (answer: unknown) => void
  readonly reject: (error: unknown) => void
}

export class Graph {
  readonly #api: Api
  readonly #waiting: Waiting[] = []

  constructor(api: Api) {
    this.#api = api
  }

  ask<T>(question: Question<T>): Promise<T> {
    if (!this.#waiting.length) setImmediate(() => void this.#flush())
    return new Promise<unknown>((resolve, reject) => this.#waiting.push({ question, resolve, reject })) as Promise<T>
  }

  async #flush(): Promise<void> {
    const all = this.#waiting.splice(0)
    while (all.length) {
      const batch = all.splice(0, MOST_PER_REQUEST)
      try {
        const answers = await this.#send(batch.map(({ question }) => question))
        batch.forEach(({ resolve, reject }, index) =>
          (answers[index] instanceof Unavailable ? reject : resolve)(answers[index])
        )
      } catch (error) {
        for (const { reject } of batch) reject(error)
      }
    }
  }

  #send(questions: readonly Question<unknown>[]): Promise<unknown[]> {
    const { query, variables } = compose(questions)
    return this.#api.retried({
      quota: 'graphql',
      permission: 'contents',
      send: async (octokit, signal) => {
        // Octokit throws on any GraphQL error, and leaves the usable data on what it throws.
        const { data, errors, headers } = await octokit
          .graphql<unknown>(query, { ...variables, request: { signal } })
          .then(
            (whole) => ({ data: whole, errors: [], headers: {} }),
            (error: unknown) => {
              const partial = partialReply.safeParse(error).data
              if (!partial) throw error
              return partial
            }
          )
        if (errors.some(({ type, message }) => type?.startsWith('RATE_LIMIT') || /rate limit/i.test(message)))
          throw new RateLimited(headers, this.#api.now())
        return questions.map((question, index) => answerTo(question, `q${index}`, data, errors))
      }
    })
  }
}
