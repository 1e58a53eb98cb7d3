import type { Ruling } from '../contract/finding.js'
import type { Facts } from './facts.js'

/** Says what it saw and what to do about it, or nothing. `earlier` holds what the rules above it found. */
export type Rule = (facts: Facts, earlier: readonly Ruling[]) => Ruling | readonly Ruling[] | undefined

export type Proof = (facts: Facts) => Ruling | undefined
