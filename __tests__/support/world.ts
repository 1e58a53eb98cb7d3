import { SLUG, WEB, type Job, type Pull, type Suite } from './github-state.js'
import { Repository, type Files } from './repository.js'
import { StandIn } from './stand-in.js'

/** A repository, its GitHub, and the workflow run that the gate is a step of. */
export class World extends Repository {
  readonly github = new StandIn(this)
  ownRun!: Suite
  ownJob!: Job
  #runnerEnv: Record<string, string> = {}
  #start = this.first

  constructor() {
    super()
    this.trigger('workflow_dispatch')
  }

  trigger(
    name: string,
    payload: object = {},
    { sha = this.#start, ref = 'refs/heads/main', checksOn = '' } = {}
  ): void {
    this.github.suites = this.github.suites.filter((suite) => suite !== this.ownRun)
    this.ownRun = this.github.addSuite(checksOn || sha, {}, { workflow: 'Gate', event: name })
    this.ownJob = Object.assign(this.github.addJob(this.ownRun, 'done', 'in_progress'), { runner: 'runner 1' })
    this.#runnerEnv = {
      GITHUB_EVENT_NAME: name,
      GITHUB_EVENT_PATH: this.scratch(
        'event.json',
        JSON.stringify({ repository: { default_branch: 'main' }, ...payload })
      ),
      GITHUB_SHA: sha,
      GITHUB_REF: ref,
      GITHUB_RUN_ID: String(this.ownRun.id)
    }
  }

  async runnerEnv(): Promise<Record<string, string>> {
    return {
      ...this.env,
      ...this.#runnerEnv,
      GITHUB_API_URL: await this.github.url(),
      GITHUB_SERVER_URL: 'https://github.com',
      GITHUB_REPOSITORY: SLUG,
      GITHUB_WORKSPACE: this.workspace,
      GITHUB_WORKFLOW: 'Gate',
      GITHUB_WORKFLOW_REF: `${SLUG}/.github/workflows/Gate.yml@refs/heads/main`,
      RUNNER_NAME: 'runner 1'
    }
  }

  /** Puts files on the default branch before the run. */
  startFrom(files: Files): string {
    this.#start = this.publish('main', files)
    this.trigger('workflow_dispatch')
    return this.#start
  }

  /** An agent's usual run: a stock checkout and one commit on a new branch. */
  work({
    push = true,
    files,
    ...clone
  }: { push?: boolean; files?: Files; deep?: boolean; origin?: string } = {}): string {
    this.clone('main', clone)
    this.git('checkout', '-b', 'feature')
    const sha = this.commit(files)
    if (push) this.push()
    return sha
  }

  /** Without a `head`, somebody pushed its branch yesterday. */
  openPull({ files = { 'feature.js': 'feature\n' }, ...more }: Partial<Pull> & { files?: Files } = {}): Pull {
    const branch = more.branch ?? 'feature'
    const head = more.head ?? this.publish(branch, files)
    const pull: Pull = {
      number: 12,
      branch,
      head,
      base: 'main',
      state: 'open',
      from: SLUG,
      mergeable: 'MERGEABLE',
      author: 'octo',
      ...more
    }
    if (pull.from !== SLUG && !more.head) this.ask('update-ref', '-d', `refs/heads/${branch}`)
    this.github.pulls.push(pull)
    return pull
  }

  greenPull(more: Parameters<World['openPull']>[0] = {}): Pull {
    const pull = this.openPull(more)
    this.github.addSuite(pull.head, { test: 'success' })
    return pull
  }

  onPull(pull: Pull, name = 'pull_request', more: object = {}): Pull {
    const pull_request = {
      number: pull.number,
      html_url: `${WEB}/pull/${pull.number}`,
      state: pull.state === 'open' ? 'open' : 'closed',
      merged: pull.state === 'merged',
      changed_files: this.github.pullFiles(pull).length,
      head: { ref: pull.branch, sha: pull.head, repo: { full_name: pull.from } },
      base: { ref: pull.base, sha: this.github.resolve(pull.base) },
      ...more
    }
    const merge = this.github.testMerge(pull)
    const ref = `refs/pull/${pull.number}/merge`
    if (merge) this.ask('update-ref', ref, merge)
    const commit = merge && name !== 'pull_request_target' ? { sha: merge, ref } : { sha: this.github.resolve('main') }
    this.trigger(name, { pull_request }, { ...commit, checksOn: pull.head })
    return pull
  }

  onComment(number: number, { isPull = true } = {}): void {
    const comment = { created_at: new Date(Date.now() - 900_000).toISOString() }
    this.trigger('issue_comment', { issue: { number, pull_request: isPull ? {} : undefined }, comment })
  }

  override remove(): void {
    this.github.close()
    super.remove()
  }
}
