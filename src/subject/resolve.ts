import { Unresolved } from '../sources/unavailable.js'
import type { Context } from './context.js'
import { findNamedPull, type PullSearch } from './find-pull.js'
import { findWork } from './find-work.js'
import { isBoundBy, locate, withoutEventsPull } from './locate.js'
import { isAgentRun } from './run-kind.js'
import type { Subject } from './subject.js'

function nothingToJudge({ request: { settings } }: Context): Unresolved {
  const branch = settings.branch_name ? `, branch_name ${settings.branch_name} is not on the remote,` : ''
  return new Unresolved(
    'nothing_to_judge',
    `There is no checkout${branch} and no pull request is named.`,
    'Check the repository out first (set repo_path if it is in a subfolder), or set pr_number or branch_name.'
  )
}

/** Decides which commit is judged. A pull request that is named and unreadable ends the search. */
export async function resolveSubject(given: Context): Promise<Subject | PullSearch> {
  const named = await findNamedPull(given)
  if (named.namedBy && !named.pull) return named
  const isBound = named.namedBy !== 'event' || !named.pull || (await isBoundBy(given, named.pull))
  const context = isBound ? given : withoutEventsPull(given)
  const located = await locate(context, isBound ? named : {})
  const subject = isAgentRun(context.request, context.event) ? await findWork(context, located) : located
  if (!subject) throw nothingToJudge(context)
  return subject
}
