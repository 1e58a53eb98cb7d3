import { finding, type Ruling } from '../../contract/finding.js'
import { say } from '../../contract/message.js'
import type { Facts } from '../facts.js'
import type { Rule, Warning } from '../rule.js'
import { acceptedByLabel, howToAccept, setting } from '../wording.js'

function unproved(facts: Facts): Ruling | undefined {
  const { proof, command } = facts.verification
  if (facts.pull?.state === 'merged') return undefined
  if (proof?.result === 'unproved')
    return finding(
      'change_unproved',
      say`The tests also pass on the old code, so none of them notices the change.`,
      say`Add a test that fails without the change. If there is one, make ${setting(facts, 'verify_command')} build before it tests.`
    )
  const couldNotRun = facts.policy.prove_change === 'require' && command.present && command.result === 'other_content'
  const cause = couldNotRun ? 'the checkout does not hold it' : proof?.cause
  if (!cause) return undefined
  return finding(
    'change_unproved',
    say`The change could not be proved, because ${cause}.`,
    say`Remove that cause, and run again.`
  )
}

const mustProve = ({ policy, accepted }: Facts): boolean => policy.prove_change === 'require' && !accepted

export const unprovedChange: Rule = (facts) => {
  const found = mustProve(facts) ? unproved(facts) : undefined
  return found && { ...found, next: say`${found.next} ${howToAccept(facts, 'prove_change', 'report')}` }
}

export const weakProof: Warning = (facts) => {
  const found = mustProve(facts) ? undefined : unproved(facts)
  return found && { ...found, state: null, next: facts.accepted ? acceptedByLabel(facts) : found.next }
}
