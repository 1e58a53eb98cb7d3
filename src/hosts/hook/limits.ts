/** docs/hook.md states the same figures. */
export const HOOK_LIMITS = {
  blocksInARow: 3,
  inputMs: 10_000,
  /** For all but the verify command. */
  ownWorkMs: 90_000,
  /** An agent waits this much longer than the hook, so that the hook is the one to give up, and can say so. */
  spareMs: 30_000,
  noteLifeMs: 7 * 24 * 3_600_000
} as const
