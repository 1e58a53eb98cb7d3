import * as z from 'zod'
import type { Pull } from '../contract/pull.js'
import { moment, sameRepository, sha } from './references.js'
import type { Environment } from './table.js'

const repository = z.object({ full_name: z.string() }).nullish()

const pullRequest = z.object({
  number: z.int().positive(),
  html_url: z.string(),
  state: z.enum(['open', 'closed']),
  merged: z.boolean().nullish(),
  merged_at: z.string().nullish(),
  draft: z.boolean().nullish(),
  changed_files: z.int().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  head: z.object({ ref: z.string(), sha, repo: repository }),
  base: z.object({ ref: z.string(), sha }),
  stack: z.object({ base: z.object({ ref: z.string() }).nullish() }).nullish()
})

const ciFields = { id: z.number().optional(), head_sha: sha, head_branch: z.string().nullish() }

export const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string().optional(), private: z.boolean().optional() }).nullish(),
  pull_request: pullRequest.nullish(),
  issue: z.object({ number: z.int().positive(), pull_request: z.object({}).nullish() }).nullish(),
  comment: z.object({ created_at: moment.optional() }).nullish(),
  merge_group: z.object({ head_sha: sha, head_ref: z.string(), base_ref: z.string() }).nullish(),
  workflow_run: z.object({ ...ciFields, head_repository: repository }).nullish(),
  check_suite: z.object(ciFields).nullish().catch(undefined),
  action: z.string().optional().catch(undefined),
  // A status event has these two at the top. Other events use the names for other things.
  sha: sha.optional().catch(undefined),
  branches: z
    .array(z.object({ name: z.string(), commit: z.object({ sha }) }))
    .optional()
    .catch(undefined)
})

type Payload = z.output<typeof payloadSchema>

/** What started the run. Outside a workflow it has no name and nothing else. */
export interface Event {
  readonly name?: string
  /** GITHUB_SHA */
  readonly sha?: string
  readonly branch?: string
  readonly defaultBranch?: string
  readonly isPublic?: boolean
  readonly headSha?: string
  readonly baseBranch?: string
  /** Whose rules apply, where a stack of pull requests makes that another branch than the base. */
  readonly stackBase?: string
  readonly pullNumber?: number
  readonly pull?: Pull
  /** An event about CI names its pull request only by `headSha` and, if it knows them, by where that comes from. */
  readonly pullSource?: { readonly repository?: string; readonly branch?: string }
  /** The workflow run or check suite whose end started a run that posts a status. */
  readonly ended?: { readonly run?: number; readonly suite?: number }
  /** `headSha` is a merge queue's commit. */
  readonly isMergeQueue?: boolean
  /** The pull request that the queue's branch is named after. */
  readonly queuedNumber?: number
  /** The issue or pull request that triggered the run. */
  readonly triggerNumber?: number
  readonly isAboutIssue?: boolean
  readonly commentedAt?: number
}

const PULL_EVENTS = ['pull_request', 'pull_request_target', 'pull_request_review', 'pull_request_review_comment']
const branchOf = (ref: string): string => ref.replace(/^refs\/heads\//, '')

function toPull(pull: z.output<typeof pullRequest>, repository: string | undefined): Pull {
  return {
    number: pull.number,
    url: pull.html_url,
    state: pull.merged || pull.merged_at ? 'merged' : pull.state,
    draft: pull.draft ?? false,
    // A payload's `mergeable` is from before the push that caused it.
    mergeable: 'not_asked',
    author: pull.user?.login ?? null,
    headRepository: pull.head.repo?.full_name ?? null,
    isFork: !sameRepository(pull.head.repo?.full_name, repository),
    headBranch: pull.head.ref,
    headSha: pull.head.sha,
    baseBranch: pull.base.ref,
    baseSha: pull.base.sha,
    changedFiles: pull.changed_files ?? undefined
  }
}

const QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-(\d+)-[0-9a-f]+$/
const queuedNumberOf = (branch = ''): number | undefined => Number(QUEUE_BRANCH.exec(branch)?.[2]) || undefined

type CiMove = { readonly headSha: string } & NonNullable<Event['pullSource']>

function ciMoveOf(name: string | undefined, payload: Payload, postsStatus: boolean): CiMove | undefined {
  const { workflow_run: run, check_suite: suite, sha: headSha, branches } = payload
  if (name === 'workflow_run' && run?.head_repository && run.head_branch)
    return { headSha: run.head_sha, repository: run.head_repository.full_name, branch: run.head_branch }
  if (!postsStatus) return undefined
  if (name === 'workflow_run' && run) return { headSha: run.head_sha }
  if (name === 'check_suite' && suite) return { headSha: suite.head_sha, branch: suite.head_branch ?? undefined }
  if (name !== 'status' || !headSha) return undefined
  const tip = branches?.find(({ commit }) => commit.sha === headSha)
  return {
    headSha,
    branch: (tip ?? branches?.find((branch) => branch.name === payload.repository?.default_branch))?.name
  }
}

/** `postsStatus` says that the workflow runs each time CI moves, and posts the verdict on that commit. */
export function toEvent(env: Environment, payload: Payload, postsStatus = false): Event {
  const { pull_request: pull, issue, merge_group: group } = payload
  const name = env.GITHUB_EVENT_NAME
  const hasEnded = postsStatus && payload.action === 'completed'
  const common: Event = {
    name,
    sha: sha.safeParse(env.GITHUB_SHA).data,
    branch: env.GITHUB_REF?.startsWith('refs/heads/') ? branchOf(env.GITHUB_REF) : undefined,
    defaultBranch: payload.repository?.default_branch,
    isPublic: payload.repository?.private === false,
    triggerNumber: pull?.number ?? issue?.number,
    isAboutIssue: Boolean(issue) && !issue?.pull_request,
    ended: hasEnded ? { run: payload.workflow_run?.id, suite: payload.check_suite?.id } : undefined,
    commentedAt: payload.comment?.created_at
  }
  if (pull && PULL_EVENTS.includes(name ?? ''))
    return {
      ...common,
      pull: toPull(pull, env.GITHUB_REPOSITORY),
      pullNumber: pull.number,
      headSha: pull.head.sha,
      baseBranch: pull.base.ref,
      stackBase: pull.stack?.base?.ref
    }
  if (name === 'issue_comment' && issue?.pull_request) return { ...common, pullNumber: issue.number }
  if (name === 'merge_group' && group)
    return {
      ...common,
      isMergeQueue: true,
      headSha: group.head_sha,
      branch: branchOf(group.head_ref),
      queuedNumber: queuedNumberOf(branchOf(group.head_ref)),
      baseBranch: branchOf(group.base_ref)
    }
  const move = ciMoveOf(name, payload, postsStatus)
  if (move) {
    const { headSha, ...pullSource } = move
    const baseBranch = postsStatus ? QUEUE_BRANCH.exec(move.branch ?? '')?.[1] : undefined
    return baseBranch
      ? {
          ...common,
          isMergeQueue: true,
          headSha,
          branch: move.branch,
          queuedNumber: queuedNumberOf(move.branch),
          baseBranch
        }
      : { ...common, headSha, pullSource }
  }
  // For an annotated tag the payload's `after` is the tag object, and GITHUB_SHA the commit.
  return name === 'push' ? { ...common, headSha: common.sha } : common
}
