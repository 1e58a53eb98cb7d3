import type { Evidence } from '../../../contract/evidence.js'
import { sample } from '../../../contract/sample.js'
import { byEffect, except, type Weakening } from '../../../contract/weakening.js'
import { findWeakenings, type Weakenings } from '../../../weakened/find.js'
import type { Turn } from './turn.js'
import { changesBetween, inCommit, onDisk, withEdits, type Version } from './versions.js'

/** Each is compared with every other. A turn has one, or two after a pull. */
const MOST_BASES = 3

/** The versions that the turn was handed: the checkout at its start, and then the commits that it built on. */
async function handedVersions({ start, present, bases, changed }: Turn): Promise<Version[]> {
  const { git, operation } = present.checkout
  const others = [...(operation === 'merge' ? ['MERGE_HEAD'] : []), ...bases.filter((sha) => sha !== start.head)]
  return Promise.all([
    inCommit(git, start.head, changed).then((commit) => withEdits(commit, new Map(start.uncommitted))),
    ...others.slice(0, MOST_BASES).map((commit) => inCommit(git, commit, changed))
  ])
}

/** What the files have lost since `origin`, unless another version that the turn was handed had lost it already. */
async function lostSince(origin: Version, handed: readonly Version[], turn: Turn): Promise<Weakenings> {
  const upTo = (version: Version): Promise<Weakenings> => findWeakenings(changesBetween(origin, version, turn.changed))
  const { findings, unread } = await upTo(onDisk(turn.start.root))
  const inherited: (readonly Weakening[])[] = []
  for (const other of findings.length ? handed.filter((version) => version !== origin) : [])
    inherited.push((await upTo(other)).findings)
  return { findings: except(findings, inherited.flat()), unread }
}

export async function weakenedBy(turn: Turn): Promise<Evidence['weakened']> {
  if (!turn.changed.length) return { status: 'not_read' }
  const handed = await handedVersions(turn)
  const found: Weakening[] = []
  const unread = new Map<string, string>()
  for (const origin of handed.slice(turn.hasSwitched && handed.length > 1 ? 1 : 0)) {
    const lost = await lostSince(origin, handed, turn)
    found.push(...except(lost.findings, found))
    for (const { path, why } of lost.unread) unread.set(path, why)
  }
  return {
    status: 'read',
    ...byEffect(found),
    unread: sample([...unread].map(([path, why]) => ({ path, why }))),
    cause: null
  }
}
