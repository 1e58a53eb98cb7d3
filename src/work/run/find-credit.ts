import type { Commit } from '../../contract/change.js'
import { changesOfCommits } from '../../sources/git/diff-tree.js'
import type { Activity } from '../../sources/git/reflog.js'
import { NO_EFFECT } from '../../sources/history.js'
import { attemptRemote, Unresolved } from '../../sources/unavailable.js'
import { activityOfRun, isCatchingUp } from '../../subject/activity.js'
import { isMeaningful } from '../../subject/context.js'
import { isEventsPull } from '../../subject/find-pull.js'
import type { Delivery, Subject } from '../../subject/subject.js'
import { assumedCredit } from './assumed-start.js'
import { creditFor, type Credit } from './credit.js'
import { pulledCommits, reachableFrom, readLineage, type Lineage } from './lineage.js'
import { creditOfRewrite, headBeforeRewrite, rewrittenStart } from './rewrite.js'

type Reason = 'made_here' | 'by_date'

async function sinceStartSha(subject: Subject, startSha: string, isOnBase: boolean): Promise<Credit> {
  const { context, sha } = subject
  const { history } = context
  const start = sha.startsWith(startSha) && /^[0-9a-f]{7}/.test(startSha) ? sha : await history.resolve(startSha)
  if (!start)
    throw new Unresolved(
      'start_not_found',
      `start_sha ${startSha} is not a commit of this repository.`,
      'Set start_sha to what git rev-parse HEAD printed before the work began.'
    )
  const effect = await history.mergeEffect(start, sha)
  const origin = await attemptRemote(rewrittenStart(subject, start, isOnBase))
  if (typeof origin !== 'string') return { reason: 'start_sha', start, effect }
  const credit = await creditOfRewrite(context, 'start_sha', origin, sha)
  return { ...credit, start, effect: context.local ? credit.effect : effect }
}

/** Why each commit is this run's, newest first. One that has no reason is left out. */
async function reasonsFor(
  subject: Subject,
  activity: Activity,
  lineage: Lineage,
  isOnBase: boolean
): Promise<Map<Commit, Reason>> {
  const { context, base, branch, sha, search } = subject
  const { local, event, request } = context
  const branches = [branch, local?.checkout.branch, search.pull?.headBranch]
  const isNamed = Boolean(request.settings.branch_name ?? request.settings.head_sha)
  const pulled = isNamed ? new Set() : pulledCommits(lineage, activity.moves.get('HEAD') ?? [])
  // It was checked out to be worked on, and stayed as it was while others moved the pull request.
  const wasLeftBehind =
    !request.settings.head_sha &&
    !subject.ownTip &&
    isEventsPull(event, search.pull) &&
    local !== undefined &&
    local.checkout.head === event.headSha &&
    sha !== event.headSha
  const datable = new Set(isOnBase || wasLeftBehind ? [] : lineage.line)

  const reasons = new Map<Commit, Reason>()
  for (const commit of lineage.commits.values()) {
    const move = activity.made.get(commit.sha)
    if (!activity.made.has(commit.sha)) {
      if (datable.has(commit) && !pulled.has(commit.sha)) reasons.set(commit, 'by_date')
    } else if (!isCatchingUp(context, move, branches) || (!isOnBase && (await base.holds(commit.parents[1] ?? ''))))
      reasons.set(commit, 'made_here')
  }
  return reasons
}

