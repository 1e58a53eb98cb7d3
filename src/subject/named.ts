import type { Problem } from '../contract/evidence.js'
import { quote } from '../inputs/problems.js'
import { readItemUrl, sameRepository, type ItemLink } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import type { Repository } from './repository.js'

export function isInRepository({ at }: ItemLink, place: Repository, { runner }: Request): boolean {
  return !at || (at.host === runner.serverHost && sameRepository(at.repository, place.repository))
}

function numberIn(url: URL, place: Repository, request: Request): number | undefined {
  const link = readItemUrl(url)
  return link?.at?.isPull && isInRepository(link, place, request) ? link.number : undefined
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

export function namedPull(request: Request, place: Repository): Named {
  const { pr_number: prNumber, pr_url: prUrl } = request.settings
  const claimed = request.markers
  const describe = (url: URL | undefined, number: number | undefined): string | undefined =>
    url ? url.origin + url.pathname : number === undefined ? undefined : `#${number}`
  if (!place.repository) return { ignored: describe(prUrl ?? claimed.prUrl, prNumber ?? claimed.prNumber) }

  const linked = prUrl && numberIn(prUrl, place, request)
  if (prUrl && !linked) {
    const reason = `pr_url ${quote(describe(prUrl, undefined))} is not a pull request of ${place.repository}.`
    const next = `Set pr_url to a URL such as https://${request.runner.serverHost}/${place.repository}/pull/123.`
    return { problem: { code: 'input_invalid', reason, next } }
  }
  if (linked ?? prNumber) return { byInput: linked ?? prNumber }
  const byStep = claimed.prUrl ? numberIn(claimed.prUrl, place, request) : claimed.prNumber
  return { byStep, ignored: byStep ? undefined : describe(claimed.prUrl, undefined) }
}
