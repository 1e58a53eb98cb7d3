import { onBalance, type Change, type Commit } from '../contract/change.js'
import { diffSpans, type Span } from '../sources/git/diff-tree.js'
import type { LocalHistory } from '../sources/git/local-history.js'

/** What these commits, newest first, changed on balance. Neither what lies between them nor a revert is work. */
export async function changesOfCommits(local: LocalHistory, commits: readonly Commit[]): Promise<Change[]> {
  const spans: Span[] = []
  for (const {
    sha,
    parents: [parent]
  } of [...commits].reverse()) {
    const last = spans.at(-1)
    if (last?.from && last.to === parent) spans[spans.length - 1] = { ...last, to: sha }
    else spans.push({ from: parent, to: sha })
  }
  return onBalance((await diffSpans(local.checkout.git, spans)).flat())
}
