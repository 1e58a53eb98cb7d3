import type { Tally } from '../../contract/evidence.js'
import type { Request } from '../../inputs/request.js'
import type { Connection } from '../../sources/github/api.js'
import { readAppId, readSnapshot, type Snapshot } from '../../sources/github/checks.js'
import type { GitHub } from '../../sources/github/client.js'
import { readRequiredChecks, type RequiredCheck } from '../../sources/github/required-checks.js'
import { ahead } from '../../sources/unavailable.js'
import { findOwnJob } from './own-job.js'
import { planWatch, type WatchPlan } from './signals.js'
import { countChecks } from './tally.js'
import { Watcher } from './watcher.js'

/** Where CI is read. */
export interface CiTarget {
  readonly sha: string
  readonly repository?: string
  /** The branch whose required checks apply. */
  readonly rulesOf?: string
  readonly mustReport: boolean
}

async function withPinnedApps(
  github: GitHub,
  snapshot: Snapshot,
  required: readonly RequiredCheck[]
): Promise<Snapshot> {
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

  readAhead(sha: string | undefined, rulesOf: string | undefined): void {
    void ahead(
      Promise.all([sha && readSnapshot(this.#github, sha), rulesOf && readRequiredChecks(this.#github, rulesOf)])
    )
  }

  waitForChange(plan: WatchPlan, ms: number): Promise<void> {
    return this.#watcher.waitForChange(plan, ms)
  }

  async read(target: CiTarget, lookBegan: number): Promise<{ tally: Tally; plan: WatchPlan }> {
    const github = this.#github
    const { settings, runner } = this.#request
    // Settled rather than raced, so that the same failure is named on every run.
    const [reported, rules] = await Promise.allSettled([
      readSnapshot(github, target.sha, target.repository),
      target.rulesOf === undefined ? [] : readRequiredChecks(github, target.rulesOf)
    ])
    if (reported.status === 'rejected') throw reported.reason
    if (rules.status === 'rejected') throw rules.reason
    const required = rules.value
    const snapshot = await withPinnedApps(github, reported.value, required)
    const own = await findOwnJob(
      github,
      snapshot,
      runner,
      settings.check_run_id,
      target.mustReport && required.length > 0
    )
    const { tally, pending, arrivals } = countChecks(
      snapshot,
      own,
      { required, mustReport: target.mustReport },
      settings
    )

    // If the runner's clock is behind GitHub's, when the gate first saw something bounds its age.
    const newest = arrivals.reduce((latest, { key, at }) => {
      if (!this.#firstSeen.has(key)) this.#firstSeen.set(key, lookBegan)
      return Math.max(latest, Math.min(at, this.#firstSeen.get(key) ?? at))
    }, -Infinity)
    return {
      tally: { ...tally, quiet_ms: arrivals.length ? Math.max(0, Math.floor(github.api.now() - newest)) : null },
      plan: planWatch(github, snapshot, pending, own, settings.checks === 'all')
    }
  }
}
