import { isAgentRun } from './choose.js'
import { readRunCreatedAt } from '../sources/github/runs.js'
import { Unresolved } from '../sources/unavailable.js'
import { isEventsPull, type Target } from './resolve.js'

/** Where this run began, or undefined if all of the subject's changes count as its work. */
export async function findStart({ context, sha, base, found }: Target): Promise<string | undefined> {
  const { request, event, github, history } = context
  const { start_sha: startSha } = request.settings
  if (startSha) {
    const start = sha.startsWith(startSha) ? sha : await history.resolve(startSha)
    if (start) return start
    throw new Unresolved(
      'start_not_found',
      `start_sha ${startSha} is not a commit of this repository.`,
      'Set start_sha to what git rev-parse HEAD printed before the work began.'
    )
  }
  if (!isAgentRun(request, event)) return undefined
  const eventsHead = isEventsPull(event, found.pull) ? event.headSha : undefined
  // A workflow_run starts long after the push that it names, and others may have pushed in between.
  if (eventsHead && (eventsHead === sha || event.name !== 'workflow_run')) return eventsHead
  if (!github || sha === event.sha || (await base.holds(sha))) return event.sha

  const began = event.commentedAt ?? (request.runner.runId && (await readRunCreatedAt(github, request.runner)))
  if (!began) return undefined
  // Commits are dated in whole seconds.
  const cutoff = Math.floor(began / 1000) * 1000
  return history.newestBefore(sha, cutoff, await base.tip(), [event.sha, eventsHead, await base.fetched()])
}
