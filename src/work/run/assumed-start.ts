import { changesOfCommits } from '../../sources/git/diff-tree.js'
import { readRunCreatedAt } from '../../sources/github/runs.js'
import { NO_EFFECT } from '../../sources/history.js'
import { activityOfRun, commitsMadeHere } from '../../subject/activity.js'
import { isEventsPull } from '../../subject/find-pull.js'
import type { Subject } from '../../subject/subject.js'
import { creditFor, type Credit } from './credit.js'

// For an agent run of which it is not known when it began: outside a workflow, on another provider, or without `actions: read`.

async function assumedStart({
  context,
  sha: head,
  ownTip: sha = head,
  base,
  search
}: Subject): Promise<string | undefined> {
  const { request, event, github, history } = context
  const eventsHead = isEventsPull(event, search.pull) ? event.headSha : undefined
  // A workflow_run starts long after the push that it names, and others may have pushed in between.
  if (eventsHead && (eventsHead === sha || event.name !== 'workflow_run')) return eventsHead
  if (!github || sha === event.sha || (await base.holds(sha))) return event.sha

  const began = event.commentedAt ?? (request.runner.runId && (await readRunCreatedAt(github, request.runner)))
  if (!began) return undefined
  // Commits are dated in whole seconds.
  const cutoff = Math.floor(began / 1000) * 1000
  return history.newestBefore(sha, cutoff, await base.tip(), [event.sha, eventsHead, await base.fetched()])
}

/** On the base, others' commits arrive by `git pull`, so only those that this checkout made are its work. */
export async function creditOnBase({ context, kind, sha, base }: Subject): Promise<Credit> {
  const { local, event, request } = context
  const nothing: Credit = { reason: 'made_here', effect: NO_EFFECT }
  if (kind !== 'checkout' || !local) return nothing
  const name = await base.name()
  // GITHUB_SHA says nothing about a checkout of another repository, whose branch the runner created for this job.
  // Outside a workflow there is no run to credit.
  const since = event.sha ?? (request.runner.runId && (await activityOfRun(context)).moves.get(name)?.[0]?.sha)
  if (!since) return nothing
  return creditFor(
    'made_here',
    since,
    sha,
    await changesOfCommits(local.checkout.git, await commitsMadeHere(context, sha, [since], name))
  )
}

/** Undefined when there is no start to go by, so that all of the subject's changes count. */
export async function assumedCredit(subject: Subject, isOnBase: boolean): Promise<Credit | undefined> {
  const { context, sha, ownTip = sha } = subject
  const start = await assumedStart(subject)
  if (isOnBase) return { ...(await creditOnBase(subject)), start }
  return start ? { reason: 'assumed', start, effect: await context.history.mergeEffect(start, ownTip) } : undefined
}
