import type { Evidence } from '../contract/evidence.js'
import type { Finding, Ruling, Verdict } from '../contract/finding.js'
import { DECISION, type Row } from './decision.js'
import { factsOf, type Facts } from './facts.js'
import { missingEvidence } from './fallbacks.js'
import { applyRules, type Proof } from './rule.js'
import { WARNINGS } from './warnings.js'

function soonest(findings: readonly Finding[]): number | undefined {
  const times = findings.flatMap(({ recheckInMs }) => recheckInMs ?? [])
  return times.length ? Math.min(...times) : undefined
}

const firstOf = (proofs: readonly Proof[], facts: Facts): Ruling | undefined =>
  proofs.map((proof) => proof(facts)).find(Boolean)

/** All that holds without asking whether CI is proven. With no obstacle, `decision` is a success. */
function beforeCi(rows: readonly Row[], facts: Facts): { decision: Ruling; obstacles: Ruling[] } {
  const blockers = applyRules(
    rows.flatMap((row) => row.blockers ?? []),
    facts
  )
  if (blockers[0]) return { decision: blockers[0], obstacles: blockers }
  const proof = firstOf(
    rows.flatMap((row) => row.proofs ?? []),
    facts
  )
  if (proof) return { decision: proof, obstacles: [] }
  const why =
    firstOf(
      rows.flatMap((row) => row.explanations ?? []),
      facts
    ) ?? missingEvidence(facts)
  return { decision: why, obstacles: [why] }
}

/** Total and pure: every evidence document has exactly one verdict. */
export function classify(evidence: Evidence, rows: readonly Row[] = DECISION): Verdict {
  const facts = factsOf(evidence)
  const now = beforeCi(rows, facts)
  // A change that passes as things stand always faces these rules, so no other rule can let it skip them.
  const hingesOnCi =
    facts.changed &&
    (!now.obstacles.length || !beforeCi(rows, factsOf(evidence, { ifCiPasses: true })).obstacles.length)
  const unproven = hingesOnCi
    ? applyRules(
        rows.flatMap((row) => row.unprovenCi ?? []),
        facts
      )
    : []
  const last = applyRules(
    rows.flatMap((row) => row.lastWord ?? []),
    facts
  )

  const others = !unproven.length ? now.obstacles : last.length ? [] : unproven
  const blockers = [...others, ...last]
  const warnings = WARNINGS.flatMap((warn) => warn(facts, !blockers.length) ?? [])
  // Waiting also pays when it only clears the way for the last word, which is then the true cause.
  const isWorthWaiting = (others.length ? others : last).every(({ recheckInMs }) => recheckInMs !== undefined)
  return {
    decision: blockers[0] ?? now.decision,
    blockers,
    warnings,
    recheckInMs: isWorthWaiting ? soonest([...blockers, ...warnings]) : undefined
  }
}
