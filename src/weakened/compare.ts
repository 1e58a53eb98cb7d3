import type { Edit } from './edit.js'
import type { Weakenings } from './find.js'
import { LIMITS, whyUnread, withinTime } from './limits.js'

/** Runs one comparison of files. If it cannot finish, they are named as unread, and the other comparisons still stand. */
export function compared(edits: readonly Edit[], compare: () => Weakenings): Weakenings {
  if (!edits.length) return { findings: [], unread: [] }
  try {
    return withinTime(LIMITS.compareMs, compare)
  } catch (error) {
    return { findings: [], unread: edits.map(({ path }) => ({ path, why: whyUnread(error) })) }
  }
}

export function together(parts: readonly Weakenings[]): Weakenings {
  return { findings: parts.flatMap(({ findings }) => findings), unread: parts.flatMap(({ unread }) => unread) }
}
