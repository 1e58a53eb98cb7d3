import type { Evidence, ReviewNote } from '../contract/evidence.js'
import { code, count, say, type Message } from '../contract/message.js'

const MOST_SHOWN = 10

/** What the proof noted for a reviewer. A rewritten test comes first, since a regression can hide in it. */
export function reviewNotesOf({ verification: { proof } }: Evidence): ReviewNote[] {
  return proof ? [...proof.rewritten.first, ...proof.lines_not_run.first] : []
}

/** The first few of each kind, and what to say of the others. */
export function shownNotes({ verification: { proof } }: Evidence): { notes: ReviewNote[]; more: string[] } {
  if (!proof) return { notes: [], more: [] }
  const kinds = [
    [proof.rewritten, 'more rewritten test'],
    [proof.lines_not_run, 'more untested place']
  ] as const
  return {
    notes: kinds.flatMap(([{ first }]) => first.slice(0, MOST_SHOWN)),
    more: kinds.flatMap(([all, noun]) => {
      const rest = all.count - Math.min(all.first.length, MOST_SHOWN)
      return rest ? `and ${count(rest, noun)}, of ${all.count} in all` : []
    })
  }
}

export const noteLine = ({ path, line, end_line, reason }: ReviewNote): Message =>
  say`${code(`${path}:${line}${end_line > line ? `-${end_line}` : ''}`)}: ${reason}`

export const notesAsOutput = (evidence: Evidence): Omit<ReviewNote, 'diff'>[] =>
  reviewNotesOf(evidence).map(({ kind, path, line, end_line, test, reason }) => ({
    kind,
    path,
    line,
    end_line,
    test,
    reason
  }))
