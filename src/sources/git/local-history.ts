import { copyFile, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Change, Commit } from '../../contract/change.js'
import { OBJECT_ID } from '../../inputs/references.js'
import { inScratchFolder } from '../files.js'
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

/**
 * The paths that merging `head` would change or put in conflict. Needs git 2.38.
 * A throw-away repository borrows the objects, so that none is written and no merge driver runs.
 */
export function trialMerge({ git, commonDir, isShallow }: Checkout, into: string, head: string): Promise<string[]> {
  return inScratchFolder(async (folder) => {
    const format = head.length === 64 ? 'repositoryFormatVersion = 1\n[extensions]\nobjectFormat = sha256\n' : ''
    await Promise.all(['refs', 'objects/info'].map((name) => mkdir(join(folder, name), { recursive: true })))
    await Promise.all([
      writeFile(join(folder, 'HEAD'), 'ref: refs/heads/none\n'),
      writeFile(join(folder, 'config'), `[core]\nbare = true\n${format}`),
      writeFile(join(folder, 'objects/info/alternates'), join(commonDir, 'objects')),
      isShallow && copyFile(join(commonDir, 'shallow'), join(folder, 'shallow'))
    ])
    const location = { GIT_DIR: folder }
    const { tree, conflicts } = await git.read(
      ['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', into, head],
      (output) => {
        const [id = '', ...paths] = records(output) ?? []
        return OBJECT_ID.test(id) ? { tree: id, conflicts: paths.filter(Boolean) } : undefined
      },
      { location, mayDecline: true }
    )
    const merged = await diffTrees(git, into, tree, { location })
    return [...new Set([...conflicts, ...merged.map(({ path }) => path)])]
  })
}
