import type { Cause, Problem } from '../contract/evidence.js'

/** Something could not be read. It is caught where the evidence is put together, and recorded there. */
export class Unavailable extends Error {
  readonly why: Cause

  constructor(kind: Cause['kind'], detail: string, more: Partial<Cause> = {}) {
    super(detail)
    this.why = { kind, detail, permissions: [], retry_after_ms: 0, ...more }
  }
}

/** An input turned out to name something that does not exist. */
export class Unresolved extends Error {
  readonly problem: Problem

  constructor(code: Problem['code'], reason: string, next: string) {
    super(reason)
    this.problem = { code, reason, next }
  }
}

export async function attempt<T>(reading: Promise<T>): Promise<T | Unavailable> {
  try {
    return await reading
  } catch (error) {
    if (error instanceof Unavailable) return error
    throw error
  }
}

/** Like `attempt`, for a reading that has a fallback if GitHub is away, but none if git is broken. */
export async function attemptRemote<T>(reading: Promise<T>): Promise<T | Unavailable> {
  const result = await attempt(reading)
  if (result instanceof Unavailable && result.why.kind === 'git') throw result
  return result
}

/** Starts a reading that will be awaited later or never. Whoever awaits it gets its failure. */
export function ahead<T>(reading: Promise<T>): Promise<T> {
  reading.catch(() => undefined)
  return reading
}

export function messageOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error ? String(error.message) : String(error)
}

export const isDiskFault = (error: unknown): boolean =>
  typeof error === 'object' && error !== null && 'syscall' in error
