import { readItemUrl, sameRepository } from '../inputs/references.js'
import type { Request } from '../inputs/request.js'
import type { Checkout, Remote } from '../sources/git/checkout.js'
import type { Api } from '../sources/github/api.js'
import { GitHub } from '../sources/github/client.js'
import { readCurrentName } from '../sources/github/commits.js'
import type { Event } from '../inputs/event.js'

/** Which repository is judged, and whether GitHub has a say. */
export interface Repository {
  readonly remote: 'github' | 'other' | 'none'
  /** Set exactly when the API may be asked. */
  readonly name?: string
  /** What the inputs call it besides, since it was renamed. */
  readonly otherNames?: readonly string[]
  /** Where the branch is pushed: a fork, or the repository itself. */
  readonly headRepository?: string
  readonly baseRemote?: string
  /** The remotes whose tracking refs show that work is pushed. A copy on some other remote does not. */
  readonly homeRemotes: readonly string[]
  /** Empty when the checkout belongs to another repository than the workflow. */
  readonly event: Event
}

export function repositoryAt(url: string, serverHost: string): string | undefined {
  const [, host, path] =
    /^(?:https?|ssh|git|git\+ssh):\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?\/(.+)$/i.exec(url) ??
    /^(?:[^/]*@)?([^/:]+):(.+)$/.exec(url) ??
    []
  if (![serverHost, `www.${serverHost}`, `ssh.${serverHost}`].includes(host?.toLowerCase() ?? '')) return undefined
  return /^\/?([\w-][\w.-]*\/(?!\.+\/?$)[\w.-]+?)(?:\.git)?\/?$/.exec(path ?? '')?.[1]
}

function isForkInEvent(repository: string, { event, runner }: Request): boolean {
  const source = event.pull?.headRepository ?? event.pullSource?.repository
  if (source) return sameRepository(source, repository)
  // A comment does not say where its pull request comes from. Forks nearly always keep the name.
  return event.pullNumber !== undefined && sameRepository(repository.split('/')[1], runner.repository?.split('/')[1])
}

function repositoryWithoutCheckout({ runner, settings, event }: Request): Repository {
  const linked = settings.pr_url && readItemUrl(settings.pr_url)?.at
  const repository = runner.repository ?? (linked?.host === runner.serverHost ? linked.repository : undefined)
  if (settings.offline) return { remote: 'none', homeRemotes: [], event }
  return { remote: 'none', name: repository, headRepository: repository, homeRemotes: [], event }
}

/** `formerName` is what a remote still calls the workflow's repository. */
function repositoryOfCheckout(
  remotes: readonly Remote[],
  pushRemote: string | undefined,
  request: Request,
  formerName?: string
): Repository {
  const { runner, event, settings } = request
  const renamed = (name: string | undefined): string | undefined =>
    sameRepository(name, formerName) ? runner.repository : name
  const known = remotes.map(({ name, urls }) => ({
    name,
    repository: renamed(urls.map((url) => repositoryAt(url, runner.serverHost)).find(Boolean))
  }))
  const named = (name: string | undefined): (typeof known)[number] | undefined =>
    known.find((remote) => remote.name === name)
  const pushedTo = named(pushRemote) ?? named('origin') ?? known[0]
  if (!pushedTo) return { remote: 'none', homeRemotes: [], event }
  const headRepository = pushedTo.repository
  const home = (base: string | undefined): Pick<Repository, 'baseRemote' | 'homeRemotes'> => ({
    baseRemote: base,
    homeRemotes: [pushedTo.name, base ?? pushedTo.name]
  })
  if (!headRepository || settings.offline)
    return { remote: 'other', ...home((named('origin') ?? pushedTo).name), event }

  const workflows = [pushedTo, ...known].find(({ repository }) => sameRepository(repository, runner.repository))
  if (workflows || isForkInEvent(headRepository, request))
    return { remote: 'github', name: runner.repository, headRepository, ...home(workflows?.name), event }
  const base = [named('upstream'), named('origin')].find((remote) => remote?.repository) ?? pushedTo
  return {
    remote: 'github',
    name: base.repository,
    headRepository,
    ...home(base.name),
    event: runner.repository ? {} : event
  }
}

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
