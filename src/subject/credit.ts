import type { Commit } from '../contract/change.js'
import { NO_EFFECT } from '../sources/history.js'
import { Unresolved } from '../sources/unavailable.js'
import { isCatchingUp, readActivity, type Activity } from './activity.js'
import { assumedCredit } from './assumed-start.js'
import type { Choice, Delivery } from './choice.js'
import { isMeaningful } from './context.js'
import { isEventsPull } from './find-pull.js'
import { pulledCommits, reachableFrom, readLineage, type Lineage } from './lineage.js'
import { changesOfCommits } from './own-changes.js'
import { headBeforeRewrite } from './rewrite.js'
import { creditFor, type Credit } from './credited.js'

type Reason = 'made_here' | 'by_date'

async function sinceStartSha({ context: { history }, sha }: Choice, startSha: string): Promise<Credit> {
  const start = sha.startsWith(startSha) && /^[0-9a-f]{7}/.test(startSha) ? sha : await history.resolve(startSha)
  if (!start)
    throw new Unresolved(
      'start_not_found',
      `start_sha ${startSha} is not a commit of this repository.`,
      'Set start_sha to what git rev-parse HEAD printed before the work began.'
    )
  return { reason: 'start_sha', start, effect: await history.mergeEffect(start, sha) }
}

/** Why each commit is this run's, newest first. One that has no reason is left out. */
async function reasonsFor(
  choice: Choice,
  activity: Activity,
  lineage: Lineage,
  isOnBase: boolean
): Promise<Map<Commit, Reason>> {
  const { context, base, branch, sha, search } = choice
  const { local, event, request } = context
  const branches = [branch, local?.checkout.branch, search.pull?.headBranch]
  const isNamed = Boolean(request.settings.branch_name ?? request.settings.head_sha)
  const pulled = isNamed ? new Set() : pulledCommits(lineage, activity.moves.get('HEAD') ?? [])
  // It was checked out to be worked on, and stayed as it was while others moved the pull request.
  const wasLeftBehind =
    !request.settings.head_sha &&
    !choice.ownTip &&
    isEventsPull(event, search.pull) &&
    local !== undefined &&
    local.checkout.head === event.headSha &&
    sha !== event.headSha
  const datable = new Set(isOnBase || wasLeftBehind ? [] : lineage.line)

  const reasons = new Map<Commit, Reason>()
  for (const commit of lineage.commits.values()) {
    const move = activity.made.get(commit.sha)
    if (!move) {
      if (datable.has(commit) && !pulled.has(commit.sha)) reasons.set(commit, 'by_date')
    } else if (!isCatchingUp(context, move, branches) || (!isOnBase && (await base.holds(commit.parents[1] ?? ''))))
      reasons.set(commit, 'made_here')
  }
  return reasons
}

/** Made here, or else by date. */
async function creditOfCommits(choice: Choice, activity: Activity, tip: string, isOnBase: boolean): Promise<Credit> {
  const { context, base, search } = choice
  const { local, event, history } = context
  const nothing: Credit = { reason: 'made_here', start: tip, effect: NO_EFFECT }
  if ([event.sha, event.headSha].includes(tip)) return nothing
  // The base holds a merged pull request's commits, and did not when the event happened.
  const isAbsorbed = isOnBase || search.pull?.state === 'merged'
  const baseTip = isAbsorbed ? (event.sha ?? search.pull?.baseSha) : await base.tip()
  const oldest = activity.earlier.get('HEAD') ?? activity.moves.get('HEAD')?.[0]?.sha
  const floors = [event.sha, event.headSha, baseTip, isAbsorbed ? isOnBase && oldest : await base.fetched()].map(
    (one) => one || undefined
  )
  const lineage = await readLineage(context, activity, tip, floors, isOnBase ? undefined : baseTip)
  const reasons = await reasonsFor(choice, activity, lineage, isOnBase)
  if (!reasons.size) return nothing

  const having = (wanted: Reason): Commit[] =>
    [...reasons].flatMap(([commit, reason]) => (reason === wanted ? commit : []))
  const [made, dated] = [having('made_here'), having('by_date')]
  const hasMadeWork = async (): Promise<boolean> =>
    local !== undefined && (await changesOfCommits(local, made)).some(({ path }) => isMeaningful(context, path))
  const reason = !dated.length || (await hasMadeWork()) ? 'made_here' : 'by_date'
  const authors = [...new Set(dated.map(({ author }) => author))]
  const isLocal = local && (await local.resolve(tip))
  const before = isLocal && made.length ? await headBeforeRewrite(choice, activity, tip) : undefined
  if (local && before) return { ...creditFor(reason, before, tip, await local.changes(before, tip)), authors }

  const gap = lineage.line.find((commit) => !reasons.has(commit))
  const start = gap?.sha ?? (lineage.line.length ? (lineage.line.at(-1)?.parents[0] ?? baseTip ?? tip) : tip)
  const isLinear = [...reasons.keys()].every(({ parents }) => parents.length === 1)
  const below = reachableFrom(lineage.commits, start)
  const isUnbroken = !made.some(({ sha }) => below.has(sha))
  if (!local || isUnbroken || (!isLocal && start !== tip))
    return { reason, authors, start, isLinear, effect: await history.mergeEffect(start, tip) }
  const own = isLocal ? [...reasons.keys()].filter(({ parents }) => parents.length) : made
  return { ...creditFor(reason, own.at(-1)?.parents[0] ?? start, tip, await changesOfCommits(local, own)), authors }
}

async function creditOfDelivery(
  choice: Choice,
  activity: Activity,
  { anchor, paths }: Delivery,
  isOnBase: boolean
): Promise<Credit> {
  const { context, base, sha } = choice
  const { history } = context
  const reason = 'delivered_from_here'
  if (isOnBase) {
    const range = await history.range(anchor, sha)
    const delivered = new Set(paths)
    const changes = range.changes.filter(
      ({ path, previousPath = path }) => delivered.has(path) || delivered.has(previousPath)
    )
    return creditFor(reason, range.from, sha, changes)
  }
  // A branch that the API creates starts from the base as it is by then.
  const start = (await base.holds(anchor))
    ? await history.mergeBase(await base.tip(), sha)
    : (await creditOfCommits(choice, activity, anchor, false)).start
  return { reason, start: start ?? anchor, effect: await history.mergeEffect(start ?? anchor, sha) }
}

/** What an agent run is credited with. docs/whose-work.md gives the same reasons in the same order. */
export async function findCredit(choice: Choice, isOnBase: boolean): Promise<Credit | undefined> {
  const { context, sha, ownTip = sha, delivery, search } = choice
  const { start_sha } = context.request.settings
  if (start_sha) return sinceStartSha(choice, start_sha)
  const activity = await readActivity(context)
  if (!delivery)
    return activity.began === undefined
      ? assumedCredit(choice, isOnBase)
      : creditOfCommits(choice, activity, ownTip, isOnBase)
  // Edits may have been copied from a pull request that was there before, if the checkout is not of its branch.
  const mayBeCopied =
    search.namedBy !== undefined && activity.began !== undefined && (await choice.base.holds(delivery.anchor))
  const dated = mayBeCopied ? await creditOfCommits(choice, activity, sha, isOnBase) : undefined
  return dated ? { ...dated, reason: 'delivered_from_here' } : creditOfDelivery(choice, activity, delivery, isOnBase)
}
