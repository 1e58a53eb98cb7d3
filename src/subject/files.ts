import { changedFilesOf } from '../sources/changed-files.js'
import { readPullChanges } from '../sources/github/compare.js'
import type { Range } from '../sources/history.js'
import { attemptRemote, Unavailable } from '../sources/unavailable.js'
import type { Choice } from './choice.js'
import { pullFromPayload } from './find-pull.js'
import type { Change, Subject } from './subject.js'
import type { Credit } from './credited.js'

async function proposedRange({ context, base, sha, search: { pull } }: Choice): Promise<Range> {
  const { history, github } = context
  const fetched = await base.fetched()
  // A payload's base may be older than what the pull request has merged in, so the API is asked by name.
  const isStale = pull !== undefined && pull === pullFromPayload(context)
  const branch = pull?.baseBranch === base.knownName ? pull?.baseBranch : undefined
  const range = await attemptRemote(history.range((isStale && fetched) || (await base.tip()), sha, branch))
  if (range instanceof Unavailable && fetched && range.why.kind === 'history') return history.range(fetched, sha)
  if (range instanceof Unavailable) throw range
  if (range.isComplete || !github || pull?.headSha !== sha) return range
  const changes = await attemptRemote(readPullChanges(github, pull))
  return changes instanceof Unavailable ? range : { ...range, changes, isComplete: true }
}

async function inheritedRange(
  { context: { history }, base, sha, ownTip = sha }: Choice,
  start: string
): Promise<Range | undefined> {
  const tip = await base.tip()
  const fetched = await base.fetched()
  const forkOf = async (commit: string): Promise<string | undefined> =>
    (await history.mergeBase(tip, commit)) ?? (fetched && (await history.mergeBase(fetched, commit)))
  const [before, after] = await Promise.all([forkOf(start), forkOf(ownTip)])
  // Work that is itself on the base inherits nothing from it.
  return before && after && before !== after && after !== ownTip ? history.range(before, after) : undefined
}

/** Nothing is listed or read until a collector asks. */
export function filesOf(
  choice: Choice,
  credit: Credit | undefined
): Pick<Subject, 'changedFiles' | 'proposedFiles' | 'inheritedFiles'> {
  const { context, sha, ownTip = sha } = choice
  const { local, github, history } = context
  const readable = (range: Range): Change => ({ ...range, ...changedFilesOf(range, local?.checkout.git, github) })
  const proposedFiles = async (): Promise<Change> => readable(await proposedRange(choice))
  return {
    proposedFiles,
    changedFiles: async (): Promise<Change> => {
      if (credit?.range) return readable(credit.range)
      return credit?.start ? readable(await history.range(credit.start, ownTip)) : proposedFiles()
    },
    inheritedFiles: async (): Promise<Change | undefined> => {
      const range = credit?.start && (await inheritedRange(choice, credit.start))
      return range ? readable(range) : undefined
    }
  }
}
