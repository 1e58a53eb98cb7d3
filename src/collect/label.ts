import { pathsOf, withoutRenames } from '../contract/change.js'
import type { Cause, Evidence } from '../contract/evidence.js'
import type { Pull } from '../contract/pull.js'
import { demandsProof } from '../contract/states.js'
import { GitHub } from '../sources/github/client.js'
import { readLabelHistory, type LabelHistory } from '../sources/github/label-history.js'
import { readPull } from '../sources/github/pulls.js'
import { attempt, Unavailable } from '../sources/unavailable.js'
import type { Context } from '../subject/context.js'
import type { VerifyResult } from '../verify/job.js'
import type { MeasuredSubject } from '../work/run/measure.js'
import { weakeningPolicy } from './declared.js'
import { weakenedEvidence, type FoundWeakened } from './weakened.js'

/** A label that was set as the pull request was opened comes before any check suite. */
const FIRST_MINUTE_MS = 60_000
/** The first head's suites appear within this time of the opening. Later ones are of a head that replaced it. */
const FIRST_SUITES_MS = 300_000

type LabelLimit = NonNullable<Evidence['label_limit']>

/** What a label accepts: `covers` tells whether its reviewer saw these files as they are now. No files stand for all. */
interface Acceptance {
  readonly covers: (paths: readonly string[]) => boolean
  readonly limit: Omit<LabelLimit, 'covers_proof' | 'covers_unread'>
}

const coversNothing = (why: LabelLimit['why'], cause: Cause | null = null): Acceptance => ({
  covers: () => false,
  limit: { why, cause }
})

/** A merge queue's commit goes by the pull request that its branch is named after. */
async function labelledPull(
  { request, github, event }: Context,
  { search, kind }: MeasuredSubject
): Promise<Pull | undefined> {
  const label = request.settings.accept_label?.toLowerCase()
  const number = search.pull?.number ?? (kind === 'merge_group' ? event.queuedNumber : undefined)
  if (!label || !github || !number) return undefined
  const pull = search.pull?.labels ? search.pull : await attempt(readPull(github, number))
  return !(pull instanceof Unavailable) && pull.labels?.some((name) => name.toLowerCase() === label) ? pull : undefined
}

/** The head that the pull request had at that time. Undefined if it is no longer among its commits. */
function headAt(time: number, { commits, openedAt }: LabelHistory, { headBranch }: Pull): string | undefined {
  const seenBy = (limit: number): LabelHistory['commits'] =>
    commits.filter(({ suites }) => suites.some(({ at, branch = headBranch }) => at <= limit && branch === headBranch))
  const newest = seenBy(time).at(-1)
  return (newest ?? (time - openedAt <= FIRST_MINUTE_MS ? seenBy(openedAt + FIRST_SUITES_MS)[0] : undefined))?.sha
}

async function acceptanceOf({ request, history }: Context, github: GitHub, pull: Pull): Promise<Acceptance> {
  const labels = await readLabelHistory(github, pull.number)
  const added = labels.additions.findLast(
    ({ name }) => name.toLowerCase() === request.settings.accept_label?.toLowerCase()
  )
  if (added && !added.isByPerson) return coversNothing('bot')
  const seen = added && headAt(added.at, labels, pull)
  if (!seen) return coversNothing('rewritten')
  const limit = { why: 'changed', cause: null } as const
  if (seen === pull.headSha) return { covers: () => true, limit }
  const { changes, isComplete } = await history.between(seen, pull.headSha)
  const changed = new Set(pathsOf(withoutRenames(changes)))
  return { covers: (paths) => isComplete && paths.length > 0 && !paths.some((path) => changed.has(path)), limit }
}

/** A lost test of a baseline report is in no known file. */
const filesOfFinding = ({ path, line }: FoundWeakened['findings'][number]): string[] => (line === null ? [] : [path])

/** The weakened checks, and how far `accept_label` accepts them. Its history is read only if something would block. */
export async function withLabel(
  context: Context,
  measured: MeasuredSubject,
  found: FoundWeakened | undefined,
  verified: VerifyResult | undefined
): Promise<Pick<Evidence, 'weakened' | 'accepted' | 'label_limit'>> {
  const { request, github } = context
  const pull = await labelledPull(context, measured)
  if (!pull || !github) return { weakened: weakenedEvidence(found), accepted: false, label_limit: null }

  const { findings = [], unread = [], gap } = found ?? {}
  const policy = weakeningPolicy(request)
  const isUnproved = verified?.proof?.result === 'unproved' || verified?.proof?.result === 'unknown'
  const lacksProof = demandsProof(request.settings.prove_change) && (isUnproved || !verified)
  const wouldBlock =
    /block|strict/.test(policy) &&
    (gap ?? (unread.length > 0 || findings.some(({ blocks }) => blocks || policy === 'strict')))
  const read =
    wouldBlock || lacksProof ? await attempt(acceptanceOf(context, github, pull)) : coversNothing('not_needed')
  const { covers, limit } = read instanceof Unavailable ? coversNothing('unreadable', read.why) : read

  const covers_proof = covers(verified?.changedCode ?? [])
  const isAccepted = (finding: FoundWeakened['findings'][number]): boolean => covers(filesOfFinding(finding))
  const isUnreadAccepted = gap ? covers([]) : !unread.length || covers(pathsOf(unread))
  if (
    findings.every(isAccepted) &&
    isUnreadAccepted &&
    (covers_proof || !(isUnproved || lacksProof)) &&
    limit.why === 'changed'
  )
    return { weakened: weakenedEvidence(found), accepted: true, label_limit: null }
  const rest = found && { ...found, findings: findings.filter((one) => !isAccepted(one)) }
  return {
    weakened: weakenedEvidence(rest, findings.filter(isAccepted)),
    accepted: true,
    label_limit: { ...limit, covers_proof, covers_unread: isUnreadAccepted }
  }
}
