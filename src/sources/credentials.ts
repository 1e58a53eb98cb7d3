import type { Request } from '../inputs/request.js'

export type FindToken = (serverHost: string) => Promise<string | undefined>

export interface Credentials {
  readonly token: () => Promise<string | undefined>
  /** What must never be printed or passed to a child. It includes a token that was looked up, once it has been. */
  readonly secrets: () => readonly string[]
}

/** A token that is stored for a host is looked up only when a request is due, and only for that host's own API. */
export function credentialsOf(
  { settings, runner }: Request,
  given: readonly string[],
  findToken?: FindToken
): Credentials {
  let stored: string | undefined
  return {
    token: async () =>
      settings.token ?? (stored ??= runner.apiServesHost ? await findToken?.(runner.serverHost) : undefined),
    secrets: () => (stored ? [...given, stored] : given)
  }
}
