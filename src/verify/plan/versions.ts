import { takenAsBrought, type Blob, type FileMode, type Tree, type Work } from '../../contract/work.js'
import { readdirSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { foldersAbove, pathsOf } from '../../contract/change.js'
import { groupBy } from '../../contract/lists.js'
import { isOfTests, resemblesTest, roleOf, type PathRole } from '../../contract/roles.js'
import type { Matcher } from '../../inputs/globs.js'
import { asCheckedOut } from '../../sources/git/converted.js'
import { Git } from '../../sources/git/git.js'
import { records } from '../../sources/git/output.js'
import { diskTree } from '../../sources/trees.js'
import { normalised } from '../../weakened/edit.js'
import { grammarOf } from '../../weakened/paths.js'
import { isSameState, obstacleAbove, stateOnDisk, statsIn, type FileState } from '../swap/disk.js'
import { Unprovable } from '../unprovable.js'
import { testsDeclaredIn } from './declared-tests.js'

const LIMIT_BYTES = 64 * 2 ** 20

/** A changed file as it was, and as it is in the checkout. */
export interface Versions {
  readonly path: string
  readonly role: PathRole
  readonly old: FileState | undefined
  readonly now: FileState | undefined
}

export const textOfState = (state: FileState | undefined): string => normalised(state?.bytes.toString() ?? '')

const outOfReach = (why: string): Unprovable => new Unprovable('out_of_reach', why)

/** For each file, the tree that holds it without this work, and with all that the work took in from others. */
function oldTreeOf({ intakes: [intake], before }: Work): (path: string) => Tree {
  const [theirs, ours] = [intake?.brought, intake?.ownBefore].map((diff) => new Set(pathsOf(diff?.files ?? [])))
  return (path) => (intake && theirs?.has(path) && !ours?.has(path) ? intake.ownNow.before : before)
}

async function ignoredAmong(git: Git, paths: readonly string[]): Promise<Set<string>> {
  // Git refuses a path that lies behind a link.
  const input = paths.flatMap((path) => (obstacleAbove(git.root, path) ? [] : `./${path}\0`)).join('')
  const ignored = input ? await git.read(['check-ignore', '-z', '--stdin'], records, { input, mayDecline: true }) : []
  return new Set(ignored.map((path) => path.slice(2)))
}

/** Where letter case is ignored, a renamed file answers to its old name too. Only its folder knows the true one. */
function statesOnDisk(root: string, paths: readonly string[]): Map<string, FileState | undefined> {
  const spellings = groupBy(paths, (path) => path.toLowerCase())
  const isSpeltSo = (path: string): boolean =>
    [...foldersAbove(path), path].every((one) => readdirSync(join(root, dirname(one))).includes(basename(one)))
  return new Map(
    paths.map((path) => {
      const state = stateOnDisk(root, path)
      return [path, state && (spellings.get(path.toLowerCase())?.length === 1 || isSpeltSo(path)) ? state : undefined]
    })
  )
}

function bytesOf(path: string, blob: Blob | undefined): Buffer {
  if (!Buffer.isBuffer(blob)) throw outOfReach(`the old ${path} cannot be had: ${blob?.unread ?? 'it is a submodule'}`)
  // Its filter would fetch it.
  if (blob.length < 200 && blob.includes('version https://git-lfs', 0, 'latin1'))
    throw outOfReach(`the old ${path} is in Git LFS`)
  return blob
}

async function oldStates(
  git: Git,
  work: Work,
  onDisk: ReadonlyMap<string, FileState | undefined>
): Promise<Map<string, FileState>> {
  const stored: { path: string; mode: FileMode; bytes: Buffer }[] = []
  for (const [tree, paths] of groupBy(onDisk.keys(), oldTreeOf(work))) {
    const [modes, blobs] = await Promise.all([tree.list(paths), tree.read(paths, LIMIT_BYTES)])
    for (const [path, mode] of modes) stored.push({ path, mode, bytes: bytesOf(path, blobs.get(path)) })
  }
  const converted = await asCheckedOut(
    git,
    new Map(stored.flatMap(({ path, mode, bytes }) => (mode === 'link' ? [] : [[path, bytes]])))
  )
  return new Map(
    stored.map(({ path, mode, bytes }) => {
      const now = onDisk.get(path)
      const plain = now && !now.isLink ? now.permissions & 0o666 : 0o644
      const permissions = mode === 'executable' ? plain | ((plain & 0o444) >> 2) : plain
      return [path, { bytes: converted.get(path) ?? bytes, isLink: mode === 'link', permissions }]
    })
  )
}

/** What the file holds decides where its path only resembles a test's. Data goes by a test of its name beside it. */
async function roleOfFile(root: string, path: string, sides: readonly (FileState | undefined)[]): Promise<PathRole> {
  const role = roleOf(path)
  if (!resemblesTest(path) || (role !== 'code' && role !== 'helper')) return role
  if (!grammarOf(path)) {
    const stem = path.replace(/\.\w+$/, '')
    const isTest = (twin: string): boolean => roleOf(twin) === 'test' && statsIn(root, twin) !== undefined
    return ['js', 'jsx', 'mjs', 'cjs', 'ts', 'tsx', 'py', 'go'].some((end) => isTest(`${stem}.${end}`))
      ? 'helper'
      : role
  }
  // A source file of Rust is code with tests inside, unless it is all tests.
  if (role === 'code' && path.endsWith('.rs') && !/(?:^|[/_])tests?\.rs$/.test(path)) return role
  const declared = await Promise.all(sides.map((side) => testsDeclaredIn(path, textOfState(side))))
  return roleOf(path, declared.flat().length > 0)
}

/** The files of the work that may be swapped, and the manifests. */
export async function readVersions(git: Git, work: Work, isLeftOut: Matcher): Promise<Versions[]> {
  if (!work.isComplete) throw outOfReach('the API lists only some of its files')
  const asBrought = takenAsBrought(work)
  const changed = work.files.flatMap(({ path, previousPath }) => (previousPath ? [path, previousPath] : path))
  const own = [...new Set(changed)].filter((path) => !asBrought.has(path) && !isLeftOut(path))
  const submodule = [...(await diskTree(git.root).list(own))].find(([, mode]) => mode === 'submodule')?.[0]
  if (submodule) throw outOfReach(`it moves the submodule ${submodule}`)

  const ignored = await ignoredAmong(git, own)
  const onDisk = statesOnDisk(
    git.root,
    own.filter((path) => !ignored.has(path) && roleOf(path) !== 'stays')
  )
  const olds = await oldStates(git, work, onDisk)
  const versions: Versions[] = []
  for (const [path, now] of onDisk) {
    const old = olds.get(path)
    if (!isSameState(old, now)) versions.push({ path, role: await roleOfFile(git.root, path, [old, now]), old, now })
  }
  // A test that was only renamed out of its runner's sight is no new code.
  const gone = versions.filter(({ role, old, now }) => isOfTests(role) && old?.bytes.length && !now)
  const wasTest = ({ role, old, now }: Versions): boolean =>
    role === 'code' && !old && gone.some((one) => isSameState(one.old, now))
  return versions.map((one) => (wasTest(one) ? { ...one, role: 'helper' } : one))
}
