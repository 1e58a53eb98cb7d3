import { factsOf } from '../classify/facts.js'
import type { Evidence } from '../contract/evidence.js'
import { warningsOf, type Finding, type Judgement, type Verdict } from '../contract/finding.js'
import { HOSTS } from '../contract/hosts.js'
import { combine } from '../contract/lists.js'
import { few, plain, say } from '../contract/message.js'
import { isSuccess } from '../contract/states.js'
import { noteLine, shownNotes } from './notes.js'
import { preserved, rowsOf, type SummaryRow } from './rows.js'
import { headline, logLine, warningCount } from './text.js'

const COLOURS = { met: 32, unmet: 31, neutral: 2, warning: 33, bold: 1 }
const MARKS: Record<SummaryRow['mark'], string> = { met: '✔', unmet: '✘', neutral: '-', warning: '!' }

/** The summary's words, for a terminal or a log. */
export function diagnostics(judgement: Judgement, isColoured: boolean): string[] {
  const paint = (colour: keyof typeof COLOURS, text: string): string =>
    isColoured ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text
  const line = (words: TemplateStringsArray, ...parts: Parameters<typeof say>[1][]): string =>
    logLine(plain(say(words, ...parts)))
  const other = (label: string, { state, reason, next }: Finding): string =>
    `${label} ${line`${state ? `${state} · ` : ''}${reason} ${next}`}`

  const { verdict, result, evidence } = judgement
  const { decision } = verdict
  const mark = isSuccess(decision.state) ? 'met' : 'unmet'
  const { notes, more } = shownNotes(evidence)
  const kept = preserved(judgement)
  const { work, base_ref: base, observed_phases: phases } = factsOf(evidence)
  const isIdleOnBase =
    decision.code === 'evidence_missing' && work?.changed === 'no' && work.branch === base && !phases.length
  if (isIdleOnBase && !HOSTS[evidence.policy.host].isThrownAway)
    return [
      paint(
        'bold',
        paint(
          mark,
          line`${MARKS[mark]} Nothing to judge: you are on ${base ?? 'HEAD'}, the base branch, and it has no new commit`
        )
      ),
      line`${decision.state} · ${decision.code}`,
      'Next: Commit on a new branch, and run this there. To judge the last commit, add --start-sha HEAD~1.',
      'To see what your history switched off, run "proof-of-done audit HEAD~50..HEAD".'
    ]
  const details = {
    Recipe:
      evidence.recipe_name === 'proof-of-done' || HOSTS[evidence.policy.host].isThrownAway ? '' : evidence.recipe_name,
    'Observed phases': evidence.observed_phases.join(', '),
    'Missing evidence':
      decision.state === 'FAILED_MISSING_TERMINAL_EVIDENCE' && evidence.policy.mode === 'gate'
        ? result.missing_evidence.replaceAll(',', ', ')
        : ''
  }
  return [
    paint('bold', paint(mark, `${MARKS[mark]} ${line`${headline(decision)}${warningCount(judgement)}`}`)),
    line`${decision.state} · ${decision.reason}`,
    ...Object.entries(details).flatMap(([label, value]) =>
      value && mark === 'unmet' ? [line`${label}: ${value}`] : []
    ),
    ...(mark === 'unmet' ? [`${paint('bold', 'Next:')} ${line`${decision.next}`}`] : []),
    ...verdict.blockers.slice(1).map((blocker) => other(paint('unmet', 'Also:'), blocker)),
    ...rowsOf(judgement).map(
      (row) => `  ${paint(row.mark, MARKS[row.mark])} ${row.topic.padEnd(15)}${line`${row.observed}`}`
    ),
    ...(kept ? [line`Preserved: ${kept}`] : []),
    ...warningsOf(judgement).map((warning) => other(paint('warning', 'Warning:'), warning)),
    ...notes.flatMap((note) => [
      `${paint('bold', 'Note:')} ${line`${noteLine(note)}`}`,
      ...(note.diff?.split('\n') ?? []).map((text) => line`    ${text}`)
    ]),
    ...more.map((text) => `${paint('bold', 'Note:')} ${text}`)
  ]
}

/** What the wait is for. It holds no time, so that it changes only when the situation does. */
export function progressLine({ ci: { checks } }: Evidence, { blockers, warnings }: Verdict): string {
  const [cause] = blockers.length ? blockers : warnings.filter(({ recheckInMs }) => recheckInMs !== undefined)
  const open = checks.status === 'read' ? combine(checks.pending, checks.missing) : undefined
  if (checks.status !== 'read' || !open?.count) return logLine(`Waiting. ${plain(cause?.reason ?? [])}`)
  const passed = checks.succeeded.count + checks.neutral.count
  return logLine(plain(say`${passed} of ${passed + open.count} passed; waiting for ${few(open, ({ name }) => name)}`))
}
