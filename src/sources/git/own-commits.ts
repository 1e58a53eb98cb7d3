import type { Commit } from '../../contract/change.js'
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

function readReflog(local: LocalHistory, refs: readonly string[]): Promise<[sha: string, entry: string][]> {
  return local.read(['log', '--walk-reflogs', '--max-count=10000', '--format=%H %gs', ...refs, '--'], labelledIds)
}

/** Where a local branch began. A runner's checkout creates its branches anew for each job. */
export async function firstPosition(local: LocalHistory, branch: string): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`
  return local.checkout.refs.has(ref) ? (await readReflog(local, [ref])).at(-1)?.[0] : undefined
}

/** The commits since `since` that the reflog shows were made in this checkout, newest first. */
export async function ownCommits(local: LocalHistory, since: string, base: string): Promise<Commit[]> {
  const { head } = local.checkout
  if (head === since) return []
  const [reflog, commits] = await Promise.all([
    readReflog(local, ['HEAD', '--branches']),
    local.commits(head, [since], ['--topo-order'])
  ])
  const made = new Set(reflog.filter(([, entry]) => madeCommit(entry, base)).map(([sha]) => sha))
  return commits.filter(({ sha }) => made.has(sha))
}

/** The paths that those commits changed on balance, so that neither a pull nor a revert is work. */
export async function ownChanges(local: LocalHistory, since: string, base: string): Promise<string[]> {
  const commits = (await ownCommits(local, since, base)).slice(0, MOST_INSPECTED)
  const [before, after] = [new Map<string, string | null>(), new Map<string, string | null>()]
  for (const {
    sha,
    parents: [firstParent = sha]
  } of commits) {
    const [forward, backward] = await Promise.all([local.changes(firstParent, sha), local.changes(sha, firstParent)])
    for (const { path, content } of forward) if (!after.has(path)) after.set(path, content)
    for (const { path, content } of backward) before.set(path, content)
  }
  return [...after].filter(([path, content]) => content !== before.get(path)).map(([path]) => path)
}
