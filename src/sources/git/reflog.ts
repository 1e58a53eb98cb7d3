import { groupBy } from '../../contract/lists.js'
import type { Git } from './git.js'
import { COMMIT_FORMAT, commits, each, labelledIds } from './output.js'
import type { OtherWorktree } from './checkout.js'

/** One entry of a reflog. */
export interface Move {
  /** `HEAD`, `refs/stash` or a branch's short name. */
  readonly ref: string
  readonly sha: string
  /** In whole seconds, as milliseconds. */
  readonly at: number
  /**
   * `committed` recorded the files on disk. `replayed` and `merged` made a commit from other commits.
   * `pulled` followed somebody's commits, `rebasing` began a rebase on them, and `arrived` checked a commit out.
   */
  readonly kind: 'committed' | 'replayed' | 'merged' | 'pulled' | 'rebasing' | 'arrived' | 'other'
  /** What a merge took in, as it was typed: `git merge`'s argument, or the remote and branch of `git pull`. */
  readonly source: readonly string[]
  /** The git command that wrote the entry. Empty if it gave no message. */
  readonly command: string
  readonly message: string
}

const KINDS: readonly [Move['kind'], RegExp][] = [
  ['committed', /^commit\b/],
  ['replayed', /^(?:revert|am)\b|^cherry-pick: (?!fast-forward$)/],
  ['replayed', /^(?:rebase|pull)\b[^(]*\((?:pick|reword|edit|squash|fixup|continue|merge)\):/],
  ['merged', /^(?:merge|pull)\b.*?: Merge made/],
  ['rebasing', /^(?:rebase|pull)\b[^(]*\(start\):/],
  ['pulled', /^(?:pull|merge|rebase)\b|^reset: moving to (?:FETCH_HEAD|.*(?:\/|@\{u))/],
  ['pulled', /^branch: Reset to |^cherry-pick: /],
  ['arrived', /^(?:checkout|clone|branch|fetch)\b|^$/]
]

function moveOf(sha: string, label: string): Move | undefined {
  const [, ref, seconds, message = ''] = /^(?:refs\/heads\/)?(\S+)@\{(\d+)\} ?(.*)$/s.exec(label) ?? []
  const [kind = 'other'] = KINDS.find(([, form]) => form.test(message)) ?? []
  const [, command = '', operands = ''] = /^([\w-]*)([^:]*(?::[^ ][^:]*)*)/.exec(message) ?? []
  const source = operands.split(' ').filter((word) => /^[^-]/.test(word))
  return ref ? { ref, sha, at: Number(seconds) * 1000, kind, command, source, message } : undefined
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

export const STASH = 'refs/stash'

/** What a checkout did since a run or a turn began, or ever, where that time is not known. */
export interface Activity {
  readonly began?: number
  /** By ref, oldest first. Another worktree's HEAD goes by its path. */
  readonly moves: ReadonlyMap<string, readonly Move[]>
  /** Where each ref that moved stood before that. */
  readonly earlier: ReadonlyMap<string, string>
  /** The commits that were created here, each with its entry if it has one. */
  readonly made: ReadonlyMap<string, Move | undefined>
  readonly worktrees: readonly OtherWorktree[]
}

/** `known` are the commits at which refs stood when it began, if they were noted. */
export async function readActivity(
  git: Git,
  refs: readonly string[],
  worktrees: readonly OtherWorktree[],
  began: number | undefined,
  known?: ReadonlySet<string>
): Promise<Activity> {
  const reflogs = await readReflogs(git, refs)
  for (const { path } of worktrees) reflogs.set(path, (await readReflogs(git.at(path), ['HEAD'])).get('HEAD') ?? [])
  const [moves, earlier, made] = [new Map<string, Move[]>(), new Map<string, string>(), new Map<string, Move>()]
  for (const [ref, all] of reflogs) {
    // GIT_COMMITTER_DATE backdates an entry, so all that follow the first new one are new.
    const dated = all.findIndex(({ at }) => at >= (began ?? 0))
    const first = dated < 0 && known ? all.findLastIndex(({ sha }) => known.has(sha)) + 1 : dated
    if (!all[first]) continue
    const [before, since] = [all[first - 1], all.slice(first)]
    moves.set(ref, since)
    if (before) earlier.set(ref, before.sha)
    if (ref !== STASH) for (const move of since) if (isMaking(move)) made.set(move.sha, move)
  }
  return { began, moves, earlier, made, worktrees }
}

/**
 * The commits of `tips` that are new since `began`, and that neither a fetch nor one of `others` brought.
 * Some tools write no entry, and the entries of a worktree and of a branch go when they do.
 */
export async function unfetchedCommits(
  git: Git,
  tips: readonly string[],
  others: readonly string[],
  began: number
): Promise<string[]> {
  const isFetch = (move: Move): boolean => ['fetch', 'pull', 'clone'].includes(move.command) && !isMaking(move)
  const fetched = [...(await readReflogs(git, ['HEAD', '--branches', '--remotes'])).values()].flat().filter(isFetch)
  const excluded = [...others, ...fetched.map(({ sha }) => sha), 'FETCH_HEAD']
  const input = [...tips, ...excluded.map((sha) => `^${sha}`), ''].join('\n')
  const listed = await git.read(['log', COMMIT_FORMAT, '--ignore-missing', '--stdin', '--'], commits, { input })
  return listed.filter(({ committedAt }) => committedAt >= began).map(({ sha }) => sha)
}
