import type { WeakenedCheck } from '../../contract/evidence.js'
import { finding, warning, type Finding, type Ruling } from '../../contract/finding.js'
import { combine, type Sample } from '../../contract/lists.js'
import { code, count, few, say, type Message } from '../../contract/message.js'
import type { Facts } from '../facts.js'
import type { Rule, Warning } from '../rule.js'
import { retryIn } from '../waiting.js'
import { assignment, cureFor, detailOf } from '../wording.js'

const MOST_LISTED = 10

function placeOf({ path, line }: WeakenedCheck): Message {
  return [code(line === null ? path : `${path}:${line}`)]
}

function listed(found: Sample<WeakenedCheck>, next: (at?: WeakenedCheck) => Message): Ruling[] {
  const shown = found.first
    .slice(0, MOST_LISTED)
    .map((at): Ruling => ({ ...finding('checks_weakened', say`${placeOf(at)}: ${at.reason}`, next(at)), at }))
  const rest = found.count - shown.length
  if (!rest) return shown
  return [...shown, finding('checks_weakened', say`The change weakens ${count(rest, 'more check')}.`, next())]
}

export function howToRestore(at: WeakenedCheck | undefined): string {
  return at?.code === 'conflict_markers' ? 'Resolve the conflict.' : 'Restore the check, and fix what it finds.'
}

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

const mustReadAll = ({ policy }: Facts): boolean => policy.weakened_checks === 'block' && policy.weakened_checks_set
const isMoot = ({ pull, policy }: Facts): boolean => pull?.state === 'merged' || policy.weakened_checks === 'ignore'

export const weakenedChecks: Rule = (facts) => {
  const { weakened, policy } = facts
  if (weakened.status !== 'read' || isMoot(facts) || policy.weakened_checks !== 'block') return undefined
  const accept = say`To accept the change, set ${assignment(facts, 'weakened_checks', 'warn')}.`
  const found = listed(weakened.blocking, (at) => say`${howToRestore(at)} ${accept}`)
  const gap = mustReadAll(facts) ? notRead(facts) : undefined
  if (!gap) return found
  const blocker = finding('checks_weakened', gap.reason, say`${gap.next} ${accept}`, gap.recheckInMs)
  return [...found, { ...blocker, title: say`weakened checks are not ruled out` }]
}

export const loosenedChecks: Warning = (facts) => {
  const { weakened, policy } = facts
  if (weakened.status !== 'read' || isMoot(facts)) return undefined
  const found = policy.weakened_checks === 'block' ? weakened.others : combine(weakened.blocking, weakened.others)
  const gap = mustReadAll(facts) ? undefined : notRead(facts)
  return [
    ...listed(found, () => say`Check that this is meant.`).map((one) => ({ ...one, state: null })),
    ...(gap ? [gap] : [])
  ]
}
