import type { Environment } from '../inputs/table.js'

// The step's own inputs, and the files through which a process could forge its results.
const STEP_ONLY = /^(?:INPUT_.*|GITHUB_(?:OUTPUT|STEP_SUMMARY|ENV|PATH|STATE))$/

/** What git, its filters, the verify command and the narrator may see. */
export function childEnvironment(env: Environment, secrets: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value === undefined ||
      STEP_ONLY.test(name) ||
      secrets.some((secret) => value === secret || (secret.length >= 8 && value.includes(secret)))
        ? []
        : [[name, value]]
    )
  )
}
