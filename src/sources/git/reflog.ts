import { groupBy } from '../../contract/group-by.js'
import type { Git } from './git.js'
import { each, labelledIds } from './output.js'

/** One entry of a reflog. */
export interface Move {
  /** `HEAD`, `refs/stash` or a branch's short name. */
  readonly ref: string
  readonly sha: string
  /** In whole seconds, as milliseconds. */
  readonly at: number
  /**
   * `committed` recorded the files on disk. `replayed` and `merged` made a commit from other commits.
   * `pulled` followed somebody's commits, and `arrived` checked a commit out.
   */
  readonly kind: 'committed' | 'replayed' | 'merged' | 'pulled' | 'arrived' | 'other'
  /** What a merge took in, as it was typed: `git merge`'s argument, or the remote and branch of `git pull`. */
  readonly source?: readonly string[]
  readonly message: string
}

const KINDS: readonly [Move['kind'], RegExp][] = [
  ['committed', /^commit\b/],
  ['replayed', /^(?:revert|am)\b|^cherry-pick: (?!fast-forward$)/],
  ['replayed', /^(?:rebase|pull)\b[^(]*\((?:pick|reword|edit|squash|fixup|continue|merge)\):/],
  ['merged', /^(?:merge|pull)\b(.*?): Merge made/],
  ['pulled', /^(?:pull|merge|rebase)\b|^reset: moving to (?:FETCH_HEAD|.*(?:\/|@\{u))/],
  ['pulled', /^branch: Reset to /],
  ['arrived', /^(?:checkout|clone|branch|fetch)\b|^$/]
]

function moveOf(sha: string, label: string): Move | undefined {
  const [, ref, seconds, message = ''] = /^(?:refs\/heads\/)?(\S+)@\{(\d+)\} ?(.*)$/s.exec(label) ?? []
  const [kind = 'other', pattern] = KINDS.find(([, form]) => form.test(message)) ?? []
  const source =
    kind === 'merged'
      ? pattern
          ?.exec(message)?.[1]
          ?.split(' ')
          .filter((word) => /^[^-]/.test(word))
      : undefined
  return ref ? { ref, sha, at: Number(seconds) * 1000, kind, source, message } : undefined
}

export const isMaking = ({ kind }: Move): boolean => kind === 'committed' || kind === 'replayed' || kind === 'merged'

/** Each ref's moves, oldest first. */
export async function readReflogs(git: Git, refs: readonly string[]): Promise<Map<string, Move[]>> {
  const moves = await git.read(
    ['log', '--walk-reflogs', '--date=unix', '--format=%H %gD %gs', ...refs, '--'],
    (output) => each(labelledIds(output), ([sha, label]) => moveOf(sha, label))
  )
  return groupBy(moves.reverse(), ({ ref }) => ref)
}
