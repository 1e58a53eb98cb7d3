import { across, pathsOf, withoutRenames, type Change, type Commit, type Range } from '../contract/change.js'
import { trialMerge, type LocalHistory } from './git/local-history.js'
import type { GitHub } from './github/client.js'
import { readTreeId, resolveCommit } from './github/commits.js'
import { compare, compareWithBranch, hasBoth, type Comparison } from './github/compare.js'
import { Memo } from './memo.js'
import { attempt, attemptRemote, Unavailable } from './unavailable.js'

/** What merging one commit into another would do. */
export interface MergeEffect {
  /** The paths whose content would change. */
  readonly paths: readonly string[]
  /** The paths that the commit changed since the two parted. */
  readonly ownPaths: readonly string[]
  /** False when the API cut its list short. */
  readonly isComplete: boolean
}

export const NO_EFFECT: MergeEffect = { paths: [], ownPaths: [], isComplete: true }
const short = (sha: string): string => sha.slice(0, 7)

/** Undefined where a partial clone lacks an object, or a change is too large for the API, so that the other may answer. */
async function unlessOutOfSight<T>(reading: Promise<T>): Promise<T | undefined> {
  const answer = await attempt(reading)
  if (!(answer instanceof Unavailable)) return answer
  if (answer.why.kind === 'history') return undefined
  throw answer
}

function notYetIn(theirs: readonly Change[], ours: readonly Change[]): { paths: string[]; isContested: boolean } {
  if (!theirs.length) return { paths: pathsOf(ours), isContested: false }
  const contents = new Map(theirs.map(({ path, content }) => [path, content]))
  const paths = pathsOf(ours.filter(({ path, content }) => contents.get(path) !== content))
  return { paths, isContested: paths.some((path) => contents.has(path)) }
}

/** Questions about commits. Git answers where it can, and the API where a shallow or stale clone cannot. */
export class History {
  readonly #local?: LocalHistory
  readonly #github?: GitHub
  readonly #effects = new Memo()

  constructor(local: LocalHistory | undefined, github: GitHub | undefined) {
    this.#local = local
    this.#github = github
  }

