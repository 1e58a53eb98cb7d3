import type { Change, Commit } from '../../contract/change.js'
import { Memo } from '../memo.js'
import type { Checkout } from './checkout.js'
import { diffTrees } from './diff-tree.js'
import { COMMIT_FORMAT, commits, objectId, records } from './output.js'

/** What the checkout's own objects can tell. */
export class LocalHistory {
  readonly checkout: Checkout
  readonly #memo = new Memo()
  readonly #tips: ReadonlySet<string>

  constructor(checkout: Checkout) {
    this.checkout = checkout
    this.#tips = new Set([checkout.head, ...checkout.refs.values()])
  }

  read<T>(args: readonly string[], parse: (output: string) => T | undefined, mayDecline = false): Promise<T> {
    return this.#memo.get(args.join(' '), () => this.checkout.git.read(args, parse, { mayDecline }))
  }

  /** The full id of a commit that is here. */
  async resolve(revision: string): Promise<string | null> {
    if (this.#tips.has(revision)) return revision
    return this.read(['rev-parse', '--quiet', '--verify', `${revision}^{commit}`], objectId, true)
  }

  treeOf(commit: string): Promise<string | null> {
    return this.read(['log', '-1', '--format=%T', commit, '--'], objectId)
  }

  async present(shas: readonly (string | undefined)[]): Promise<string[]> {
    const resolved = await Promise.all(shas.filter((sha) => sha !== undefined).map((sha) => this.resolve(sha)))
    return resolved.filter((sha) => sha !== null)
  }

  async mergeBase(one: string, other: string): Promise<string | null> {
    if ((await this.present([one, other])).length < 2) return null
    return one === other ? one : this.read(['merge-base', ...[one, other].sort()], objectId, true)
  }

  async changes(from: string, to: string): Promise<Change[]> {
    if (from === to) return []
    return this.#memo.get(`${from}..${to}`, () => diffTrees(this.checkout.git, from, to))
  }

  paths(sha: string): Promise<string[]> {
    return this.read(['ls-tree', '-r', '-z', '--name-only', sha], records)
  }

  /** The commits of `head` that none of `others` has, newest first. */
  async commits(
    head: string,
    others: readonly (string | undefined)[],
    flags: readonly string[] = []
  ): Promise<Commit[]> {
    const excluded = (await this.present(others)).map((sha) => `^${sha}`)
    return this.read(['log', COMMIT_FORMAT, head, ...excluded, ...flags, '--'], commits)
  }

  /** The newest first-parent ancestor that came from a remote: one that a tracking ref holds, or the edge of a shallow clone. */
  async newestFetched(head: string): Promise<string> {
    const oldest = (await this.commits(head, [], ['--first-parent', '--not', '--remotes'])).at(-1)
    return oldest?.parents[0] ?? oldest?.sha ?? head
  }

  /** One remote-tracking ref that holds the commit. `for-each-ref --contains` would walk the history once for each ref. */
  async trackingRefThatHolds(sha: string): Promise<string | undefined> {
    const args = ['name-rev', '--name-only', '--refs=refs/remotes/*', '--exclude=*/HEAD', sha]
    const ref = `refs/${await this.read(args, (output) => output.replace(/[~^\n].*/s, ''))}`
    return this.checkout.refs.has(ref) ? ref : undefined
  }

  /** The parents that the commit itself lists, which a shallow clone hides from every other command. */
  recordedParents(sha: string): Promise<string[]> {
    return this.read(['cat-file', 'commit', sha], (output) =>
      records(output.slice(0, output.indexOf('\n\n') + 1), '\n')?.flatMap(
        (line) => /^parent (\w+)$/.exec(line)?.[1] ?? []
      )
    )
  }
}
