import { pathsOf, type Range } from '../../contract/change.js'
import type { Diff, Intake, Work } from '../../contract/work.js'
import { readPullChanges } from '../../sources/github/compare.js'
import { diffOf } from '../../sources/trees.js'
import { attemptRemote, Unavailable } from '../../sources/unavailable.js'
import { activityOfRun } from '../../subject/activity.js'
import { pullFromPayload } from '../../subject/find-pull.js'
import type { Subject } from '../../subject/subject.js'
import type { Credit } from './credit.js'

export interface RunFiles {
  /** The files that this run changed or, without a start, all that the subject changes. */
  readonly changed: () => Promise<Range>
  /** The same, with their contents and with what the run took in from the base. */
  readonly work: () => Promise<Work>
  /** All that the subject changes in its base, whoever made it. */
  readonly proposed: () => Promise<Range>
  /** What earlier commits changed, and a rewritten history no longer does. */
  readonly dropped: () => Promise<string[]>
}

async function proposedRange({ context, base, sha, search: { pull } }: Subject): Promise<Range> {
  const { history, github } = context
  const fetched = await base.fetched()
  // A payload's base may be older than what the pull request has merged in, so the API is asked by name.
  const isStale = pull !== undefined && pull === pullFromPayload(context)
  const branch = isStale ? base.knownName : undefined
  const range = await attemptRemote(history.range((isStale && fetched) || (await base.tip()), sha, branch))
  if (range instanceof Unavailable && fetched && range.why.kind === 'history') return history.range(fetched, sha)
  if (range instanceof Unavailable) throw range
  if (range.isComplete || !github || pull?.headSha !== sha) return range
  const changes = await attemptRemote(readPullChanges(github, pull))
  return changes instanceof Unavailable ? range : { ...range, changes, isComplete: true }
}

/** It spares a request for the usual run, which only adds commits of its own. */
async function onlyAddsCommits(
  { context }: Subject,
  { start, isLinear, range }: Credit,
  tip: string
): Promise<boolean> {
  if (isLinear !== undefined || range || !(await context.local?.resolve(tip))) return isLinear ?? false
  const { made } = await activityOfRun(context)
  const commits = (await context.local?.commits(tip, [start])) ?? []
  return (
    commits.every(({ sha, parents }) => parents.length === 1 && made.has(sha)) &&
    (commits.at(-1)?.parents[0] ?? tip) === start
  )
}

const startOf = ({ start, range, isRewrite }: Credit): string | undefined => (isRewrite ? range?.from : start)

/** Where the work parted from the base before this run, and where it does now, if those differ. */
async function forksOf(
  subject: Subject,
  credit: Credit,
  tip: string
): Promise<[before: string, after: string] | undefined> {
  const {
    context: { history },
    base
  } = subject
  const start = startOf(credit)
  if (!start || (subject.context.github && (await onlyAddsCommits(subject, credit, tip)))) return undefined
  const [baseTip, fetched] = [await base.tip(), await base.fetched()]
  const forkOf = async (commit: string): Promise<string | undefined> =>
    (await history.mergeBase(baseTip, commit)) ?? (fetched && (await history.mergeBase(fetched, commit)))
  const after = await forkOf(tip)
  // Work that is itself on the base inherits nothing from it.
  const before = after && after !== tip && after !== start ? await forkOf(start) : undefined
  return before && after && before !== after ? [before, after] : undefined
}

/** Nothing is listed or read until a collector asks. */
export function filesOf(subject: Subject, credit: Credit | undefined): RunFiles {
  const { context, sha, ownTip = sha, base } = subject
  const { local, github, history } = context
  const [start, tip] = [credit && startOf(credit), credit?.reason === 'start_sha' ? sha : ownTip]
  const readable = (range: Range): Diff => diffOf(range, { git: local?.checkout.git, github })
  const proposed = (): Promise<Range> => proposedRange(subject)
  const changed = async (): Promise<Range> => credit?.range ?? (start ? history.range(start, tip) : proposed())

  const intakes = async (): Promise<Intake[]> => {
    const [before, after] = (credit && (await forksOf(subject, credit, tip))) ?? []
    if (!start || !before || !after) return []
    // A rewrite may also go back to an older state of the base.
    const brought = readable(await (credit?.isRewrite ? history.between(before, after) : history.range(before, after)))
    const [ownBefore, ownNow] = await Promise.all([history.range(before, start), history.range(after, tip)])
    return [{ brought, ownBefore: readable(ownBefore), ownNow: readable(ownNow) }]
  }

  const dropped = async (): Promise<string[]> => {
    if (!credit?.isRewrite || !start) return []
    // A bot that rebuilds its branch from the base on every run began elsewhere, and drops nothing by mistake.
    const { moves, earlier, made } = await activityOfRun(context)
    const places = [earlier.get('HEAD'), ...(moves.get('HEAD') ?? []).map((move) => move.sha)]
    const beganThere = places.find((place) => place === start || made.has(place ?? '')) === start
    if (!beganThere && credit.reason !== 'start_sha') return []
    const baseTip = await base.tip()
    const [before, now] = await Promise.all([history.mergeEffect(baseTip, start), history.mergeEffect(baseTip, tip)])
    const [kept, differing] = [new Set(now.ownPaths), new Set(pathsOf((await changed()).changes))]
    return now.isComplete ? before.paths.filter((path) => !kept.has(path) && differing.has(path)) : []
  }

  const work = async (): Promise<Work> => ({ ...readable(await changed()), intakes: await intakes() })
  return { changed, work, proposed, dropped }
}
