import type { Reference } from '../contract/evidence.js'
import type { ClaimedItem } from '../inputs/markers.js'
import { isInRepository, type Context } from '../subject/context.js'
import { readItem } from '../sources/github/pulls.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import { findNamedPull } from '../subject/find-pull.js'

export function unreadItem(item: ClaimedItem | undefined): Reference | null {
  if (!item) return null
  return {
    number: item.number,
    from_step: item.fromStep,
    is_trigger: false,
    state: 'not_read',
    is_pull_request: false,
    url: null,
    cause: null
  }
}

async function triggerNumber(context: Context): Promise<number | undefined> {
  const { event } = context
  return event.pullSource ? (await findNamedPull({ ...context, named: {} })).pull?.number : event.triggerNumber
}

/** What became of the issue or pull request that `followup` or `superseded_by` names. */
export async function readClaimedItem(context: Context, item: ClaimedItem | undefined): Promise<Reference | null> {
  const { github, repository, request } = context
  const unread = unreadItem(item)
  if (!item || !unread || !github) return unread
  if (!isInRepository(item, repository, request)) return { ...unread, state: 'not_found' }
  const found = (await attempt(readItem(github, item.number))) ?? { state: 'not_found' as const }
  const facts = found instanceof Unavailable ? { state: 'unavailable' as const, cause: found.why } : found
  return { ...unread, ...facts, is_trigger: item.number === (await triggerNumber(context)) }
}
