import * as z from 'zod'
import { Memo } from '../memo.js'
import { Unavailable } from '../unavailable.js'
import type { Api, Route } from './api.js'
import { Graph, type Question } from './graph.js'

export const PAGE_SIZE = 100
const MOST_PAGES = 30

export const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() })

/** One repository on GitHub, and what has been read of it. */
export class GitHub {
  readonly api: Api
  readonly graph: Graph
  readonly repository: string
  /** Answers that hold for the whole run. */
  readonly lasting = new Memo()
  /** Answers that hold for one reading. */
  current = new Memo()

  constructor(api: Api, repository: string) {
    this.api = api
    this.graph = new Graph(api)
    this.repository = repository
  }

  beginReading(): void {
    this.api.beginReading()
    this.lasting.forgetFailures()
    this.current = new Memo()
  }

  /** Asks for fields of a repository. */
  ask<T>(question: Question<T>, repository = this.repository): Promise<T> {
    const [owner, name] = repository.split('/')
    return this.graph.ask({
      ...question,
      field: `repository(owner: $owner, name: $name) { ${question.field} }`,
      variables: { owner: ['String!', owner], name: ['String!', name], ...question.variables }
    })
  }

  route<T>(path: string, permission: string, schema: z.ZodType<T>, repository = this.repository): Route<T> {
    return { path: `/repos/${repository}${path}`, permission, schema }
  }

  get<T>(path: string, permission: string, schema: z.ZodType<T>): Promise<T> {
    return this.api.get(this.route(path, permission, schema))
  }

  /** Pages by number, so that no address from a reply ever gets the token. */
  async list<T>(path: string, permission: string, schema: z.ZodType<T[]>, repository = this.repository): Promise<T[]> {
    const all: T[] = []
    for (let page = 1; page <= MOST_PAGES; page++) {
      const items = await this.api.get(
        this.route(`${path}?per_page=${PAGE_SIZE}&page=${page}`, permission, schema, repository)
      )
      all.push(...items)
      if (items.length < PAGE_SIZE) return all
    }
    throw new Unavailable('limit', `${path} lists ${MOST_PAGES * PAGE_SIZE} items or more, which is the gate's limit`)
  }
}

export async function unlessNotFound<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof Unavailable && error.why.kind === 'not_found') return undefined
    throw error
  }
}

/** A branch's name in a URL. */
export function encodeBranch(name: string): string {
  return name.split('/').map(encodeURIComponent).join('/')
}
