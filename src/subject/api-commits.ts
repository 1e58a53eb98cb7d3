import { withoutRenames, type Change, type Range } from '../contract/change.js'
import { matchingOnDisk } from '../sources/git/on-disk.js'
import { fetchContents } from '../sources/github/blobs.js'
import type { GitHub } from '../sources/github/client.js'
import { testMergesOf } from './checkout-state.js'
import type { Context } from './context.js'
import { remoteBranchTip } from './pushed.js'
import type { Delivery, Subject } from './subject.js'

const MOST_LOOKED_UP = 3000

/** The API lists 300 changed files, so what the branch holds at the other edited paths is asked for. */
async function heldByBranch(
  github: GitHub,
  { to, changes, isComplete }: Range,
  edited: readonly string[]
): Promise<Pick<Change, 'path' | 'content'>[]> {
  const listed = withoutRenames(changes)
  const known = new Set(listed.map(({ path }) => path))
  const paths = isComplete ? [] : edited.filter((path) => !known.has(path)).slice(0, MOST_LOOKED_UP)
  const contents = await fetchContents(github, to, paths)
  return [...listed, ...paths.map((path) => ({ path, content: contents.get(path) ?? null }))]
}

async function deliveryTo(
  context: Context,
  anchor: string,
  tip: string,
  edited: readonly string[]
): Promise<Delivery | undefined> {
  const { local, github, history, isExcused } = context
  if (!local || !github || tip === anchor || !(await history.contains(tip, anchor))) return undefined
  const range = await history.range(anchor, tip)
  const held = await heldByBranch(github, range, edited)
  const matching = await matchingOnDisk(local.checkout.git, held)
  const paths = edited.filter((path) => matching.has(path))
  // A file that the workflow expects to be modified, such as a lock file, may match somebody else's push.
  if (paths.every(isExcused)) return undefined
  return { anchor, paths, isWhole: range.isComplete && held.every(({ path }) => matching.has(path)) }
}

/** An agent that signs its commits makes them through the API, and leaves its edits on disk. */
export async function followDelivery(subject: Subject): Promise<Subject | undefined> {
  const { context, search, branch, kind } = subject
  const { local, github, event, request, isExcused, isNamedFile } = context
  if (!local || !github || !request.runner.runId || subject.ownTip) return undefined
  const edited = (await context.uncommitted()).filter((path) => !isNamedFile(path))
  if (edited.every(isExcused)) return undefined

  const { pull } = search
  const name = pull?.headBranch ?? request.settings.branch_name ?? branch
  const tip = pull ? (pull.branchSha ?? pull.headSha) : name && (await remoteBranchTip(context, name))
  const { head } = local.checkout
  const anchor = (testMergesOf(context, pull).includes(head) && event.headSha) || head
  const delivery =
    tip && (await context.memo.get(`delivery ${anchor} ${tip}`, () => deliveryTo(context, anchor, tip, edited)))
  if (!tip || !delivery) return undefined
  if (!pull) return { ...subject, kind: 'branch', sha: tip, branch: name, delivery }
  return { ...subject, kind: kind === 'branch' ? kind : 'pull_request', sha: pull.headSha, branch: name, delivery }
}
