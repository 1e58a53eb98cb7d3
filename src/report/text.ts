import { factsOf } from '../classify/facts.js'
import { MOST_LISTED, weighed } from '../classify/rules/weakened.js'
import { warningsOf, type Finding, type Judgement } from '../contract/finding.js'
import { count, say, type Message } from '../contract/message.js'
import { REASONS } from '../contract/reasons.js'
import { isSuccess } from '../contract/states.js'

// Line ends, terminal escapes, and the marks that reverse the direction of text.
const INVISIBLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu

export function oneLine(text: string): string {
  return text.replace(INVISIBLE, ' ')
}

/** The one door to a log. A runner obeys `::` at the start of a line and `##[` anywhere in it. */
export function logLine(text: string): string {
  return oneLine(text)
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ')
}

export const logLines = (text: string): string => text.split(/\r?\n/).map(logLine).join('\n')

export function headline({ state, code, title }: Finding): Message {
  return say`${isSuccess(state) ? 'Done' : 'Not done'}: ${title ?? REASONS[code][1]}`
}

/** What a pass adds to its headline. */
export function warningCount(judgement: Judgement): string {
  const { length } = isSuccess(judgement.verdict.decision.state) ? warningsOf(judgement) : []
  // Past the first few weakened checks, one warning stands for the rest.
  const weakened = weighed(factsOf(judgement.evidence)).warning.count
  return length ? `, with ${count(length + Math.max(0, weakened - MOST_LISTED - 1), 'warning')}` : ''
}
