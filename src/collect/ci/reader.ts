import type { Range } from '../../contract/change.js'
import type { Tally } from '../../contract/evidence.js'
import type { Pull } from '../../contract/pull.js'
import type { Request } from '../../inputs/request.js'
import type { Connection } from '../../sources/github/api.js'
import { readAppId, readSnapshot, type CommitChecks } from '../../sources/github/checks.js'
import type { GitHub } from '../../sources/github/client.js'
import { readRequiredChecks, type RequiredCheck } from '../../sources/github/required-checks.js'
import { ahead } from '../../sources/unavailable.js'
import { findOwnJob } from './own-job.js'
import { planWatch, type WatchPlan } from './signals.js'
import { countChecks } from './tally.js'
import { Watcher } from './watcher.js'
import { workflowFacts } from './workflow-facts.js'
import { readBothSides } from './workflow-versions.js'

/** Where CI is read. */
export interface CiTarget {
  readonly sha: string
  readonly repository?: string
  /** The branch whose required checks apply. */
  readonly rulesOf?: string
  readonly mustReport: boolean
  readonly testMerge?: { readonly sha: string; readonly hasChecks: boolean }
  /** Set for a pull request, whose workflow files say what should run. */
  readonly pull?: Pull
  /** All that the commit changes in its base. */
  readonly changedFiles: () => Promise<Range>
}

async function withPinnedApps(
  github: GitHub,
  snapshot: CommitChecks,
  required: readonly RequiredCheck[]
): Promise<CommitChecks> {
  const pinned = new Set(required.filter(({ appId }) => appId).map(({ name }) => name))
  const suites = snapshot.suites.map(async (suite) =>
    suite.appId === null && suite.jobs.some(({ name }) => pinned.has(name))
      ? { ...suite, appId: await readAppId(github, suite.id) }
      : suite
  )
  return { ...snapshot, suites: await Promise.all(suites) }
}

/** Reads a commit's checks, and watches for the change that makes reading them again worthwhile. */
export class CiReader {
  readonly #github: GitHub
  readonly #request: Request
  readonly #watcher: Watcher
  readonly #firstSeen = new Map<string, number>()

  constructor(github: GitHub, request: Request, { clock, signal }: Connection) {
    this.#github = github
    this.#request = request
    this.#watcher = new Watcher(github.api, clock, signal)
  }

  /** With `base`, the commit is taken for the head of a pull request into that branch. */
  readAhead(sha: string | undefined, rulesOf: string | undefined, base?: string): void {
    const github = this.#github
    void ahead(
      Promise.all([
        sha && readSnapshot(github, sha),
        rulesOf && readRequiredChecks(github, rulesOf),
        sha && base && readBothSides(github, sha, base)
      ])
    )
    // The YAML parser loads while the request is under way.
    if (sha && base) void ahead(import('../../workflows/parse.js'))
  }

  waitForChange(plan: WatchPlan, ms: number): Promise<void> {
    return this.#watcher.waitForChange(plan, ms)
  }

  async read(target: CiTarget, readingBegan: number): Promise<{ tally: Tally; plan: WatchPlan }> {
    const github = this.#github
    const { settings, runner } = this.#request
    const { sha, testMerge, rulesOf, mustReport, pull } = target
    if (pull) this.readAhead(sha, undefined, pull.baseBranch)
    const commits = testMerge?.hasChecks ? [sha, testMerge.sha] : [sha]
    // Settled rather than raced, so that the same failure is named on every run.
    const [reported, rules] = await Promise.allSettled([
      Promise.all(commits.map((commit) => readSnapshot(github, commit, target.repository))),
      rulesOf === undefined ? [] : readRequiredChecks(github, rulesOf)
    ])
    if (reported.status === 'rejected') throw reported.reason
    if (rules.status === 'rejected') throw rules.reason
    const required = rules.value
    const snapshots = await Promise.all(reported.value.map((one) => withPinnedApps(github, one, required)))
    const snapshot = snapshots.reduce((head, merge) => ({
      ...head,
      suites: [...head.suites, ...merge.suites],
      statuses: [...head.statuses, ...merge.statuses]
    }))
    const own = await findOwnJob(github, snapshot, runner, settings.check_run_id, mustReport && required.length > 0)
    const workflows = await workflowFacts(github, this.#request, target, snapshot, own)
    const { tally, pending, arrivals } = await countChecks(
      snapshot,
      own,
      { required, mustReport },
      this.#request,
      workflows
    )

    // If the runner's clock is behind GitHub's, when the gate first saw something bounds its age.
    const newest = arrivals.reduce((latest, { key, at }) => {
      if (!this.#firstSeen.has(key)) this.#firstSeen.set(key, readingBegan)
      return Math.max(latest, Math.min(at, this.#firstSeen.get(key) ?? at))
    }, -Infinity)
    // A check that is missing may be the first to report on the test merge.
    const isWatched = testMerge && !testMerge.hasChecks && tally.missing.count > 0
    const unreported = isWatched
      ? [{ repository: github.repository, sha: testMerge.sha, suites: [], statuses: [] }]
      : []
    return {
      tally: { ...tally, quiet_ms: arrivals.length ? Math.max(0, Math.floor(readingBegan - newest)) : null },
      plan: planWatch(github, [...snapshots, ...unreported], pending, own, settings.checks === 'all')
    }
  }
}
