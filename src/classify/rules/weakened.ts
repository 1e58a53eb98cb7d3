import type { WeakenedCheck } from '../../contract/evidence.js'
import { none } from '../../contract/evidence/common.js'
import { finding, warning, type Finding, type Ruling } from '../../contract/finding.js'
import { aboutKind } from '../../contract/kinds.js'
import { combine, type Sample } from '../../contract/lists.js'
import { code, count, few, say, type Message } from '../../contract/message.js'
import type { Facts, Rule, Warning } from '../facts.js'
import { retryIn } from '../waiting.js'
import { acceptedByLabel, assignment, cureFor, detailOf, howToAccept } from '../wording.js'

export const MOST_LISTED = 10

function placeOf({ path, line }: WeakenedCheck): Message {
  return [code(line === null ? path : `${path}:${line}`)]
}

function listed(found: Sample<WeakenedCheck>, next: (at?: WeakenedCheck) => Message): Ruling[] {
  const shown = found.first.slice(0, MOST_LISTED).map((at): Ruling => ({
    ...finding('checks_weakened', say`${placeOf(at)}: ${at.reason}`, next(at)),
    at,
    title: [aboutKind(at.code).title]
  }))
  const rest = found.count - shown.length
  if (!rest) return shown
  return [...shown, finding('checks_weakened', say`The change weakens ${count(rest, 'more check')}.`, next())]
}

export const howToRestore = (at: WeakenedCheck | undefined): string =>
  at?.cure ?? aboutKind(at?.code ?? 'test_skipped').cure

function notRead(facts: Facts): Finding | undefined {
  const { weakened } = facts
  if (weakened.status !== 'read') return undefined
  const { unread, cause } = weakened
  const lead = 'Weakened checks cannot be ruled out, since'
  if (cause)
    return warning(
      'change_not_read',
      say`${lead} the change could not be read in full: ${detailOf(cause)}.`,
      cause.kind === 'limit' ? say`Check the repository out with ${code('fetch-depth: 0')}.` : cureFor(facts, cause),
      mustReadAll(facts) ? retryIn(facts, cause) : undefined
    )
  if (!unread.count) return undefined
  return warning(
    'change_not_read',
    say`${lead} ${count(unread.count, 'file')} could not be read: ${few(unread, ({ path, why }) => say`${code(path)} (${why})`)}.`,
    say`Review ${unread.count === 1 ? 'that file' : 'those files'} yourself.`
  )
}

const mayBlock = ({ policy, isAllAccepted }: Facts): boolean =>
  ['strict', 'block'].includes(policy.weakened_checks) && !isAllAccepted

const mustReadAll = (facts: Facts): boolean =>
  mayBlock(facts) &&
  !facts.label_limit?.covers_unread &&
  (facts.policy.weakened_checks_set || facts.policy.weakened_checks === 'strict')

const isMoot = ({ pull, policy }: Facts): boolean => pull?.state === 'merged' || policy.weakened_checks === 'ignore'

/** The findings by what the policy makes of them. */
export function weighed(facts: Facts): Record<'blocking' | 'warning', Sample<WeakenedCheck>> {
  const { weakened, policy } = facts
  if (weakened.status !== 'read' || isMoot(facts)) return { blocking: none(), warning: none() }
  const all = combine(weakened.blocking, weakened.others)
  if (!mayBlock(facts)) return { blocking: none(), warning: combine(all, weakened.accepted) }
  return policy.weakened_checks === 'strict'
    ? { blocking: all, warning: weakened.accepted }
    : { blocking: weakened.blocking, warning: combine(weakened.others, weakened.accepted) }
}

export const weakenedChecks: Rule = (facts) => {
  const accept = howToAccept(facts, 'weakened_checks', 'warn')
  const found = listed(weighed(facts).blocking, (at) => say`${howToRestore(at)} ${accept}`)
  const gap = mustReadAll(facts) && !isMoot(facts) ? notRead(facts) : undefined
  if (!gap) return found
  const blocker = finding('checks_weakened', gap.reason, say`${gap.next} ${accept}`, gap.recheckInMs)
  return [...found, { ...blocker, title: say`weakened checks are not ruled out` }]
}

export const loosenedChecks: Warning = (facts) => {
  const isAmong = (list: 'blocking' | 'accepted', at?: WeakenedCheck): boolean =>
    facts.weakened.status === 'read' && facts.weakened[list].first.some((one) => one === at)
  const next = (at?: WeakenedCheck): Message =>
    facts.isAllAccepted || isAmong('accepted', at)
      ? acceptedByLabel(facts)
      : say`Check that this is meant.${at?.cure ? say` If it is not: ${at.cure}` : []}${isAmong('blocking', at) ? say` With ${assignment(facts, 'weakened_checks', 'block')}, it fails the gate.` : []}`
  const gap = mustReadAll(facts) || isMoot(facts) ? undefined : notRead(facts)
  return [...listed(weighed(facts).warning, next).map((one) => ({ ...one, state: null })), ...(gap ? [gap] : [])]
}
