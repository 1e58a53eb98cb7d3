import { pathsOf } from '../contract/change.js'
import type { Weakening } from '../contract/weakening.js'
import { takenAsBrought, type Diff, type Work } from '../contract/work.js'
import { findWeakenings, type Weakenings } from './find.js'

type IsLeftOut = (path: string) => boolean

/** Lines move between versions of a file, so a finding is known by its code, path and test. */
export function except(findings: readonly Weakening[], known: readonly Weakening[]): Weakening[] {
  const keyOf = ({ code, path, test }: Weakening): string => JSON.stringify([code, path, test])
  const keys = new Set(known.map(keyOf))
  return findings.filter((finding) => !keys.has(keyOf(finding)))
}

const search = (diff: Diff, isLeftOut?: IsLeftOut): Promise<Weakenings> =>
  findWeakenings(isLeftOut ? { ...diff, files: diff.files.filter(({ path }) => !isLeftOut(path)) } : diff)

/**
 * After a merge, a pull or a rebase, the checks that stood before come from two sides. The work's own are compared
 * with its start, and the others with the commits that brought them. What either side already had is no finding.
 */
export async function weakenedBy(work: Work, isNamed?: IsLeftOut): Promise<Weakenings> {
  if (!work.intakes.length) return search(work, isNamed)
  const asBrought = takenAsBrought(work)
  const isLeftOut: IsLeftOut = (path) => asBrought.has(path) || (isNamed?.(path) ?? false)
  const sinceStart = await search(work, isLeftOut)
  const [theirs, since]: [Weakening[], Weakening[]] = [[], []]
  for (const { brought, ownBefore, ownNow } of work.intakes) {
    const paths = new Set(pathsOf(brought.files))
    theirs.push(...(await search(brought, isLeftOut)).findings)
    const lost = except((await search(ownNow, isNamed)).findings, (await search(ownBefore, isNamed)).findings)
    since.push(...except(lost, since).filter(({ path }) => paths.has(path)))
  }
  // A test that others brought is new only to the start.
  const notNew = since.map((one): Weakening => ({ ...one, code: 'test_hollow' }))
  const own = except(sinceStart.findings, [...theirs, ...notNew])
  const ofOthers = except(since, work.intakes.length > 1 ? [...own, ...theirs] : own)
  return { findings: [...own, ...ofOthers], unread: sinceStart.unread }
}
