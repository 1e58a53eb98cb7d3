import { checkName } from '../classify/wording.js'
import type { Check, Evidence } from '../contract/evidence.js'
import { warningsOf, type Checkpoint, type Finding, type Judgement } from '../contract/finding.js'
import type { Sample } from '../contract/lists.js'
import { code, link, plain, say, type Message } from '../contract/message.js'
import { isSuccess } from '../contract/states.js'
import { collapsed, fenced, fencedJson, inline, table } from './markdown.js'
import { preserved, rowsOf, type SummaryRow } from './rows.js'
import { headline, warningCount } from './text.js'

const MARKS: Record<SummaryRow['mark'], string> = { met: '✅', unmet: '❌', neutral: '➖', warning: '⚠️' }

/** GitHub takes 65,536 characters in a comment, and a runner 128 KiB in a variable. */
const COMMENT_LIMIT_BYTES = 60_000

function findingList(title: string, findings: readonly Finding[], first?: Finding): string | undefined {
  const items = findings.map(({ state, code: reasonCode, reason, next, at }, index) => {
    const isSaid = plain(next) === plain((findings[index - 1] ?? first)?.next ?? [])
    return `- ${inline(say`${code(at?.code ?? state ?? reasonCode)} · ${reason}${isSaid ? [] : say` ${next}`}`)}`
  })
  return items.length ? `**${title}:**\n\n${items.join('\n')}` : undefined
}

function checkList({ ci: { needs, checks } }: Evidence): string | undefined {
  const tally = checks.status === 'read' ? checks : undefined
  const groups: [string, Sample<Check> | undefined][] = [
    ['❌', needs.failed],
    ['❌', tally?.failed],
    ['❌', tally?.not_started],
    ['❓', tally?.missing],
    ['✋', tally?.awaiting_approval],
    ['⏳', tally?.pending],
    ['✅', needs.succeeded],
    ['✅', tally?.succeeded],
    ['➖', tally?.neutral],
    ['🔕', needs.excused],
    ['🔕', tally?.ignored]
  ]
  const rows = groups.flatMap(([mark, list = { count: 0, first: [] }]): Message[][] => {
    const rest = list.count - list.first.length
    const shown = list.first.map((check) => [
      [mark],
      checkName(check),
      say`${check.result.replaceAll('_', ' ')}${mark === '🔕' ? ' (excused)' : ''}`
    ])
    return rest ? [...shown, [[mark], say`and ${rest} more`, []]] : shown
  })
  const total = groups.reduce((sum, [, list]) => sum + (list?.count ?? 0), 0)
  return total ? collapsed(`Checks (${total})`, table(['', 'Check', 'Result'], rows)) : undefined
}

function evidenceSection(evidence: Evidence): string {
  const replay =
    'To replay this verdict offline, save the document below (the `finalization_evidence` output) and run `proof-of-done classify evidence.json`.'
  return collapsed('Evidence', `${replay}\n\n${fencedJson(evidence)}`)
}

export function checkpointSummary({ text, warning }: Checkpoint): string {
  const heading = warning ? '## ⚠️ The documentation review needs attention' : '## ✅ The documentation review is fine'
  return [heading, ...(warning ? [inline(say`${warning.reason} ${warning.next}`)] : []), fenced(text, 'text'), ''].join(
    '\n\n'
  )
}

function sectionsOf(
  judgement: Judgement,
  docsUrl: string | undefined,
  appendix: readonly (string | undefined)[]
): string[] {
  const { evidence, verdict, checkpoint } = judgement
  const { decision } = verdict
  const success = isSuccess(decision.state)
  const isDegraded = success && checkpoint?.warning !== undefined
  const rows = rowsOf(judgement).map(({ mark, topic, observed, required }) => [
    [MARKS[mark]],
    [topic],
    observed,
    required
  ])
  const kept = preserved(judgement)
  const warnings = findingList('Warnings', warningsOf(judgement))
  const help = docsUrl
    ? link(decision.code, `${docsUrl}#${decision.state.toLowerCase()}`)
    : say`${code(decision.code)} in ${code('docs/states.md')}`
  const sections = [
    `## ${!success ? '❌' : warnings ? '⚠️' : '✅'} ${inline(headline(decision))}${warningCount(judgement)}${isDegraded ? ' (degraded success)' : ''}\n${inline(say`${code(decision.state)} · ${decision.reason}`)}`,
    !success && `**Next:** ${inline(decision.next)}`,
    success && warnings,
    findingList('Also blocking', verdict.blockers.slice(1), decision),
    ...verdict.blockers.map(({ output }) => output && `**The output ended with:**\n\n${fenced(output, 'text')}`),
    rows.length > 0 && table(['', 'Evidence', 'Observed', 'Required'], rows),
    kept && `**Preserved:** ${inline(kept)}`,
    !success && warnings,
    checkpoint && fenced(checkpoint.text, 'text'),
    checkList(evidence),
    ...appendix,
    !success && `<sub>Cause and cure: ${inline(say`${help}`)}</sub>`
  ]
  return sections.flatMap((section) => section || [])
}

/** `docsUrl` is the page of states and reason codes, at the version that is running. */
export function summaryOf(judgement: Judgement, docsUrl: string | undefined): string {
  const { evidence, narrative } = judgement
  const appendix = [evidenceSection(evidence), narrative?.trim() && collapsed('Narrative', fenced(narrative, 'text'))]
  return `${sectionsOf(judgement, docsUrl, appendix).join('\n\n')}\n`
}

/** The summary without the evidence and the narrative. A section that does not fit is left out whole, so no markup is cut. */
export function commentOf(judgement: Judgement, docsUrl: string | undefined): string {
  const kept = sectionsOf(judgement, docsUrl, []).reduce((text, section) => {
    const longer = `${text}${section}\n\n`
    return Buffer.byteLength(longer) > COMMENT_LIMIT_BYTES ? text : longer
  }, '')
  return `${kept.trimEnd()}\n`
}
