import type { Pull } from '../contract/pull.js'
import { quote } from '../inputs/problems.js'
import { readBranchTip, readDefaultBranch } from '../sources/github/commits.js'
import type { GitHub } from '../sources/github/client.js'
import { attempt, attemptRemote, Unresolved, type Unavailable } from '../sources/unavailable.js'
import { trackedBranch, type Context } from './context.js'

/** `base_ref` without the remote's name. */
export function requestedBase({ request, local }: Context): string | undefined {
  const name = request.settings.base_ref?.replace(/^refs\/remotes\//, '')
  const remote = ['origin', ...(local?.checkout.remotes.map((known) => known.name) ?? [])].find((prefix) =>
    name?.startsWith(`${prefix}/`)
  )
  return remote ? name?.slice(remote.length + 1) : name
}

/** The base's name, as far as it is known without asking GitHub. */
export function evidentBase(context: Context): string | undefined {
  const { event, local, repository } = context
  const remoteHead = local?.checkout.remoteHeads.get(`refs/remotes/${repository.baseRemote}/HEAD`)
  return (
    requestedBase(context) ??
    event.baseBranch ??
    event.defaultBranch ??
    (remoteHead && trackedBranch(context, remoteHead))
  )
}

/** Where the base stood when the checkout last heard of it. With no remote, the local branch is the base. */
export function fetchedTip({ local, repository }: Context, base: string): string | undefined {
  const hasRemote = local !== undefined && local.checkout.remotes.length > 0
  return local?.checkout.refs.get(hasRemote ? `refs/remotes/${repository.baseRemote}/${base}` : `refs/heads/${base}`)
}

async function defaultBranch(context: Context): Promise<string> {
  const told = context.github && (await attempt(readDefaultBranch(context.github)))
  if (typeof told === 'string') return told
  const usual = ['main', 'master'].find(
    (name) => fetchedTip(context, name) ?? context.local?.checkout.refs.get(`refs/heads/${name}`)
  )
  if (usual) return usual
  throw (
    told ??
    new Unresolved(
      'base_not_found',
      'base_ref is not set, and there is no default branch, main or master.',
      'Set base_ref to the branch that the work will be merged into.'
    )
  )
}

/** The branch that the work is measured against. Nothing is looked up until it is needed. */
export class Base {
  /** Undefined until `name` has had to ask for the default branch. */
  knownName?: string
  readonly #context: Context
  readonly #pull?: Pull

  constructor(context: Context, pull?: Pull) {
    this.knownName = requestedBase(context) ?? pull?.baseBranch ?? evidentBase(context)
    this.#context = context
    this.#pull = pull?.baseBranch === this.knownName ? pull : undefined
  }

  async name(): Promise<string> {
    return (this.knownName ??= await defaultBranch(this.#context))
  }

  async fetched(): Promise<string | undefined> {
    return fetchedTip(this.#context, await this.name())
  }

  /** Where the base is now, or where the checkout last saw it if GitHub cannot say. */
  async tip(): Promise<string> {
    const told = await this.#remoteTip()
    if (typeof told === 'string') return told
    const { github, local } = this.#context
    const name = await this.name()
    const tip = (await this.fetched()) ?? (await local?.resolve(name))
    if (tip) return tip
    const cure = `Set base_ref to an existing branch${github ? '' : ', and fetch it before this step (fetch-depth: 0)'}.`
    throw told ?? new Unresolved('base_not_found', `base_ref ${quote(name)} does not resolve to a commit.`, cure)
  }

  /** False too when GitHub cannot say. Whatever needs the base next reports that. */
  async holds(sha: string): Promise<boolean> {
    const { history } = this.#context
    const read = async (): Promise<boolean> => {
      const fetched = await this.fetched()
      if (fetched && (await history.containsLocally(fetched, sha))) return true
      return history.contains(await this.tip(), sha)
    }
    return (await attemptRemote(read())) === true
  }

  /** Throws if the base does not exist. */
  async verify(): Promise<void> {
    if (!(await this.fetched())) await attemptRemote(this.tip())
  }

  /** Whether being on this base shows that a commit is on the remote. */
  async isRemote(): Promise<boolean> {
    return (await this.fetched()) !== undefined || typeof (await this.#remoteTip()) === 'string'
  }

  async #remoteTip(): Promise<string | Unavailable | undefined> {
    const { github } = this.#context
    if (this.#pull || !github) return this.#pull?.baseSha
    return attempt(readBaseTip(github, await this.name()))
  }
}

export function readBaseTip(github: GitHub, name: string): Promise<string | undefined> {
  return github.lasting.get(`base ${name}`, () => readBranchTip(github, name))
}
