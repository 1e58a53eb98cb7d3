import { PULL_REQUEST_EVENTS, type Trigger, type Triggers } from '../../workflows/triggers.js'

const lacks = (list: readonly string[] = [], other: readonly string[] = []): boolean =>
  other.some((one) => !list.includes(one))

function isNarrower(old: NonNullable<Trigger>, now: NonNullable<Trigger>): boolean {
  const takesFewer = (['paths', 'branches'] as const).some((key) => {
    const ignoresMore = (now[`${key}-ignore`]?.length ?? 0) > (old[`${key}-ignore`]?.length ?? 0) && !old[key]
    const [before, after] = [old[key], now[key]]
    if (!after || !before) return ignoresMore || (after !== undefined && !old[`${key}-ignore`] && !after.includes('**'))
    const added = after.filter((one) => !before.includes(one))
    return added.length
      ? added.every((one) => one.startsWith('!'))
      : lacks(
          after,
          before.filter((one) => !one.startsWith('!'))
        )
  })
  return (
    takesFewer ||
    lacks(
      now.types,
      old.types.filter((type) => /^(?:opened|synchronize)$/.test(type))
    )
  )
}

/** The event on which a workflow checks changes, if it now does so for fewer. A push matters only without pull requests. */
export function narrowedTrigger(before: Triggers, after: Triggers): string | undefined {
  const eventIn = (on: Triggers): string | undefined => [...PULL_REQUEST_EVENTS, 'push'].find((event) => event in on)
  const [old, now] = [eventIn(before), eventIn(after)]
  if (!old || ('workflow_call' in after && !('workflow_call' in before))) return undefined
  if (!now || (now === 'push' && old !== 'push')) return old
  const [earlier, later] = [before[old], after[now]]
  return (old === 'push') === (now === 'push') && earlier && later && isNarrower(earlier, later) ? old : undefined
}