  async resolve(id: string): Promise<string | undefined> {
    return (await this.#local?.resolve(id)) ?? (this.#github && resolveCommit(this.#github, id))
  }

  async containsLocally(tip: string, commit: string): Promise<boolean> {
    return tip === commit || (await this.#local?.mergeBase(tip, commit)) === commit
  }

  async contains(tip: string, commit: string): Promise<boolean> {
    if (tip === commit) return true
    const local = this.#local
    if (local && !local.checkout.isShallow && (await local.resolve(tip))) return this.containsLocally(tip, commit)
    return (await this.mergeBase(tip, commit)) === commit
  }

  async mergeBase(base: string, head: string): Promise<string | undefined> {
    return (await this.#localMergeBase(base, head)) ?? (await this.#compare(base, head))?.mergeBase
  }

  async mergeEffect(into: string, head: string): Promise<MergeEffect> {
    if (into === head) return NO_EFFECT
    const local = this.#local
    const fork = await this.#localMergeBase(into, head)
    const inGit =
      local && fork && this.#effects.get(fork + into + head, () => this.#localEffect(local, fork, into, head))
    const effect =
      (inGit && (await unlessOutOfSight(inGit))) ||
      (await unlessOutOfSight(this.#remoteEffect(into, head))) ||
      (local && (await unlessOutOfSight(this.#effectOfUnpushed(local, into, head))))
    if (!effect) throw await this.#whyNotJoined(into, head)
    return effect
  }

  /** What `head` changed since it parted from `base`. Given the base's branch, the API goes by that. */
  async range(base: string, head: string, branch?: string): Promise<Range> {
    const [local, github] = [this.#local, this.#github]
    const inGit = async (from: string | undefined): Promise<Range | undefined> => {
      if (!local || !from || (await local.present([from, head])).length < 2) return undefined
      const changes = await unlessOutOfSight(local.changes(from, head))
      return changes && { from, to: head, changes, isComplete: true }
    }
    const known = await inGit(await this.#localMergeBase(base, head))
    if (known) return known
    const told =
      github && (await unlessOutOfSight(branch ? compareWithBranch(github, branch, head) : compare(github, base, head)))
    if (told)
      return (
        (await inGit(told.mergeBase)) ?? {
          from: told.mergeBase,
          to: head,
          changes: told.changes,
          isComplete: told.isComplete
        }
      )
    const fetched = local && (await local.resolve(head)) ? await local.newestFetched(head) : head
    const unpushed = fetched === head ? undefined : await inGit(fetched)
    if (!unpushed) throw await this.#whyNotJoined(base, head)
    return unpushed
  }

  /** How two commits differ, though neither need follow the other. */
  async between(from: string, to: string): Promise<Range> {
    const local = this.#local
    const isHere = local && (await local.present([from, to])).length === 2
    const changes = isHere ? await unlessOutOfSight(local.changes(from, to)) : undefined
    if (changes) return { from, to, changes, isComplete: true }
    const ours = await this.range(from, to)
    if (ours.from === from || ours.changes[0]?.formerContent !== undefined) return ours
    const theirs = await this.range(to, from)
    const isComplete = ours.isComplete && theirs.isComplete
    return { from, to, isComplete, changes: across(withoutRenames(theirs.changes), withoutRenames(ours.changes)) }
  }

  /** The commits that `head` has and `base` lacks, as far as the API lists them at once. */
  async commitsInApi(base: string, head: string): Promise<Pick<Comparison, 'commits' | 'hasAllCommits'> | undefined> {
    return this.#compare(base, head)
  }

  /** False only where that is certain, as for a gh-pages branch. */
  async sharesHistory(base: string, head: string): Promise<boolean> {
    const local = this.#local
    if (!local || (await local.mergeBase(base, head))) return true
    const fetched = await local.newestFetched(head)
    const read = async (): Promise<boolean> =>
      (await this.#compare(base, fetched)) !== undefined || !(await this.#areUnrelated(local, base, fetched))
    return (await attemptRemote(read())) !== false
  }

  async haveSameTree(one: string, other: string): Promise<boolean> {
    const treeOf = async (sha: string): Promise<string | null | undefined> =>
      (await this.#local?.resolve(sha)) ? this.#local?.treeOf(sha) : this.#github && readTreeId(this.#github, sha)
    const [ours, theirs] = one === other ? [one, other] : await Promise.all([treeOf(one), treeOf(other)])
    return Boolean(ours) && ours === theirs
  }

  async #whyNotJoined(base: string, head: string): Promise<Unavailable> {
    const both = `${short(head)} and ${short(base)}`
    const answer = await attempt(this.#compare(base, head))
    if (answer instanceof Unavailable) return answer
    return this.#github && !answer && (await hasBoth(this.#github, base, head))
      ? new Unavailable('transient', `GitHub has ${both}, and cannot compare them`)
      : new Unavailable('history', `the checkout lacks the history that joins ${both}`)
  }

  /** The newest first-parent ancestor from before `cutoff`, going no further back than the base or a `known` older commit. */
  async newestBefore(
    head: string,
    cutoff: number,
    baseTip: string,
    known: readonly (string | undefined)[]
  ): Promise<string> {
    const walk = (from: string, commits: readonly Commit[]): { sha: string; isEdge: boolean } => {
      const bySha = new Map(commits.map((commit) => [commit.sha, commit]))
      for (let sha = from; ;) {
        const commit = bySha.get(sha)
        if (!commit || commit.committedAt < cutoff || known.includes(sha)) return { sha, isEdge: false }
        if (!commit.parents[0]) return { sha, isEdge: true }
        bySha.delete(sha)
        sha = commit.parents[0]
      }
    }
    const local = this.#local
    const here =
      local && (await local.resolve(head))
        ? walk(head, await local.commits(head, [baseTip, ...known], ['--first-parent']))
        : undefined
    if (here && !here.isEdge) return here.sha
    const from = here?.sha ?? head
    const comparison = await this.#compare(baseTip, from)
    const there = comparison && walk(from, comparison.commits)
    return there && !there.isEdge ? there.sha : baseTip
  }

  async #compare(base: string, head: string): Promise<Comparison | undefined> {
    return this.#github && compare(this.#github, base, head)
  }

  async #localMergeBase(one: string, other: string): Promise<string | undefined> {
    const fork = (await this.#local?.mergeBase(one, other)) ?? undefined
    if (!fork || fork === one || fork === other || !this.#local?.checkout.isShallow) return fork
    // A shallow clone may show an older fork than the true one, so the API is preferred where it knows both commits.
    const known = await attemptRemote(this.#compare(one, other))
    return known instanceof Unavailable || !known || known.mergeBase === fork ? fork : undefined
  }

  async #localEffect(local: LocalHistory, fork: string, into: string, head: string): Promise<MergeEffect> {
    const [ours, theirs] = await Promise.all([
      local.changes(fork, head),
      fork === head ? [] : local.changes(fork, into)
    ])
    const { paths, isContested } = notYetIn(theirs, ours)
    // Where git is too old or lacks the blobs for a real merge, a path that both sides changed counts as remaining.
    const merged = isContested ? await attempt(trialMerge(local.checkout, into, head)) : paths
    return {
      paths: merged instanceof Unavailable ? paths : merged,
      ownPaths: theirs.length ? pathsOf(ours) : paths,
      isComplete: true
    }
  }

  async #remoteEffect(into: string, head: string): Promise<MergeEffect | undefined> {
    const ours = await this.#compare(into, head)
    if (!ours) return undefined
    const theirs = ours.mergeBase !== into && ours.changes.length ? await this.#compare(head, into) : undefined
    const changes = withoutRenames(ours.changes)
    return {
      paths: notYetIn(withoutRenames(theirs?.changes ?? []), changes).paths,
      ownPaths: pathsOf(changes),
      isComplete: ours.isComplete
    }
  }

  /** Neither git nor the API sees the whole way from `into` to `head`, but each sees a part. */
  async #effectOfUnpushed(local: LocalHistory, into: string, head: string): Promise<MergeEffect | undefined> {
    const present = await local.present([into, head])
    if (!present.includes(head)) return undefined
    if (present.includes(into) && !(await local.changes(into, head)).length) return NO_EFFECT
    const fetched = await local.newestFetched(head)
    const [below, above] = await Promise.all([
      fetched === head ? undefined : this.#remoteEffect(into, fetched),
      local.changes(fetched, head)
    ])
    const both = (paths: readonly string[]): string[] => [...new Set([...paths, ...pathsOf(above)])]
    if (below) return { paths: both(below.paths), ownPaths: both(below.ownPaths), isComplete: below.isComplete }
    if (!(await this.#areUnrelated(local, into, fetched))) return undefined
    const paths = await local.paths(head)
    return { paths, ownPaths: paths, isComplete: true }
  }

  /** Given that no merge base was found: whether there is none, as with a gh-pages branch, or it is only out of sight. */
  async #areUnrelated(local: LocalHistory, into: string, commit: string): Promise<boolean> {
    if (!(await local.recordedParents(commit)).length) return true
    if (!local.checkout.isShallow && (await local.resolve(into))) return true
    return this.#github !== undefined && hasBoth(this.#github, into, commit)
  }
}
