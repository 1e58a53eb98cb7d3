import type { Cause } from '../contract/evidence.js'
import type { Facts } from './facts.js'

/** How long the API may show a run as unfinished after the event that says it has ended. */
const LAG_MS = 120_000

/** A reading is as old as its request, so a limit that passed while it was under way still earns one more. */
function before(limitMs: number, { ci }: Facts, ms: number): number | undefined {
  return ci.waited_ms - ci.reading_ms < limitMs ? Math.min(ms, Math.max(0, limitMs - ci.waited_ms)) : undefined
}

/** `ms`, cut to what is left of `checks_timeout`. Undefined once that has passed. */
export function beforeDeadline(facts: Facts, ms = Infinity): number | undefined {
  return before(Math.max(facts.policy.checks_timeout_ms, facts.tally?.awaits_trigger ? LAG_MS : 0), facts, ms)
}

/** A posted status stands until CI moves again, so with `own_status` late checks get their time at any timeout. */
export function untilQuiet(facts: Facts, ms: number): number | undefined {
  const { own_status, checks_grace_ms, checks_timeout_ms } = facts.policy
  return before(Math.max(checks_timeout_ms, own_status === null ? 0 : LAG_MS + checks_grace_ms), facts, ms)
}

/** `ms`, cut to what is left of `checks_grace`. Undefined once that has passed. */
export function duringGrace(facts: Facts, ms = Infinity): number | undefined {
  return before(Math.min(facts.policy.checks_grace_ms, facts.policy.checks_timeout_ms), facts, ms)
}

/** When to ask again after a failed read, if that can help before the deadline. */
export function retryIn(facts: Facts, { kind, retry_after_ms }: Cause): number | undefined {
  const leftMs = facts.policy.checks_timeout_ms - facts.ci.waited_ms
  if (kind !== 'transient' || leftMs <= 0 || retry_after_ms > leftMs) return undefined
  const backoffMs = Math.min(Math.max(facts.ci.waited_ms / 4, 1000), 30_000)
  return Math.min(Math.max(retry_after_ms, backoffMs), leftMs)
}
