import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

/** The host is named, so that the token of one server never goes to another. */
export function tokenFromGh(serverHost: string): Promise<string | undefined> {
  return promisify(execFile)('gh', ['auth', 'token', '--hostname', serverHost], { timeout: 10_000 }).then(
    ({ stdout }) => stdout.trim() || undefined,
    () => undefined
  )
}
