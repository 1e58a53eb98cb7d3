export const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target'] as const
export type PullRequestEvent = (typeof PULL_REQUEST_EVENTS)[number]

/** Either `paths` or `paths-ignore`, or the same for branches. */
export interface Filter {
  readonly patterns: readonly string[]
  readonly ignores: boolean
}

export interface Trigger {
  readonly event: PullRequestEvent
  readonly types: readonly string[]
  readonly branches: Filter | null
  readonly paths: Filter | null
}

export interface Job {
  readonly id: string
  /** As it is written, with its expressions. */
  readonly name: string | null
  /** Each value of a variable, and each `include`, as a row. It is `computed` if an expression makes the rows. */
  readonly matrix: readonly Readonly<Record<string, unknown>>[] | 'computed' | null
  readonly callsWorkflow: boolean
}

export interface Workflow {
  readonly name: string | null
  readonly triggers: readonly Trigger[]
  readonly jobs: readonly Job[]
}
