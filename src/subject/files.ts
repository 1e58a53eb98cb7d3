import { changedFilesOf } from '../sources/changed-files.js'
import { readPullChanges } from '../sources/github/compare.js'
import type { Range } from '../sources/history.js'
import { attemptRemote, Unavailable } from '../sources/unavailable.js'
import { readActivity } from './activity.js'
import type { Choice } from './choice.js'
import { pullFromPayload } from './find-pull.js'
import type { BaseUpdate, Change, Subject } from './subject.js'
import type { Credit } from './credited.js'

async function proposedRange({ context, base, sha, search: { pull } }: Choice): Promise<Range> {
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
async function onlyAddsCommits({ context }: Choice, { start, isLinear, range }: Credit, tip: string): Promise<boolean> {
  if (isLinear !== undefined || range || !(await context.local?.resolve(tip))) return isLinear ?? false
  const { made } = await readActivity(context)
  const commits = (await context.local?.commits(tip, [start])) ?? []
  return (
    commits.every(({ sha, parents }) => parents.length === 1 && made.has(sha)) &&
    (commits.at(-1)?.parents[0] ?? tip) === start
  )
}

/** Where the work parted from the base before this run, and where it does now, if those differ. */
async function forksOf(
  choice: Choice,
  credit: Credit,
  tip: string
): Promise<[before: string, after: string] | undefined> {
  const {
    context: { history },
    base
  } = choice
  if (!credit.start || (choice.context.github && (await onlyAddsCommits(choice, credit, tip)))) return undefined
  const [baseTip, fetched] = [await base.tip(), await base.fetched()]
  const forkOf = async (commit: string): Promise<string | undefined> =>
    (await history.mergeBase(baseTip, commit)) ?? (fetched && (await history.mergeBase(fetched, commit)))
  const after = await forkOf(tip)
  // Work that is itself on the base inherits nothing from it.
  const before = after && after !== tip && after !== credit.start ? await forkOf(credit.start) : undefined
  return before && after && before !== after ? [before, after] : undefined
}

/** Nothing is listed or read until a collector asks. */
export function filesOf(
  choice: Choice,
  credit: Credit | undefined
): Pick<Subject, 'changedFiles' | 'proposedFiles' | 'baseUpdate'> {
  const { context, sha, ownTip = sha } = choice
  const { local, github, history } = context
  const tip = credit?.reason === 'start_sha' ? sha : ownTip
  const readable = (range: Range): Change => ({ ...range, ...changedFilesOf(range, local?.checkout.git, github) })
  const between = async (from: string, to: string): Promise<Change> => readable(await history.range(from, to))
  const proposedFiles = async (): Promise<Change> => readable(await proposedRange(choice))
  return {
    proposedFiles,
    changedFiles: async (): Promise<Change> => {
      if (credit?.range) return readable(credit.range)
      return credit?.start ? between(credit.start, tip) : proposedFiles()
    },
    baseUpdate: async (): Promise<BaseUpdate | undefined> => {
      const [before, after] = (credit && (await forksOf(choice, credit, tip))) ?? []
      if (!credit?.start || !before || !after) return undefined
      const [inherited, proposedBefore, proposedNow] = await Promise.all([
        between(before, after),
        between(before, credit.start),
        between(after, tip)
      ])
      return { inherited, proposedBefore, proposedNow }
    }
  }
}
