import { diffBetween, type Intake, type Tree, type Work } from '../../contract/work.js'
import { defaultBranchIn } from '../../sources/git/checkout.js'
import { commitTree, diffOf, diskTree } from '../../sources/trees.js'
import { withEdits } from './stamps.js'
import type { Turn } from './turn.js'

/** A turn has one, or two after a pull. */
const MOST_INTAKES = 3

/** Each line of other people's commits that the turn took in: where it parted from the start, and its tip. */
async function linesTakenIn({ start, local, bases }: Turn, origin: string): Promise<[fork: string, tip: string][]> {
  const { head, branch, operation } = local.checkout
  const merging = operation === 'merge' ? await local.present(['MERGE_HEAD']) : []
  const lines: [string, string][] = []
  for (const tip of [...merging, ...bases.filter((sha) => sha !== origin)].slice(0, MOST_INTAKES)) {
    const fork = await local.mergeBase(origin, tip)
    if (fork && fork !== tip) lines.push([fork, tip])
  }
  // A rewrite that goes back to an older state of the base loses nothing that the base has.
  const base = defaultBranchIn(local.checkout)
  if (!base || origin !== start.head || base.name === branch) return lines
  const [before, after] = [await local.mergeBase(base.tip, origin), await local.mergeBase(base.tip, head)]
  const wentBack = before && after && before !== after && (await local.mergeBase(before, after)) === after
  return wentBack ? [...lines, [before, after]] : lines
}

export async function workOfTurn(turn: Turn): Promise<Work> {
  const { start, local, own, hasSwitched, differing } = turn
  const { git, head } = local.checkout
  const store = { git }
  const origin = hasSwitched ? (own.at(-1)?.parents[0] ?? head) : start.head
  // Git carries an edit to another branch only if both have the same file.
  const edits = start.uncommitted.filter(([path]) => !hasSwitched || !differing.has(path))
  const before = withEdits(commitTree(store, origin), new Map(edits))
  const lines = await linesTakenIn(turn, origin)

  const workUpTo = async (after: Tree, paths: readonly string[]): Promise<Work> => {
    const wanted = new Set(paths)
    const intakes = lines.map(async ([from, to]): Promise<Intake> => {
      const changes = (await local.changes(from, to)).filter(({ path }) => wanted.has(path))
      const brought = diffOf({ from, to, changes, isComplete: true }, store)
      const ownBefore = await diffBetween(brought.before, before, paths)
      return { brought, ownBefore, ownNow: await diffBetween(brought.after, after, paths) }
    })
    return { intakes: await Promise.all(intakes), ...(await diffBetween(before, after, paths)) }
  }
  const editedSince = turn.committed.some((path) => turn.present.uncommitted.has(path))
  return {
    ...(await workUpTo(diskTree(start.root), turn.changed)),
    committed: editedSince ? await workUpTo(commitTree(store, head), turn.committed) : undefined
  }
}
