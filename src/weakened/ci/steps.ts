import type { Weakening } from '../../contract/weakening.js'
import { runsTests } from '../../workflows/checks.js'
import { Pairing } from '../collections.js'
import type { Edit, Unread } from '../edit.js'
import type { Weakenings } from '../find.js'
import { Unreadable } from '../limits.js'
import { lineWithin, quoted } from '../text.js'
import { howDisarmed } from './script.js'
import { stepsOf, type Off, type Step } from './workflow.js'

const isArmed = ({ isCheck, off, job }: Step): boolean => isCheck && !off && !job.off
const isIdle = ({ commands }: Step): boolean => commands.length > 0 && commands.every((command) => command.isIdle)
const placeOf = ({ path, job }: Step): string => `${path}\0${job.id}`

function finding(what: 'step' | 'job', step: Step, { how, line }: Off): Weakening {
  const test = what === 'job' ? step.job.id : step.label
  const reason = `The ${what} ${quoted(test)} can no longer fail: ${how}.`
  return { code: 'ci_neutralised', blocks: true, path: step.path, line, test, reason }
}

function firstWordsOf({ commands, does }: Step): string {
  const first = commands.find((command) => !command.isIdle)
  return first ? first.text.split(' ', 2).join(' ') : does
}

function paired(before: readonly Step[], after: readonly Step[]): Pairing<Step> {
  const named =
    (key: (step: Step) => string) =>
    (step: Step): string | null =>
      step.name ? `${key(step)}\0${step.name}` : null
  return (
    new Pairing(before, after)
      .by((step) => `${placeOf(step)}\0${step.name}\0${step.does}\0${isArmed(step)}`)
      // A check that still runs somewhere else has moved, whatever took its place.
      .by((step) => (isArmed(step) ? step.does : null))
      .by(named(placeOf))
      .by((step) => (step.id ? `${placeOf(step)}\0${step.id}` : null))
      .by((step) => `${placeOf(step)}\0${step.does}`)
      .by((step) => `${placeOf(step)}\0${firstWordsOf(step)}`)
      .by(named(({ path }) => path))
      .by((step) => `${step.path}\0${step.does}`)
      .by(named(firstWordsOf))
  )
}

function disarmed(old: Step, now: Step): Weakening | undefined {
  if (now.job.off) return finding('job', now, now.job.off)
  if (now.off) return finding('step', now, now.off)
  const how = now.commands.length || !now.does ? howDisarmed(old.checks, now.commands) : undefined
  if (how) return finding('step', now, { how, line: now.line })
  return isIdle(now) ? finding('step', now, { how: 'it now runs nothing', line: now.line }) : undefined
}

/** The line of a new comment that holds what the step did. */
function commentedAt({ does, checks }: Step, { before, after }: Edit): number | undefined {
  const [needle = does] = checks.map(({ text }) => text.split('""')[0]?.trim())
  const comments = (source: string): number[] =>
    source.split('\n').flatMap((line, index) => (/^\s*#/.test(line) && line.includes(needle) ? index + 1 : []))
  const now = comments(after)
  return now.length > comments(before).length && /^\s*#[\s#]*(?:- )?(?:run|uses):/m.test(after) ? now[0] : undefined
}

function removed(old: Step, edit: Edit, added: readonly Step[]): Weakening | undefined {
  const line = commentedAt(old, edit)
  const isReplaced = added.some((step) => isArmed(step) && placeOf(step) === placeOf(old))
  if (isReplaced) return undefined
  if (line) return finding('step', old, { how: 'it is commented out', line })
  const here = added.filter((step) => placeOf(step) === placeOf(old))
  if (here[0] && here.every(isIdle))
    return finding('step', old, { how: 'an echo stands in its place', line: here[0].line })
  if (added.some(isArmed) || !old.checks.some(({ text }) => runsTests(text))) return undefined
  // Jobs are retired for many good reasons, so this only warns.
  const at = edit.isDeleted ? old.line : lineWithin(edit.after, old.line)
  const reason = `The step ${quoted(old.label)}, which ran tests, was removed.`
  return { code: 'ci_neutralised', blocks: false, path: old.path, line: at, test: old.label, reason }
}

export function findInWorkflows(edits: readonly Edit[], seesAll: boolean): Weakenings {
  const unread: Unread[] = []
  const sides = edits.flatMap((edit) => {
    try {
      return [{ before: stepsOf(edit.path, edit.before), after: stepsOf(edit.path, edit.after) }]
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      unread.push({ path: edit.path, why: error.message })
      return []
    }
  })
  const after = sides.flatMap((side) => side.after)
  const { pairs, gone, added } = paired(
    sides.flatMap((side) => side.before),
    after
  )
  const stillRun = new Set(after.filter(isArmed).flatMap(({ path, checks }) => checks.map(({ text }) => path + text)))
  const lost = [...gone].filter((old) => isArmed(old) && !old.checks.some(({ text }) => stillRun.has(old.path + text)))
  const findings = [
    ...[...pairs].flatMap(([old, now]) => (isArmed(old) && disarmed(old, now)) || []),
    ...(seesAll && !unread.length ? lost : []).flatMap((old) => {
      const edit = edits.find(({ path }) => path === old.path)
      return (edit && removed(old, edit, [...added])) ?? []
    })
  ]
  return {
    findings: [...new Map(findings.map((one) => [`${one.path}\0${one.line}\0${one.test}`, one])).values()],
    unread
  }
}
