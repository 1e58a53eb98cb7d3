import { execFileSync } from 'node:child_process'
import type { Repository } from './repository.js'

export const SLUG = 'octo/widgets'
export const WEB = `https://github.com/${SLUG}`
export const ACTIONS_APP = 15368
const UNFINISHED = ['queued', 'in_progress', 'waiting']

export interface Pull {
  number: number
  branch: string
  head: string
  base: string
  state: 'open' | 'closed' | 'merged'
  from: string
  mergeable: 'MERGEABLE' | 'CONFLICTING' | 'UNKNOWN'
  author: string
  labels?: string[]
  /** When the labels were added, by default just now, and by what kind of account. */
  labelled?: { at?: string; by?: 'User' | 'Bot' }
  openedAt?: string
  /** The number of the issue that it closes. */
  closes?: number
}

export interface Job {
  id: number
  name: string
  result: string
  runner?: string
  startedAt?: number
}

export interface Suite {
  id: number
  sha: string
  app: number
  isPrivateApp?: boolean
  createdAt: number
  workflow?: string
  path?: string
  branch?: string
  event: string
  /** Otherwise it follows from the jobs. */
  result?: string
  jobs: Job[]
}

export interface Status {
  sha: string
  context: string
  state: string
  createdAt: number
  creator: string
}

export interface ChangedFile {
  filename: string
  previous_filename?: string
  status: string
  sha: string
  changes: number
  patch?: string
}

const STATUSES: Record<string, string> = { A: 'added', D: 'removed', R: 'renamed' }

export function progress(result: string): { status: string; conclusion: string | null } {
  return UNFINISHED.includes(result)
    ? { status: result, conclusion: null }
    : { status: 'completed', conclusion: result }
}

export function resultOf({ result, jobs }: Suite): string {
  if (result ?? !jobs.length) return result ?? 'queued'
  if (jobs.some((job) => UNFINISHED.includes(job.result))) return 'in_progress'
  return jobs.find((job) => !['success', 'skipped', 'neutral'].includes(job.result))?.result ?? 'success'
}

/** What the stand-in knows. Commits and branches come from the real remote. */
export class GitHubState {
  readonly repository: Repository
  pulls: Pull[] = []
  issues: Record<number, 'open' | 'closed'> = {}
  suites: Suite[] = []
  statuses: Status[] = []
  ruleset: { context: string; integration_id?: number }[] = []
  protection: { context: string; app_id: number | null }[] = []
  /** The message of a 403 for rulesets. */
  rulesetRefusal?: string
  denied: string[] = []
  /** The repository's name before it was renamed. */
  formerName?: string
  /** The file names of workflows that are switched off. */
  disabled: string[] = []
  #nextId = 2 ** 33
  readonly #blobs = new Map<string, Buffer>()
  readonly #answers = new Map<string, string | undefined>()

  constructor(repository: Repository) {
    this.repository = repository
  }

  addSuite(sha: string, jobs: Record<string, string>, more: Partial<Suite> = {}): Suite {
    const isActions = (more.app ?? ACTIONS_APP) === ACTIONS_APP
    const createdAt = Date.now() - 600_000
    const suite = {
      id: this.#nextId++,
      sha,
      app: ACTIONS_APP,
      createdAt,
      workflow: isActions ? 'CI' : undefined,
      event: 'pull_request',
      jobs: [],
      ...more
    }
    for (const [name, result] of Object.entries(jobs)) this.addJob(suite, name, result)
    this.suites.push(suite)
    return suite
  }

  addJob(suite: Suite, name: string, result: string): Job {
    const job = { id: this.#nextId++, name, result }
    suite.jobs.push(job)
    return job
  }

  setStatus(sha: string, context: string, state: string, more: Partial<Status> = {}): void {
    const others = this.statuses.filter((status) => status.sha !== sha || status.context !== context)
    this.statuses = [
      ...others,
      { sha, context, state, createdAt: Date.now() - 600_000, creator: 'outside-ci', ...more }
    ]
  }

  resolve(revision: string): string | undefined {
    const args = ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]
    return /^[0-9a-f]{40}$/.test(revision)
      ? this.fact(...args)
      : (this.repository.tipOf(revision) ?? (/^[0-9a-f]+$/.test(revision) ? this.repository.ask(...args) : undefined))
  }

  /** An answer about commits that are named by id, which cannot change. */
  fact(...args: string[]): string | undefined {
    const key = args.join(' ')
    const answer = this.#answers.get(key) ?? this.repository.ask(...args)
    this.#answers.set(key, answer)
    return answer
  }

  blob(id: string): Buffer {
    const bytes =
      this.#blobs.get(id) ??
      execFileSync('git', ['cat-file', 'blob', id], { cwd: this.repository.remote, maxBuffer: 2 ** 28 })
    this.#blobs.set(id, bytes)
    return bytes
  }

  entries(tree: string): { mode: string; type: string; oid: string; name: string }[] {
    const lines = (this.fact('ls-tree', '-z', tree) ?? '').matchAll(/(\d+) (\w+) (\w+)\t([^\0]+)/g)
    return [...lines].map(([, mode = '', type = '', oid = '', name = '']) => ({ mode, type, oid, name }))
  }

  /** The object at a path of a commit. */
  objectAt(commit: string, path: string): { type: string; oid: string } | undefined {
    if (!path) return { type: 'tree', oid: commit }
    const slash = path.lastIndexOf('/')
    const folder = this.objectAt(commit, path.slice(0, Math.max(0, slash)))
    return folder?.type === 'tree'
      ? this.entries(folder.oid).find(({ name }) => name === path.slice(slash + 1))
      : undefined
  }

  changedFiles(from: string, to: string): ChangedFile[] {
    const raw = this.fact('diff-tree', '-r', '-z', '--raw', '-p', '-M', from, to) ?? ''
    const [list = '', ...patches] = raw.split(/(?:^|\0)diff --git /m)
    const records = [...list.matchAll(/:\d+ \d+ \w+ (\w+) (?:R\d+\0([^\0]+)|(\w))\0([^\0]+)/g)]
    return records.map(([, sha = '', previous_filename, letter = 'R', filename = ''], index) => {
      const patch = /^@@.*/ms.exec(patches[index] ?? '')?.[0]
      const changes = patch?.match(/^[-+]/gm)?.length ?? 0
      const status = STATUSES[letter] ?? 'modified'
      return { filename, previous_filename, status, sha, changes, patch: changes < 3000 ? patch : undefined }
    })
  }

  pullFiles({ base, head }: Pull): ChangedFile[] {
    return this.changedFiles(this.fact('merge-base', this.resolve(base) ?? '', head) ?? head, head)
  }

  testMerge({ state, mergeable, base, head }: Pull): string | undefined {
    const tip = this.resolve(base) ?? ''
    const tree =
      state === 'open' && mergeable === 'MERGEABLE' ? this.fact('merge-tree', '--write-tree', tip, head) : undefined
    return tree && this.fact('commit-tree', '-m', 'test merge', '-p', tip, '-p', head, tree)
  }
}
