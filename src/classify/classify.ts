import type { Evidence } from '../contract/evidence.js'
import type { Finding, Ruling, Verdict } from '../contract/finding.js'
import { DECISION, type RuleSet } from './decision.js'
import { factsOf, type Facts } from './facts.js'
import { missingEvidence } from './fallbacks.js'
import { PROVE_DECISION } from './prove-mode.js'
import { ABOUT_TESTS, WARNINGS } from './warnings.js'

function soonest(findings: readonly Finding[]): number | undefined {
  const times = findings.flatMap(({ recheckInMs }) => recheckInMs ?? [])
  return times.length ? Math.min(...times) : undefined
}

type Column = 'blockers' | 'unprovenCi' | 'lastWord'

function allThatHold(rows: readonly RuleSet[], column: Column, facts: Facts): Ruling[] {
  const rules = rows.flatMap((row) => row[column] ?? [])
  return rules.reduce<Ruling[]>((earlier, rule) => earlier.concat(rule(facts, earlier) ?? []), [])
}

function firstThatHolds(
  rows: readonly RuleSet[],
  column: 'successes' | 'explanations',
  facts: Facts
): Ruling | undefined {
  const rules = rows.flatMap((row) => row[column] ?? [])
  return rules.map((rule) => rule(facts)).find(Boolean)
}

/** All that holds without asking whether CI is proven. With no obstacle, `decision` is a success. */
function beforeCi(rows: readonly RuleSet[], facts: Facts): { decision: Ruling; obstacles: Ruling[] } {
  const blockers = allThatHold(rows, 'blockers', facts)
  if (blockers[0]) return { decision: blockers[0], obstacles: blockers }
  const success = firstThatHolds(rows, 'successes', facts)
  if (success) return { decision: success, obstacles: [] }
  const why = firstThatHolds(rows, 'explanations', facts) ?? missingEvidence(facts)
  return { decision: why, obstacles: [why] }
}

const warningsFor = (facts: Facts, passes: boolean): Finding[] =>
  (facts.policy.mode === 'prove' ? ABOUT_TESTS : WARNINGS).flatMap((warn) => warn(facts, passes) ?? [])

/** A turn need not reach a success. It is held to the rows that are marked for the hook. */
export function classifyTurn(evidence: Evidence, hasRequire: boolean): Pick<Verdict, 'blockers' | 'warnings'> {
  const rows = DECISION.filter(({ inHook }) => inHook === 'always' || (inHook && hasRequire))
  const facts = factsOf(evidence)
  const blockers = [...allThatHold(rows, 'blockers', facts), ...allThatHold(rows, 'lastWord', facts)]
  const why =
    blockers.length || firstThatHolds(rows, 'successes', facts)
      ? undefined
      : firstThatHolds(rows, 'explanations', facts)
  return { blockers: why ? [why] : blockers, warnings: warningsFor(facts, !why && !blockers.length) }
}

/** Total and pure: every evidence document has exactly one verdict. */
export function classify(
  evidence: Evidence,
  rows: readonly RuleSet[] = evidence.policy.mode === 'prove' ? PROVE_DECISION : DECISION
): Verdict {
  const facts = factsOf(evidence)
  const now = beforeCi(rows, facts)
  // A change that passes as things stand always faces these rules, so no other rule can let it skip them.
  const hingesOnCi =
    facts.changed &&
    (!now.obstacles.length || !beforeCi(rows, factsOf(evidence, { ifCiPasses: true })).obstacles.length)
  const unproven = hingesOnCi ? allThatHold(rows, 'unprovenCi', facts) : []
  const last = allThatHold(rows, 'lastWord', facts)
  const others = !unproven.length ? now.obstacles : last.length ? [] : unproven
  const blockers = [...others, ...last]
  const warnings = warningsFor(facts, !blockers.length)
  // Waiting also pays when it only clears the way for the last word, which is then the true cause.
  const isWorthWaiting = (others.length ? others : last).every(({ recheckInMs }) => recheckInMs !== undefined)
  return {
    decision: blockers[0] ?? now.decision,
    blockers,
    warnings,
    recheckInMs: isWorthWaiting ? soonest([...blockers, ...warnings]) : undefined
  }
}
