import { progress, resultOf, SLUG, type GitHubState } from './github-state.js'

export interface Reply {
  status: number
  body?: unknown
  headers?: Record<string, string>
}

function comparison(state: GitHubState, from: string, head: string): object | undefined {
  const base = state.resolve(from) ?? ''
  const mergeBase = state.fact('merge-base', base, head)
  if (!mergeBase) return undefined
  const lines =
    state.fact('log', '--reverse', '--format=%H,%cI,%P,%an', `${base}..${head}`)?.split('\n').filter(Boolean) ?? []
  const commits = lines.map((line) => {
    const [sha, date, parents = '', name] = line.split(',')
    const commit = { author: { name }, committer: { date } }
    return { sha, commit, parents: parents.split(' ').map((parent) => ({ sha: parent })) }
  })
  return {
    base_commit: { sha: base },
    merge_base_commit: { sha: mergeBase },
    total_commits: commits.length,
    commits: commits.slice(-250),
    files: state.changedFiles(mergeBase, head).slice(0, 300)
  }
}

function workflows(state: GitHubState): object[] {
  return state.entries(`${state.resolve('main')}:.github/workflows`).map(({ name }) => ({
    path: `.github/workflows/${name}`,
    state: state.disabled.includes(name) ? 'disabled_manually' : 'active'
  }))
}

export function answerRest(state: GitHubState, url: URL): Reply {
  const size = Number(url.searchParams.get('per_page') ?? 30)
  const end = size * Number(url.searchParams.get('page') ?? 1)
  const page = <T>(items: T[]): T[] => items.slice(end - size, end)
  const suite = (id: string) => state.suites.find((known) => known.id === Number(id))
  const routes: [pattern: string, permission: string, answer: (first: string, second: string) => unknown][] = [
    ['git/blobs/(\\w+)', 'contents', (id) => ({ content: state.blob(id).toString('base64') })],
    ['actions/workflows', 'actions', () => ({ workflows: page(workflows(state)) })],
    ['compare/(.+)\\.\\.\\.(\\w+)', 'contents', (base, head) => comparison(state, base, head)],
    [
      'pulls/(\\d+)/files',
      'pull-requests',
      (number) =>
        page(state.pulls.filter((pull) => pull.number === Number(number)).flatMap((pull) => state.pullFiles(pull)))
    ],
    [
      'rules/branches/(.+)',
      '',
      (branch) =>
        branch === 'main'
          ? [
              { type: 'non_fast_forward' },
              { type: 'required_status_checks', parameters: { required_status_checks: state.ruleset } }
            ]
          : []
    ],
    [
      'branches/(.+)',
      'contents',
      (name) => {
        const checks = name === 'main' ? state.protection : []
        return {
          name,
          protection: { required_status_checks: { contexts: checks.map(({ context }) => context), checks } }
        }
      }
    ],
    [
      'actions/runs/(\\d+)',
      'actions',
      (id) => suite(id) && { created_at: new Date(suite(id)?.createdAt ?? 0).toISOString() }
    ],
    [
      'actions/runs/(\\d+)/attempts/1/jobs',
      'actions',
      (id) => ({
        jobs: page(suite(id)?.jobs ?? []).map((job) => ({
          name: job.name,
          ...progress(job.result),
          started_at: new Date(job.startedAt ?? suite(id)?.createdAt ?? 0).toISOString(),
          runner_name: job.runner ?? null,
          check_run_url: `/check-runs/${job.id}`
        }))
      })
    ],
    [
      'commits/(\\w+)/check-suites',
      'checks',
      (sha) => ({
        check_suites: page(state.suites.filter((known) => known.sha === sha)).map((known) => ({
          id: known.id,
          ...progress(resultOf(known)),
          latest_check_runs_count: known.jobs.length
        }))
      })
    ],
    [
      'commits/(\\w+)/check-runs',
      'checks',
      (sha) => ({
        check_runs: page(state.suites.filter((known) => known.sha === sha).flatMap(({ jobs }) => jobs)).map(
          ({ id, result }) => ({ id, ...progress(result) })
        )
      })
    ],
    [
      'commits/(\\w+)/status',
      'statuses',
      (sha) => ({ statuses: page(state.statuses.filter((status) => status.sha === sha)) })
    ],
    ['check-suites/(\\d+)/check-runs', 'checks', (id) => ({ check_runs: [{ app: { id: suite(id)?.app } }] })],
    [
      'check-runs/(\\d+)',
      'checks',
      (id) =>
        state.suites
          .flatMap(({ jobs }) => jobs)
          .filter((job) => job.id === Number(id))
          .map((job) => progress(job.result))[0]
    ]
  ]
  for (const [pattern, permission, answer] of routes) {
    const match = new RegExp(`^(?:/api/v3)?/repos/(?:${SLUG}|${state.formerName})/${pattern}$`).exec(url.pathname)
    if (!match) continue
    if (pattern.startsWith('rules') && state.rulesetRefusal)
      return { status: 403, body: { message: state.rulesetRefusal } }
    if (state.denied.includes(permission))
      return { status: 403, body: { message: 'Resource not accessible by integration' } }
    const body = answer(decodeURIComponent(match[1] ?? ''), match[2] ?? '')
    return body ? { status: 200, body } : { status: 404, body: { message: 'Not Found' } }
  }
  if (!url.pathname.includes(`/repos/${SLUG}/`)) return { status: 404, body: { message: 'Not Found' } }
  throw new Error(`The stand-in has no route for ${url.pathname}`)
}
