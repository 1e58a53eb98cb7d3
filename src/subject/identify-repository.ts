import { readItemUrl, sameRepository } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import type { Checkout } from '../sources/git/checkout.js'
import type { Api } from '../sources/github/api.js'
import { GitHub } from '../sources/github/client.js'
import { readCurrentName } from '../sources/github/commits.js'
import { repositoryOfCheckout, repositoryWithoutCheckout, type Repository } from './repository.js'

function mentionedRepositories({ runner, settings, markers }: Request): string[] {
  const urls = [settings.pr_url, markers.prUrl].map((url) => url && readItemUrl(url))
  const links = [...urls, markers.followup, markers.supersededBy].flatMap((link) =>
    link?.at?.host === runner.serverHost ? link.at.repository : []
  )
  return runner.repository ? [runner.repository, ...links] : links
}

/** GitHub is asked only where two names disagree, since one may be from before a rename. */
export async function identifyRepository(
  request: Request,
  checkout: Checkout | undefined,
  api: Api
): Promise<Repository> {
  const repository = checkout
    ? repositoryOfCheckout(checkout.remotes, checkout.pushRemote, request)
    : repositoryWithoutCheckout(request)
  const { name } = repository
  const others = mentionedRepositories(request).filter((other) => !sameRepository(other, name))
  if (!name || !others.length) return repository

  const github = new GitHub(api, name)
  const [current, ...theirs] = await Promise.all([name, ...others].map((one) => readCurrentName(github, one)))
  const otherNames = others.filter((_, index) => sameRepository(theirs[index], current))
  if (!checkout || !otherNames.some((other) => other === request.runner.repository))
    return { ...repository, otherNames }
  return {
    ...repositoryOfCheckout(checkout.remotes, checkout.pushRemote, request, name),
    otherNames: [name, ...otherNames]
  }
}
