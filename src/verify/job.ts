import type { ChangeProof, VerifyCommand } from '../contract/evidence.js'
import type { Weakening } from '../contract/weakening.js'
import type { Work } from '../contract/work.js'
import type { Matcher } from '../inputs/globs.js'
import type { Clock } from '../sources/clock.js'
import { Git } from '../sources/git/git.js'
import type { ShellSession } from '../sources/shell.js'
import type { ReportedTest } from './runners/reports.js'

/** All that the stage needs to verify a piece of work in a checkout. */
export interface VerifyJob {
  readonly command: string
  readonly session: ShellSession
  readonly clock: Clock
  readonly git: Git
  /** The commit that is checked out. */
  readonly head: string
  /** What the command prints. It makes that safe to show. */
  readonly onOutput?: (lines: string) => void
  /** What the stage has to say itself. It makes that safe to show. */
  readonly log: (line: string) => void
  /** Without it, the command runs once. */
  readonly proof?: ProofJob
}

export interface ProofJob {
  /** Its `before` is the old side. The new side is what lies in the checkout. */
  readonly work: () => Promise<Work>
  /** Files that are neither swapped nor in need of a test. */
  readonly isLeftOut: Matcher
  /** Files that may be uncommitted, and that a run may write. */
  readonly isExcused: Matcher
  /** Uncommitted files that are part of the work. */
  readonly delivered: readonly string[]
  /** Otherwise there is no proof once the command has left files behind, since the gate fails anyway. */
  readonly allowsUncommitted: boolean
  /** On a runner nobody else writes in the checkout, so whatever a run leaves there is cleared away. */
  readonly isThrownAway: boolean
  /** For each run but the first. Without it, that follows from how long the first took. */
  readonly limitMs?: number
  /** Each old test that fails on the new code blocks, even one that was only rewritten. */
  readonly isStrict: boolean
  readonly reports: {
    readonly find: () => Promise<string[]>
    readonly read: (path: string) => Promise<ReportedTest[]>
  }
}

export interface VerifyResult {
  readonly command: VerifyCommand
  /** The commit that it ran on. */
  readonly head: string
  readonly proof: ChangeProof | null
  readonly findings: readonly Weakening[]
  /** All the changed files that count as code. */
  readonly changedCode: readonly string[]
  /** Files that changed during the proof, and were left as they are. */
  readonly writtenMeanwhile: readonly string[]
}
