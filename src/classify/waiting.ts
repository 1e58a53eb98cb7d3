import type { Cause } from '../contract/evidence.js'
import type { Facts } from './facts.js'

/** `ms`, cut to what is left of `checks_timeout`. Undefined once that has passed. */
export function beforeDeadline({ policy, ci }: Facts, ms = Infinity): number | undefined {
  const leftMs = policy.checks_timeout_ms - ci.waited_ms
  return leftMs > 0 ? Math.min(ms, leftMs) : undefined
}

/** `ms`, cut to what is left of `checks_grace`. Undefined once that has passed. */
export function duringGrace({ policy, ci }: Facts, ms = Infinity): number | undefined {
  const leftMs = policy.checks_grace_ms - ci.waited_ms
  return leftMs > 0 ? Math.min(ms, leftMs) : undefined
}

/** When to ask again after a failed read, if that can help before the deadline. */
export function retryIn(facts: Facts, { kind, retry_after_ms }: Cause): number | undefined {
  const leftMs = beforeDeadline(facts)
  if (kind !== 'transient' || leftMs === undefined || retry_after_ms > leftMs) return undefined
  const backoffMs = Math.min(Math.max(facts.ci.waited_ms / 4, 1000), 30_000)
  return Math.min(Math.max(retry_after_ms, backoffMs), leftMs)
}
