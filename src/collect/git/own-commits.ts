import type { DatedCommit } from '../../contract/change.js'
import type { LocalHistory } from './local-history.js'
import { labelledIds } from './output.js'

const MOST_INSPECTED = 200
const MADE_HERE =
  /^(?:commit|cherry-pick|revert|am)\b|^(?:rebase|pull)\b.*?\((?:pick|reword|edit|squash|fixup|continue)\):/

function madeCommit(entry: string, base: string): boolean {
  const merged = /^merge (.+?): Merge made/.exec(entry)?.[1]
  // Merging the base back in is a pull by another name.
  if (merged) return merged !== 'FETCH_HEAD' && !merged.endsWith(`/${base}`)
  return MADE_HERE.test(entry)
}

/** The commits since `since` that the reflog shows were made in this checkout, newest first. */
export async function ownCommits(local: LocalHistory, since: string, base: string): Promise<DatedCommit[]> {
  const { head } = local.checkout
  if (head === since) return []
  const [reflog, commits] = await Promise.all([
    local.read(
      ['log', '--walk-reflogs', '--max-count=10000', '--format=%H %gs', 'HEAD', '--branches', '--'],
      labelledIds
    ),
    local.commits(head, [since])
  ])
  const made = new Set(reflog.filter(([, entry]) => madeCommit(entry, base)).map(([sha]) => sha))
  return commits.filter(({ sha }) => made.has(sha))
}

/** The paths that those commits touched and that still differ, so that neither a pull nor a revert is work. */
export async function ownChanges(local: LocalHistory, since: string, base: string): Promise<string[]> {
  const commits = await ownCommits(local, since, base)
  const from = (await local.resolve(since)) ?? commits.at(-1)?.firstParent
  if (!from || !commits.length) return []
  const touched = new Set<string>()
  for (const { sha, firstParent = from } of commits.slice(0, MOST_INSPECTED))
    for (const { path } of await local.changes(firstParent, sha)) touched.add(path)
  return (await local.changes(from, local.checkout.head)).map(({ path }) => path).filter((path) => touched.has(path))
}
