import { count } from '../../contract/message.js'
import type { Weakening } from '../../contract/weakening.js'
import type { Work } from '../../contract/work.js'
import { logLine } from '../../report/text.js'
import type { Weakenings } from '../../weakened/find.js'
import type { ListedCommit } from '../../work/commit.js'

const MOST_SHOWN = 10
// JSON leaves these raw, and a terminal or a runner's log would obey them.
const ACTIVE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/gu

export type AuditedCommit = ListedCommit & Weakenings

export interface AuditTally {
  commits: number
  blocked: number
  warned: number
  unread: number
}

const severityOf = ({ blocks }: Weakening): string => (blocks ? 'blocker' : 'warning')

export function asJson({ sha, findings, unread }: AuditedCommit): string[] {
  const described = findings.map((finding) => {
    const { code, path, line, reason, cure } = finding
    return { severity: severityOf(finding), code, path, line, reason, cure }
  })
  const json = JSON.stringify({ commit: sha, findings: described, ...(unread.length ? { unread } : {}) })
  return [json.replace(ACTIVE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)]
}

/** Nothing for a commit without findings. */
export function asText({ sha, subject, findings, unread }: AuditedCommit): string[] {
  const entries = [
    ...findings.map((one) => `${severityOf(one)}  ${one.path}:${one.line}  ${one.reason} (${one.code})`),
    ...unread.map(({ path, why }) => `unread   ${path}  It was not read, because ${why}.`)
  ]
  if (!entries.length) return []
  const rest = entries.length - MOST_SHOWN
  const shown = [...entries.slice(0, MOST_SHOWN), ...(rest > 0 ? [`and ${rest} more, which --format json lists`] : [])]
  return [`${sha.slice(0, 10)} ${subject}`, ...shown.map((entry) => `  ${entry}`), ''].map(logLine)
}

const unreadOf = ({ unread }: AuditTally): string => (unread ? ` ${count(unread, 'file')} could not be read.` : '')

export function lastLineOf(tally: AuditTally): string {
  const { commits, blocked, warned } = tally
  if (!commits) return 'The range holds no commits other than merges. In A..B, the older commit comes first.'
  return `${count(commits, 'commit')}: ${blocked} would block, ${warned} would only warn.${unreadOf(tally)}`
}

export function branchLineOf(tally: AuditTally, { subject }: ListedCommit, { files }: Work): string {
  if (!files.length) return `${subject}: nothing has changed. To see the history, try "audit HEAD~50..HEAD".`
  const verdict = tally.blocked ? 'would block' : tally.warned ? 'would only warn' : 'has no finding'
  return `${subject}: the change to ${count(files.length, 'file')} ${verdict}.${unreadOf(tally)}`
}
