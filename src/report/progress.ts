import type { Evidence } from '../contract/evidence.js'
import type { Verdict } from '../contract/finding.js'
import { combine } from '../contract/lists.js'
import { few, plain, say } from '../contract/message.js'
import { logLine } from './text.js'

/** What the wait is for. It holds no time, so that it changes only when the situation does. */
export function progressLine({ ci: { checks } }: Evidence, { blockers, warnings }: Verdict): string {
  const [cause] = blockers.length ? blockers : warnings.filter(({ recheckInMs }) => recheckInMs !== undefined)
  const open = checks.status === 'read' ? combine(checks.pending, checks.missing) : undefined
  if (checks.status !== 'read' || !open?.count) return logLine(`Waiting. ${plain(cause?.reason ?? [])}`)
  const passed = checks.succeeded.count + checks.neutral.count
  return logLine(plain(say`${passed} of ${passed + open.count} passed; waiting for ${few(open, ({ name }) => name)}`))
}
