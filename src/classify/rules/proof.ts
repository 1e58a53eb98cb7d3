import type { ChangeProof, ProofObstacle } from '../../contract/evidence.js'
import { finding, warning, type Ruling } from '../../contract/finding.js'
import { code, few, say, type Message } from '../../contract/message.js'
import { demandsProof } from '../../contract/states.js'
import type { Facts, Rule, Warning } from '../facts.js'
import { acceptedByLabel, howToAccept, setting, subjectName } from '../wording.js'

const CURE_OF_OBSTACLE: Record<ProofObstacle, (facts: Facts) => Message> = {
  timed_out: () =>
    say`Give the test runner a time limit for each test, so that a test which hangs on the old code fails.`,
  killed: () => say`Find out what killed it, such as a lack of memory, and run again.`,
  failed_once: () => say`That was probably chance. Add a test that fails without the change.`,
  dependency_changed: () => say`Add a test that fails without the change.`,
  not_repeatable: (facts) => say`Make ${setting(facts, 'verify_command')} pass twice in a row, in one checkout.`,
  out_of_reach: (facts) => say`List that file in ${setting(facts, 'proof_ignore')}, or fetch it before the gate runs.`,
  not_swapped: () => say`Make room on the disk, let this user write in the checkout and its git folder, and run again.`,
  locked: () => say`Let that git command end, and run again. If none is running, remove the lock.`,
  disturbed: (facts) =>
    say`Run again, and leave the checkout alone meanwhile. If the command itself writes a file, list it in ${setting(facts, 'proof_ignore')}.`,
  not_restored: () => say`Run ${code('proof-of-done restore')}, and then this again.`
}

function unprovedBy(facts: Facts, { changed_code: files, first_line: line, only_loaded }: ChangeProof): Ruling {
  const [path] = files.first
  const change = path ? say`the change to ${few(files, code)}` : 'the change'
  const found = only_loaded
    ? finding(
        'change_unproved',
        say`The tests load the new code, and run none of ${change}.`,
        say`Add a test that calls it, and checks the result.`
      )
    : finding(
        'change_unproved',
        say`The tests also pass on the old code, so none of them notices ${change}.`,
        say`Add a test that fails without the change. If there is one, make ${setting(facts, 'verify_command')} build before it tests.`
      )
  return { ...found, place: path ? { path, line } : undefined }
}

function unproved(facts: Facts): Ruling | undefined {
  const { proof, command } = facts.verification
  if (facts.pull?.state === 'merged') return undefined
  if (proof?.result === 'unproved') return unprovedBy(facts, proof)
  const because = (cause: string, next: Message): Ruling =>
    finding('change_unproved', say`The change could not be proved, because ${cause.replace(/\.$/, '')}.`, next)
  if (proof?.cause)
    return because(proof.cause, proof.obstacle ? CURE_OF_OBSTACLE[proof.obstacle](facts) : say`Run again.`)
  const couldNotRun = demandsProof(facts.policy.prove_change) && command.present && command.result === 'other_content'
  return couldNotRun
    ? because('the checkout does not hold it', say`Check out ${subjectName(facts)} before the gate runs.`)
    : undefined
}

const isProofAccepted = ({ isAllAccepted, label_limit }: Facts): boolean =>
  isAllAccepted || label_limit?.covers_proof === true

export const mustProve = (facts: Facts): boolean => demandsProof(facts.policy.prove_change) && !isProofAccepted(facts)

export const unprovedChange: Rule = (facts) => {
  const found = mustProve(facts) ? unproved(facts) : undefined
  return found && { ...found, next: say`${found.next} ${howToAccept(facts, 'prove_change', 'report')}` }
}

export const weakProof: Warning = (facts) => {
  const found = mustProve(facts) ? undefined : unproved(facts)
  if (!found) return undefined
  const excuse =
    facts.verification.proof?.result === 'unproved' ? 'If this is a refactoring, there is nothing to do. If not: ' : ''
  return { ...found, state: null, next: isProofAccepted(facts) ? acceptedByLabel(facts) : say`${excuse}${found.next}` }
}

export const writtenDuringProof: Warning = ({ verification: { proof } }) => {
  if (!proof?.written_meanwhile.count) return undefined
  return warning(
    'checkout_changed',
    say`${few(proof.written_meanwhile, code, 10)} changed during the proof, and ${proof.written_meanwhile.count === 1 ? 'was' : 'were'} left as found.`,
    say`If that was not you, a run on the old code wrote it: look at ${code('git status')}.`
  )
}
