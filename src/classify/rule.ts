import type { Finding, Ruling } from '../contract/finding.js'
import type { Facts } from './facts.js'

/** Says what it saw and what to do about it, or nothing. `earlier` holds what the rules above it found. */
export type Rule = (facts: Facts, earlier: readonly Ruling[]) => Ruling | readonly Ruling[] | undefined

export type Proof = (facts: Facts) => Ruling | undefined

/** `passes` tells whether the run is a success, since some evidence is weak only as a reason to pass. */
export type Warning = (facts: Facts, passes: boolean) => Finding | readonly Finding[] | undefined
