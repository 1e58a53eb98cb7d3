import { checkName } from '../classify/wording.js'
import type { Check, Evidence } from '../contract/evidence.js'
import { warningsOf, type Checkpoint, type Finding, type Judgement } from '../contract/finding.js'
import { sectionOf, type FindingKind } from '../contract/kinds.js'
import type { Sample } from '../contract/lists.js'
import { code, link, plain, say, type Message, type Span } from '../contract/message.js'
import { isSuccess } from '../contract/states.js'
import { collapsed, fenced, fencedJson, inline, table } from './markdown.js'
import { noteLine, shownNotes } from './notes.js'
import { preserved, rowsOf, type SummaryRow } from './rows.js'
import { headline, logLines, warningCount } from './text.js'

const MARKS: Record<SummaryRow['mark'], string> = { met: '✅', unmet: '❌', neutral: '➖', warning: '⚠️' }

/** GitHub takes 65,536 characters in a comment, and a runner 128 KiB in a variable. */
const COMMENT_LIMIT_BYTES = 60_000

/** The name of a kind, which leads to its section of the manual. */
const kindName = (kind: FindingKind, docsUrl: string | undefined): Span =>
  link(kind, docsUrl ? `${docsUrl}/${sectionOf(kind)}` : null)

function findingList(
  title: string,
  findings: readonly Finding[],
  docsUrl?: string,
  first?: Finding
): string | undefined {
  const items = findings.map(({ state, code: reasonCode, reason, next, at }, index) => {
    const isSaid = plain(next) === plain((findings[index - 1] ?? first)?.next ?? [])
    const name = at ? kindName(at.code, docsUrl) : code(state ?? reasonCode)
    return `- ${inline(say`${name} · ${reason}${isSaid ? [] : say` ${next}`}`)}`
  })
  return items.length ? `**${title}:**\n\n${items.join('\n')}` : undefined
}

function noteList(evidence: Evidence, docsUrl: string | undefined): string | undefined {
  const { notes, more } = shownNotes(evidence)
  const items = notes.map((note) => {
    const diff = note.diff ? `\n${fenced(logLines(note.diff), 'diff').replace(/^/gm, '  ')}` : ''
    return `- ${inline(say`${kindName(note.kind, docsUrl)} · ${noteLine(note)}`)}${diff}`
  })
  return items.length
    ? `**Read before you merge:**\n\n${[...items, ...more.map((line) => `- ${line}`)].join('\n')}`
    : undefined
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
  const warnings = findingList('Warnings', warningsOf(judgement), docsUrl)
  const notes = noteList(evidence, docsUrl)
  const [name, section] = decision.at
    ? [decision.at.code, sectionOf(decision.at.code)]
    : [decision.code, `states.md#${decision.state.toLowerCase()}`]
  const help = docsUrl
    ? link(name, `${docsUrl}/${section}`)
    : say`${code(name)} in ${code(`docs/${section.replace(/#.*/, '')}`)}`
  const sections = [
    `## ${!success ? '❌' : warnings ? '⚠️' : '✅'} ${inline(headline(decision))}${warningCount(judgement)}${isDegraded ? ' (degraded success)' : ''}\n${inline(say`${code(decision.state)} · ${decision.reason}`)}`,
    !success && `**Next:** ${inline(decision.next)}`,
    success && warnings,
    success && notes,
    findingList('Also blocking', verdict.blockers.slice(1), docsUrl, decision),
    ...verdict.blockers.map(({ output }) => output && `**The output ended with:**\n\n${fenced(output, 'text')}`),
    rows.length > 0 && table(['', 'Evidence', 'Observed', 'Required'], rows),
    kept && `**Preserved:** ${inline(kept)}`,
    !success && warnings,
    !success && notes,
    checkpoint && fenced(checkpoint.text, 'text'),
    checkList(evidence),
    ...appendix,
    !success && `<sub>Cause and cure: ${inline(say`${help}`)}</sub>`
  ]
  return sections.flatMap((section) => section || [])
}

/** `docsUrl` is the folder of the manual, at the version that is running. */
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
