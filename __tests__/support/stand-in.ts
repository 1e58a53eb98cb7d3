import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { answerRest, type Reply } from './github-rest.js'
import { GitHubState } from './github-state.js'

export const TOKEN = 'a-token-for-the-stand-in'

export type Fault = Reply | 'hang' | 'reset' | 'truncate'

export interface Seen {
  path: string
  /** The method, path and body, which tell one request from another. */
  key: string
  /** How many round trips had to end before it could be sent, plus one. */
  round: number
  isCharged: boolean
}

export interface Post {
  method?: string
  path: string
  body: Record<string, string>
}

/** GitHub's API on loopback. */
export class StandIn extends GitHubState {
  readonly requests: Seen[] = []
  /** Requests that real GitHub would not have understood. Any fails the test. */
  readonly mistakes: unknown[] = []
  fault: (request: Seen) => Fault | undefined = () => undefined
  /** Set it to let an example's own steps post. Otherwise a write fails the test. */
  posts?: Post[]
  latencyMs = 0
  /** Every reply has a new ETag, as when a field changes that the gate does not read. */
  churns = false
  /** Sent with every reply. */
  headers: Record<string, string> = {}
  #lastRoundEnded = 0
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch((error) => {
      this.mistakes.push(error)
      response.writeHead(400).end()
    })
  })

  get quotaUsed(): number {
    return this.requests.filter(({ isCharged }) => isCharged).length
  }

  async url(): Promise<string> {
    if (!this.#server.listening) await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  close(): void {
    this.#server.closeAllConnections()
    this.#server.close()
  }

  async #delay(): Promise<void> {
    await setTimeout(this.latencyMs)
    // Even on a busy machine, the requests that were sent together all arrive before the first is answered.
    for (let turn = 0; turn < 20; turn++) await setImmediate()
  }

  #comments(): object[] {
    const added = this.posts?.filter(({ method, path }) => method === 'POST' && path.endsWith('/comments')) ?? []
    return added.map(({ body }, index) => ({ id: index + 1, user: { login: 'github-actions[bot]' }, ...body }))
  }

  async #answer(request: IncomingMessage, body: string): Promise<Reply> {
    const url = new URL(request.url ?? '', 'http://127.0.0.1')
    if (request.headers.authorization !== `token ${TOKEN}`) return { status: 401, body: { message: 'Bad credentials' } }
    if (/^(?:\/api)?\/graphql$/.test(url.pathname))
      return { status: 200, body: await (await import('./github-graphql.js')).answerGraphql(this, body) }
    if (this.posts && request.method !== 'GET') {
      this.posts.push({ method: request.method, path: url.pathname, body: JSON.parse(body) as Post['body'] })
      return { status: 201, body: {} }
    }
    if (this.posts && url.pathname.endsWith('/comments')) return { status: 200, body: this.#comments() }
    if (request.method !== 'GET') throw new Error(`${request.method} ${url.pathname} would write`)
    return answerRest(this, url)
  }

  async #serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const round = this.#lastRoundEnded + 1
    const body = await text(request).catch(() => undefined)
    if (body === undefined) return
    const seen = { path: request.url ?? '', key: `${request.method} ${request.url} ${body}`, round, isCharged: true }
    this.requests.push(seen)
    if (this.latencyMs) await this.#delay()
    const fault = this.fault(seen)
    if (fault === 'hang') return
    if (fault === 'reset') return void request.socket.destroy()

    const reply = typeof fault === 'object' ? fault : await this.#answer(request, body)
    const json = JSON.stringify(reply.body ?? {})
    const etag = `"${createHash('md5')
      .update(json + String(this.churns && this.requests.length))
      .digest('hex')}"`
    seen.isCharged = Boolean(fault) || request.headers['if-none-match'] !== etag
    this.#lastRoundEnded = Math.max(this.#lastRoundEnded, round)
    response.writeHead(seen.isCharged ? reply.status : 304, {
      'content-type': 'application/json',
      etag,
      ...this.headers,
      ...reply.headers
    })
    response.end(fault === 'truncate' ? json.slice(0, json.length / 2) : seen.isCharged ? json : undefined)
  }
}
