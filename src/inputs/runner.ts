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
  /** Whether a token that is stored for `serverHost` may be sent to `apiUrl`. */
  readonly apiServesHost: boolean
  readonly repository?: string
  readonly runId?: number
  readonly attempt: number
  readonly workflowName?: string
  readonly workflowFile?: string
  readonly runnerName?: string
}

const isCloud = (host: string): boolean => /(?:^|\.)github\.com$|\.ghe\.com$/.test(host)
const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(host)
const hostOf = (server: URL): string => server.hostname.replace(/^www\.(?=github\.com$)/, '')

/** Undefined for an address of no known form, such as a proxy's. */
function hostServedBy(api: URL): string | undefined {
  if (/\/api\/v3\/*$/.test(api.pathname)) return api.hostname
  return api.hostname.startsWith('api.') ? api.hostname.slice('api.'.length) : undefined
}

function apiOf(server: URL): URL {
  return new URL(isCloud(server.hostname) ? `https://api.${hostOf(server)}` : `${server.origin}/api/v3`)
}

/** Undefined when an address is not a URL. */
export function readRunner(env: Environment): Runner | undefined {
  const found = variables.parse(env)
  const addresses = [found.GITHUB_SERVER_URL, found.GITHUB_API_URL]
  if (addresses.some((url) => url && !(/^https?:/i.test(url) && URL.canParse(url)))) return undefined
  const [server, givenApi] = addresses.map((url) => (url ? new URL(url) : undefined))
  const api = givenApi ?? apiOf(server ?? new URL('https://github.com'))
  const serverHost = server ? hostOf(server) : (hostServedBy(api) ?? 'github.com')
  // Naming both addresses declares a proxy, which GitHub's own cloud never is.
  const isProxy = isLoopback(api.hostname) || (server !== undefined && !isCloud(api.hostname))
  return {
    apiUrl: api.href.replace(/\/+$/, ''),
    serverHost,
    apiServesHost: isProxy || hostServedBy(api) === serverHost,
    repository: found.GITHUB_REPOSITORY,
    runId: found.GITHUB_RUN_ID,
    attempt: found.GITHUB_RUN_ATTEMPT ?? 1,
    workflowName: found.GITHUB_WORKFLOW,
    workflowFile: /\/workflows\/([^@/]+)@/.exec(found.GITHUB_WORKFLOW_REF ?? '')?.[1],
    runnerName: found.RUNNER_NAME
  }
}
