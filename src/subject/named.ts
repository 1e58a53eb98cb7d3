import type { Problem } from '../contract/evidence.js'
import { quote } from '../inputs/problems.js'
import { readItemUrl, sameRepository, type ItemLink } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import type { Repository } from './repository.js'

export function isInRepository({ at }: ItemLink, repository: Repository, { runner }: Request): boolean {
  const names = [repository.name, ...(repository.otherNames ?? [])]
  return !at || (at.host === runner.serverHost && names.some((name) => sameRepository(at.repository, name)))
}

function numberIn(url: URL, repository: Repository, request: Request): number | undefined {
  const link = readItemUrl(url)
  return link?.at?.isPull && isInRepository(link, repository, request) ? link.number : undefined
}

/** The pull request that inputs or earlier steps name. */
export interface Named {
  readonly byInput?: number
  /** Counts only if it proves to be the checkout's own. */
  readonly byStep?: number
  /** What was named where it cannot count. */
  readonly ignored?: string
  readonly problem?: Problem
}

export function namedPull(request: Request, repository: Repository): Named {
  const { pr_number: prNumber, pr_url: prUrl } = request.settings
  const claimed = request.markers
  const describe = (url: URL | undefined, number: number | undefined): string | undefined =>
    url ? url.origin + url.pathname : number === undefined ? undefined : `#${number}`
  if (!repository.name) return { ignored: describe(prUrl ?? claimed.prUrl, prNumber ?? claimed.prNumber) }

  const linked = prUrl && numberIn(prUrl, repository, request)
  if (prUrl && !linked) {
    const reason = `pr_url ${quote(describe(prUrl, undefined))} is not a pull request of ${repository.name}.`
    const next = `Set pr_url to a URL such as https://${request.runner.serverHost}/${repository.name}/pull/123.`
    return { problem: { code: 'input_invalid', reason, next } }
  }
  if (linked ?? prNumber) return { byInput: linked ?? prNumber }
  const byStep = claimed.prUrl ? numberIn(claimed.prUrl, repository, request) : claimed.prNumber
  return { byStep, ignored: byStep ? undefined : describe(claimed.prUrl, undefined) }
}
