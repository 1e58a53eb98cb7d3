import type { Evidence } from '../contract/evidence.js'
import { finding, type Ruling, type Finding, type Verdict } from '../contract/finding.js'
import { code, say } from '../contract/message.js'
import { isProtected } from '../contract/states.js'
import { factsOf, type Facts } from './facts.js'
import { fallback } from './fallbacks.js'
import { NOTHING_MORE, PROOFS } from './proofs.js'
import type { Rule } from './rule.js'
import { gitUnavailable, uncommittedFiles, unfinishedOperation, wrongBranch } from './rules/checkout.js'
import { failedChecks, failedNeeds, workflowsNotStarted } from './rules/ci-failed.js'
import { UNPROVEN_CI } from './rules/ci-unproven.js'
import * as declared from './rules/declared.js'
import { commitsLeftBehind, followupShortOfRequirement, noOpWithDiff } from './rules/delivery.js'
import * as failures from './rules/failures.js'
import { hollowSuccess } from './rules/hollow.js'
import * as pull from './rules/pull-request.js'
import { unprovenClaim } from './rules/unproven-claims.js'
import { WARNINGS } from './warnings.js'

/** The rows of docs/decision.md that block. Row 5 is `unprotected`; rows 18 to 21 follow in `classify`. */
const BLOCKERS: Readonly<Record<number, readonly Rule[]>> = {
  1: [declared.invalidInput],
  2: [declared.declaredFailure],
  3: [
    declared.malformedEvidence,
    declared.contradictoryMarkers,
    declared.incompleteClaim,
    declared.selfExcuse,
    declared.triggerAsSuccessor
  ],
  4: [declared.gaveUp, declared.cancelled],
  6: [gitUnavailable],
  7: [unfinishedOperation, uncommittedFiles],
  8: [wrongBranch],
  9: [pull.metadataUnavailable, pull.ambiguousPull, pull.unexpectedBase, pull.unexpectedHead],
  10: [pull.closedUnmerged],
  11: [failedNeeds, failedChecks, workflowsNotStarted],
  12: [noOpWithDiff, commitsLeftBehind, followupShortOfRequirement],
  13: [hollowSuccess],
  14: [
    failures.agentError,
    failures.failedImplementation,
    failures.failedTests,
    failures.failedVerification,
    failures.failedJob,
    failures.failedReportingOfUnprovenWork
  ],
  15: [failures.failedReporting],
  16: [unprovenClaim],
  17: [pull.conflicts, pull.notYetMerged]
}

function apply(rules: readonly Rule[], facts: Facts): Ruling[] {
  return rules.reduce<Ruling[]>((earlier, rule) => earlier.concat(rule(facts, earlier) ?? []), [])
}

function blockersOf(facts: Facts): Ruling[] {
  return apply(Object.values(BLOCKERS).flat(), facts)
}

function unprotected({ workflow_classification }: Facts): Ruling | undefined {
  if (isProtected(workflow_classification)) return undefined
  return finding(
    'unprotected',
    say`A run classified as ${code(workflow_classification)} is not expected to change code.`,
    NOTHING_MORE
  )
}

function proofOf(facts: Facts): Ruling | undefined {
  return unprotected(facts) ?? PROOFS.map((proof) => proof(facts)).find(Boolean)
}

/** The rest of row 11. CI that has neither failed nor passed blocks only a change that it could still make a success. */
function unprovenCi(facts: Facts): Ruling[] {
  if (!facts.changed || facts.finalizer_step_status.edited_checkout) return []
  const hoped = factsOf(facts, { ifCiPasses: true })
  return !blockersOf(hoped).length && proofOf(hoped) ? apply(UNPROVEN_CI, facts) : []
}

function soonest(findings: readonly Finding[]): number | undefined {
  const times = findings.flatMap(({ recheckInMs }) => recheckInMs ?? [])
  return times.length ? Math.min(...times) : undefined
}

/** Total and pure: every evidence document has exactly one verdict. */
export function classify(evidence: Evidence): Verdict {
  const facts = factsOf(evidence)
  const warnings = WARNINGS.flatMap((warn) => warn(facts) ?? [])
  const proof = proofOf(facts)
  const groups = [unprovenCi(facts), blockersOf(facts), proof ? [] : [fallback(facts)]]
  // The narrator's edits are judged like any others first, so this decides only where they would pass.
  const blockers = [...(groups.find((group) => group.length > 0) ?? []), ...apply([failures.meddlingNarrator], facts)]
  const isWorthWaiting = blockers.every(({ recheckInMs }) => recheckInMs !== undefined)
  return {
    decision: blockers[0] ?? proof ?? fallback(facts),
    blockers,
    warnings,
    recheckInMs: isWorthWaiting ? soonest([...blockers, ...warnings]) : undefined
  }
}
