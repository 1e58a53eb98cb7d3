import { pathsOf } from '../../contract/change.js'
import { groupBy } from '../../contract/lists.js'
import { takenAsBrought, type Blob, type FileMode, type Tree, type Work } from '../../contract/work.js'
import type { Git } from '../../sources/git/git.js'
import type { LocalHistory } from '../../sources/git/local-history.js'
import { records } from '../../sources/git/output.js'
import { isSameState, obstacleAbove, stateOnDisk, type FileState } from '../../sources/swap/disk.js'
import { commitTree, diskTree } from '../../sources/trees.js'
import { Unavailable } from '../../sources/unavailable.js'
import { testMergesOf } from '../../subject/checkout-state.js'
import { isMeaningful, type Context } from '../../subject/context.js'
import type { MeasuredSubject } from '../../work/run/measure.js'
import { sideOf, type Side } from './sides.js'

const LIMIT_BYTES = 64 * 2 ** 20

/** A changed file as it was, and as it is in the checkout. */
export interface Versions {
  readonly path: string
  readonly side: Side
  readonly old: FileState | undefined
  readonly now: FileState | undefined
}

/** Why the proof cannot be made. The message completes "The change could not be proved, because". */
export class Unprovable extends Error {}

/** For each file, the tree that holds it without this work, and with all that the work took in from others. */
async function oldTrees(
  context: Context,
  local: LocalHistory,
  measured: MeasuredSubject,
  work: Work
): Promise<(path: string) => Tree> {
  const { head, git } = local.checkout
  const [parent] = testMergesOf(context, measured.search.pull).includes(head) ? await local.recordedParents(head) : []
  const hasStart = !(measured.own instanceof Unavailable) && measured.own.credit !== undefined
  if (parent && !hasStart) {
    const tree = commitTree({ git: (await local.resolve(parent)) ? git : undefined, github: context.github }, parent)
    return () => tree
  }
  const [intake] = work.intakes
  const [theirs, ours] = [intake?.brought, intake?.ownBefore].map((diff) => new Set(pathsOf(diff?.files ?? [])))
  return (path) => (intake && theirs?.has(path) && !ours?.has(path) ? intake.ownNow.before : work.before)
}

async function ignoredAmong(git: Git, paths: readonly string[]): Promise<Set<string>> {
  // Git refuses a path that lies behind a link.
  const input = paths.flatMap((path) => (obstacleAbove(git.root, path) ? [] : `./${path}\0`)).join('')
  const ignored = input ? await git.read(['check-ignore', '-z', '--stdin'], records, { input, mayDecline: true }) : []
  return new Set(ignored.map((path) => path.slice(2)))
}

function oldState(
  path: string,
  mode: FileMode,
  blob: Blob | undefined,
  now: FileState | undefined,
  committed?: Blob
): FileState {
  if (!Buffer.isBuffer(blob))
    throw new Unprovable(`the old ${path} cannot be had: ${blob?.unread ?? 'it is a submodule'}`)
  if (blob.includes('version https://git-lfs', 0, 'latin1') && blob.length < 200)
    throw new Unprovable(`the old ${path} is in Git LFS`)
  const isConverted = now?.bytes.includes('\r\n') && Buffer.isBuffer(committed) && !committed.includes('\r\n')
  const bytes = isConverted ? Buffer.from(blob.toString('latin1').replace(/\r?\n/g, '\r\n'), 'latin1') : blob
  const plain = now && !now.isLink ? now.permissions & 0o666 : 0o644
  return { bytes, isLink: mode === 'link', permissions: mode === 'executable' ? plain | ((plain & 0o444) >> 2) : plain }
}

/** The files of the work that may be swapped, and the manifests. */
export async function readVersions(
  context: Context,
  local: LocalHistory,
  measured: MeasuredSubject
): Promise<Versions[]> {
  const { git } = local.checkout
  const work = await measured.work()
  if (!work.isComplete) throw new Unprovable('the API lists only some of its files')
  const asBrought = takenAsBrought(work)
  const changed = work.files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path))
  const own = [...new Set(changed)].filter(
    (path) => !asBrought.has(path) && isMeaningful(context, path) && !context.isExcused(path)
  )
  const ignored = await ignoredAmong(git, own)
  const paths = own.filter((path) => !ignored.has(path) && sideOf(path) !== 'neither')

  const submodule = [...(await diskTree(git.root).list(own))].find(([, mode]) => mode === 'submodule')?.[0]
  if (submodule) throw new Unprovable(`it moves the submodule ${submodule}`)
  const onDisk = new Map(paths.map((path) => [path, stateOnDisk(git.root, path)]))
  const withCrlf = paths.filter((path) => onDisk.get(path)?.bytes.includes('\r\n'))
  const committed = await work.after.read(withCrlf, LIMIT_BYTES)

  const versions: Versions[] = []
  for (const [tree, some] of groupBy(paths, await oldTrees(context, local, measured, work))) {
    const [modes, blobs] = await Promise.all([tree.list(some), tree.read(some, LIMIT_BYTES)])
    for (const path of some) {
      const [mode, now] = [modes.get(path), onDisk.get(path)]
      const old = mode && oldState(path, mode, blobs.get(path), now, committed.get(path))
      if (!isSameState(old, now)) versions.push({ path, side: sideOf(path), old, now })
    }
  }
  // A test that was only renamed out of its runner's sight is no new code.
  const gone = versions.filter(({ side, now }) => side === 'tests' && !now)
  const wasTest = ({ old, now }: Versions): boolean =>
    !old && gone.some((one) => one.old?.bytes.length && isSameState(one.old, now))
  return versions.map((one) => (one.side === 'code' && wasTest(one) ? { ...one, side: 'tests' } : one))
}