/** Made here, or else by date. */
async function creditOfCommits(subject: Subject, activity: Activity, tip: string, isOnBase: boolean): Promise<Credit> {
  const { context, base, search } = subject
  const { local, event, history } = context
  const isLocal = local && (await local.resolve(tip))
  const before = isLocal ? await headBeforeRewrite(subject, activity, tip) : undefined
  const cutBack =
    before && (await history.containsLocally(before, tip)) && (await creditOfRewrite(context, 'made_here', before, tip))
  const nothing: Credit = cutBack || { reason: 'made_here', start: tip, effect: NO_EFFECT }
  if ([event.sha, event.headSha].includes(tip)) return nothing
  // The base holds a merged pull request's commits, and did not when the event happened.
  const isAbsorbed = isOnBase || search.pull?.state === 'merged'
  const baseTip = isAbsorbed ? (event.sha ?? search.pull?.baseSha) : await base.tip()
  const oldest = activity.earlier.get('HEAD') ?? activity.moves.get('HEAD')?.[0]?.sha
  const floors = [event.sha, event.headSha, baseTip, isAbsorbed ? isOnBase && oldest : await base.fetched()].map(
    (one) => one || undefined
  )
  const lineage = await readLineage(context, activity, tip, floors, isOnBase ? undefined : baseTip)
  const reasons = await reasonsFor(subject, activity, lineage, isOnBase)
  if (!reasons.size) return nothing

  const having = (wanted: Reason): Commit[] =>
    [...reasons].flatMap(([commit, reason]) => (reason === wanted ? commit : []))
  const [made, dated] = [having('made_here'), having('by_date')]
  const hasMadeWork = async (): Promise<boolean> =>
    local !== undefined &&
    (await changesOfCommits(local.checkout.git, made)).some(({ path }) => isMeaningful(context, path))
  const reason = !dated.length || (await hasMadeWork()) ? 'made_here' : 'by_date'
  const authors = [...new Set(dated.map(({ author }) => author))]
  if (before && made.length) return { ...(await creditOfRewrite(context, reason, before, tip)), authors }

  const gap = lineage.line.find((commit) => !reasons.has(commit))
  const start = gap?.sha ?? (lineage.line.length ? (lineage.line.at(-1)?.parents[0] ?? baseTip ?? tip) : tip)
  const isLinear = [...reasons.keys()].every(({ parents }) => parents.length === 1)
  const below = reachableFrom(lineage.commits, start)
  const isUnbroken = !made.some(({ sha }) => below.has(sha))
  if (!local || isUnbroken || (!isLocal && start !== tip))
    return { reason, authors, start, isLinear, effect: await history.mergeEffect(start, tip) }
  const own = isLocal ? [...reasons.keys()].filter(({ parents }) => parents.length) : made
  return {
    ...creditFor(reason, own.at(-1)?.parents[0] ?? start, tip, await changesOfCommits(local.checkout.git, own)),
    authors
  }
}

async function creditOfDelivery(
  subject: Subject,
  activity: Activity,
  { anchor, paths }: Delivery,
  isOnBase: boolean
): Promise<Credit> {
  const { context, base, sha } = subject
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
    : (await creditOfCommits(subject, activity, anchor, false)).start
  return { reason, start: start ?? anchor, effect: await history.mergeEffect(start ?? anchor, sha) }
}

/** What an agent run is credited with. docs/whose-work.md gives the same reasons in the same order. */
export async function findCredit(subject: Subject, isOnBase: boolean): Promise<Credit | undefined> {
  const { context, sha, ownTip = sha, delivery, search } = subject
  const { start_sha } = context.request.settings
  if (start_sha) return sinceStartSha(subject, start_sha, isOnBase)
  const activity = await activityOfRun(context)
  if (!delivery)
    return activity.began === undefined
      ? assumedCredit(subject, isOnBase)
      : creditOfCommits(subject, activity, ownTip, isOnBase)
  // Edits may have been copied from a pull request that was there before, if the checkout is not of its branch.
  const mayBeCopied =
    search.namedBy !== undefined && activity.began !== undefined && (await subject.base.holds(delivery.anchor))
  const dated = mayBeCopied ? await creditOfCommits(subject, activity, sha, isOnBase) : undefined
  return dated ? { ...dated, reason: 'delivered_from_here' } : creditOfDelivery(subject, activity, delivery, isOnBase)
}
