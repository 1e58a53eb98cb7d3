import { Pairing } from '../collections.js'
import { runs, type Located, type TestFile } from './read.js'

const SHORTEST_TELLING_BODY = 20
const MOST_COMPARISONS = 250_000
const ALIKE = 0.6
// Tests in one file resemble each other, so it takes more to say that a running test became a skipped one.
const NEARLY_THE_SAME = 0.8
const ALIKE_WITH_SAME_NAME = 0.3

type Key = (test: Located) => string | null

const EXACT: readonly Key[] = [
  ({ file, unit }): string => `${file.edit.path}\0${unit.title}\0${unit.body}`,
  ({ file, unit }): string => `${file.edit.path}\0${unit.title}`,
  ({ unit }): string => `${unit.name}\0${unit.body}`
]

const LOOSE: readonly Key[] = [
  ({ unit }): string | null => (unit.body.length >= SHORTEST_TELLING_BODY ? unit.body : null),
  ({ file, unit }): string => `${file.edit.path}\0${unit.name}`,
  ({ unit }): string => unit.title
]

/** A twin that is in the same state comes first, so that a skipped copy does not stand for a test that still runs. */
function pairBy(pairing: Pairing<Located>, keys: readonly Key[]): void {
  for (const key of keys) pairing.by((test) => key(test)?.concat(runs(test.unit) ? '+' : '-') ?? null)
  for (const key of keys) pairing.by(key)
}

/** Pairs the tests of the whole change that kept their name. */
export function pairExactly(files: readonly TestFile[]): Pairing<Located> {
  const testsOf = (side: 'before' | 'after'): Located[] =>
    files.flatMap((file) => file[side].units.filter(({ kind }) => kind === 'test').map((unit) => ({ file, unit })))
  const pairing = new Pairing(testsOf('before'), testsOf('after'))
  pairBy(pairing, EXACT)
  return pairing
}

/** Neighbouring words, which keep something of their order. */
function shinglesOf(body: string): Set<string> {
  const words = body.match(/\w+/g) ?? []
  return new Set(words.map((word, index) => `${words[index - 1] ?? ''} ${word}`))
}

function similarity(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0
  for (const shingle of one) if (other.has(shingle)) shared++
  return (2 * shared) / (one.size + other.size || 1)
}

/** Pairs what is left: tests that were renamed, moved and edited, or both. */
export function pairLoosely(pairing: Pairing<Located>): void {
  pairBy(pairing, LOOSE)
  if (pairing.gone.size * pairing.added.size > MOST_COMPARISONS) return
  const shingled = (tests: Set<Located>): { test: Located; shingles: Set<string> }[] =>
    [...tests].map((test) => ({ test, shingles: shinglesOf(test.unit.body) }))
  const added = shingled(pairing.added)
  const candidates = shingled(pairing.gone).flatMap(({ test: old, shingles }) =>
    added.flatMap(({ test: now, shingles: others }) => {
      const score = similarity(shingles, others)
      const keepsState = runs(old.unit) === runs(now.unit)
      const least = old.unit.name === now.unit.name ? ALIKE_WITH_SAME_NAME : keepsState ? ALIKE : NEARLY_THE_SAME
      return score >= least ? [{ old, now, rank: score + (keepsState ? 0.1 : 0) }] : []
    })
  )
  for (const { old, now } of candidates.sort((one, other) => other.rank - one.rank))
    if (pairing.gone.has(old) && pairing.added.has(now)) pairing.pair(old, now)
}
