import * as z from 'zod'
import type { Environment } from './table.js'

const optional = <T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> =>
  schema.optional().catch(undefined)
const word = optional(z.string().min(1))
const id = optional(z.coerce.number().int().positive())

const variables = z.object({
  GITHUB_API_URL: word,
  GITHUB_SERVER_URL: word,
  GITHUB_REPOSITORY: optional(z.string().regex(/^[\w.-]+\/[\w.-]+$/)),
  GITHUB_RUN_ID: id,
  GITHUB_RUN_ATTEMPT: id,
  GITHUB_WORKFLOW: word,
  GITHUB_WORKFLOW_REF: word,
  RUNNER_NAME: word
})

/** The GitHub server, and the workflow run if there is one. */
export interface Runner {
  readonly apiUrl: string
  /** The host of that server's remotes and web pages. */
  readonly serverHost: string
  readonly repository?: string
  readonly runId?: number
  readonly attempt: number
  readonly workflowName?: string
  readonly workflowFile?: string
  readonly runnerName?: string
}

function hostServedBy(api: URL): string {
  if (api.pathname.endsWith('/api/v3')) return api.hostname
  return api.hostname.startsWith('api.') ? api.hostname.slice('api.'.length) : 'github.com'
}

/** Undefined when an address is not a URL. */
export function readRunner(env: Environment): Runner | undefined {
  const found = variables.parse(env)
  const apiUrl = (found.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/+$/, '')
  const serverUrl = found.GITHUB_SERVER_URL
  if (![apiUrl, serverUrl ?? apiUrl].every((url) => /^https?:/i.test(url) && URL.canParse(url))) return undefined
  return {
    apiUrl,
    serverHost: serverUrl ? new URL(serverUrl).hostname : hostServedBy(new URL(apiUrl)),
    repository: found.GITHUB_REPOSITORY,
    runId: found.GITHUB_RUN_ID,
    attempt: found.GITHUB_RUN_ATTEMPT ?? 1,
    workflowName: found.GITHUB_WORKFLOW,
    workflowFile: /\/workflows\/([^@/]+)@/.exec(found.GITHUB_WORKFLOW_REF ?? '')?.[1],
    runnerName: found.RUNNER_NAME
  }
}
