import type { Commit } from '../../contract/change.js'
import type { Activity, Move } from '../../sources/git/reflog.js'
import { Unavailable } from '../../sources/unavailable.js'
import type { Context } from '../../subject/context.js'

/** The commits of a tip that are newer than the base and the event. */
export interface Lineage {
  /** Newest first. */
  readonly commits: ReadonlyMap<string, Commit>
  /** The first parents from the tip down, for as long as they may be from this run. */
  readonly line: readonly Commit[]
}

export function reachableFrom(
  commits: ReadonlyMap<string, Commit>,
  tip: string,
  except?: ReadonlyMap<string, unknown>
): Set<string> {
  const isNew = (sha: string): boolean => commits.has(sha) && !except?.has(sha)
  const reached = new Set([tip].filter(isNew))
  for (const sha of reached) for (const parent of commits.get(sha)?.parents.filter(isNew) ?? []) reached.add(parent)
  return reached
}

/** The commits that first came into the checkout by a pull. */
export function pulledCommits({ commits }: Lineage, moves: readonly Move[]): Set<string> {
  const arrivals = new Map<string, Move>()
  for (const move of moves)
    for (const arrived of reachableFrom(commits, move.sha, arrivals)) arrivals.set(arrived, move)
  const isPull = ({ kind, command }: Move): boolean => (kind === 'other' ? command === 'reset' : kind !== 'arrived')
  return new Set([...arrivals].flatMap(([sha, move]) => (isPull(move) ? sha : [])))
}

/** Git lists the commits that it has. Where a shallow clone ends, or lacks the tip, the API goes on from `baseTip`. */
export async function readLineage(
  { local, history }: Context,
  { began = 0, made }: Activity,
  tip: string,
  floors: readonly (string | undefined)[],
  baseTip: string | undefined
): Promise<Lineage> {
  const isLocal = local && (await local.resolve(tip))
  const commits = new Map(
    (isLocal ? await local.commits(tip, floors, ['--topo-order']) : []).map((one) => [one.sha, one])
  )
  const line: Commit[] = []
  let mayHaveMore = !isLocal
  for (let sha: string | undefined = tip; sha && !floors.includes(sha); sha = line.at(-1)?.parents[0]) {
    const known = commits.get(sha)
    if (known && known.committedAt < began && !made.has(sha)) break
    if (baseTip && (known ? !known.parents.length && !made.has(sha) : mayHaveMore)) {
      const told = await history.commitsInApi(baseTip, sha)
      if (!told && !known) throw new Unavailable('transient', `GitHub cannot compare ${sha.slice(0, 7)} with its base`)
      if (told) commits.delete(sha)
      for (const one of [...(told?.commits ?? [])].reverse()) commits.set(one.sha, one)
      mayHaveMore = told?.hasAllCommits === false
    }
    const commit = commits.get(sha)
    if (!commit || (commit.committedAt < began && !made.has(sha))) break
    line.push(commit)
  }
  return { commits, line }
}
