import { finding } from '../contract/finding.js'
import { code, say, type Message } from '../contract/message.js'
import type { RuleSet } from './decision.js'
import type { Facts, Rule, StateRule } from './facts.js'
import { gitUnavailable } from './rules/checkout.js'
import * as declared from './rules/declared.js'
import * as failures from './rules/failures.js'
import { unprovedChange } from './rules/proof.js'
import * as pull from './rules/pull-request.js'
import { weakenedChecks } from './rules/weakened.js'
import { subjectName } from './wording.js'

const codeNotCheckedOut: Rule = (facts) => {
  const { git, work, pull, verification } = facts
  if (git.status === 'absent')
    return finding(
      'code_not_checked_out',
      say`There is no checkout to run the tests in.`,
      say`Add ${code('actions/checkout')} before this step. In a container, install git before that.`
    )
  const { command } = verification
  const holdsOtherCode =
    (command.present && command.result === 'other_content' && !command.committed) ||
    (work?.kind === 'checkout' && pull?.head === 'differs')
  if (!holdsOtherCode) return undefined
  return finding(
    'code_not_checked_out',
    say`The checkout does not hold all the code of ${subjectName(facts)}.`,
    say`Run this on ${code('pull_request')}, and give ${code('actions/checkout')} neither ${code('ref')} nor ${code('sparse-checkout')}.`
  )
}

function whatPassed(facts: Facts): Message {
  const { proof } = facts.verification
  if (!facts.work)
    return say`The tests pass. Only the command counts, since no open pull request started this run and no start is given.`
  const passed = say`The tests pass on ${subjectName(facts)}`
  return proof?.result === 'proved' ? say`${passed}, and do not without its change.` : say`${passed}.`
}

const testsPass: StateRule = (facts) => {
  const { command, proof } = facts.verification
  if (!facts.implemented || !facts.verifiedHere || !command.present || command.result !== 'passed') return undefined
  const passed = finding('implemented_verified', whatPassed(facts), say`No further action is required.`)
  return {
    ...passed,
    title: [
      proof?.result === 'proved' && proof.failing_without?.count !== 0
        ? 'the tests pass, and notice the change'
        : 'the tests pass'
    ]
  }
}

/** `mode: prove` asks nothing of CI, of delivery or of uncommitted files. */
export const PROVE_DECISION: readonly RuleSet[] = [
  {
    blockers: [
      declared.invalidInput,
      declared.declaredFailure,
      declared.malformedEvidence,
      declared.contradictoryMarkers,
      declared.gaveUp,
      declared.cancelled,
      gitUnavailable,
      codeNotCheckedOut,
      pull.metadataUnavailable,
      pull.unexpectedHead,
      ...failures.FAILED_WORK,
      failures.failedReporting
    ],
    successes: [testsPass],
    lastWord: [weakenedChecks, unprovedChange, failures.meddlingNarrator]
  }
]
