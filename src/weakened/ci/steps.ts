import type { Weakening, WeakeningCode } from '../../contract/weakening.js'
import { isCheckingCommand, runsTests } from '../../workflows/checks.js'
import { Pairing } from '../collections.js'
import { lineIn, quoted, type Edit, type Sides } from '../edit.js'
import { readYaml } from '../settings/formats.js'
import { howDisarmed, programOf } from './commands.js'
import { narrowedTrigger } from './conditions.js'
import { findJobsLeftOut } from './needs.js'
import { isArmed, type Off, type Step } from './workflow.js'

const isIdle = ({ commands, isScript }: Step): boolean => isScript && commands.every((command) => command.isIdle)
const placeOf = ({ path, job }: Step): string => `${path}\0${job.id}`

function finding(what: 'step' | 'job', step: Step, { how, line }: Off): Weakening {
  const test = what === 'job' ? step.job.id : step.label
  const reason = `The ${what} ${quoted(test)} can no longer fail: ${how}.`
  return { code: 'ci_neutralised', blocks: true, path: step.path, line, test, reason }
}

function warning(code: WeakeningCode, { path, label }: Step, line: number, reason: string): Weakening {
  return { code, blocks: false, path, line, test: label, reason }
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
      .by((step) => {
        const check = step.commands.find(({ text }) => isCheckingCommand(text))
        return check ? `${placeOf(step)}\0${programOf(check)}` : null
      })
      .by(named(({ path }) => path))
      .by((step) => `${step.path}\0${step.does}`)
      .by(named(firstWordsOf))
  )
}

function disarmed(old: Step, now: Step): Weakening | undefined {
  if (now.job.off) return finding('job', now, now.job.off)
  if (now.off) return finding('step', now, now.off)
  const how = now.isScript || !now.does ? howDisarmed(old.checks, now.commands) : undefined
  if (how) return finding('step', now, { how, line: now.line })
  if (isIdle(now)) return finding('step', now, { how: 'it now runs nothing', line: now.line })
  const onWindows = now.alsoOnWindows && howDisarmed((old.alsoOnWindows ?? old).checks, now.alsoOnWindows.commands)
  const reason = `On Windows, the step ${quoted(now.label)} can no longer fail: ${onWindows}.`
  return onWindows ? warning('ci_neutralised', now, now.line, reason) : undefined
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
  if (added.some(isArmed)) return undefined
  // Jobs are retired for many good reasons, so this only warns.
  const ranTests = old.checks.some(({ text }) => runsTests(text))
  const reason = `The step ${quoted(old.label)}, which ${ranTests ? 'ran tests' : 'checked something'}, was removed.`
  return warning(ranTests ? 'ci_neutralised' : 'check_narrowed', old, lineIn(edit, old.line), reason)
}

/** A step that gets a twin for the other case is only split. */
function newCondition(old: Step, now: Step, added: readonly Step[]): Weakening | undefined {
  const [term, line = now.line] = [...now.conditions].find(([one]) => !old.conditions.has(one)) ?? []
  const isSplit = added.some(
    (step) => isArmed(step) && step.path === now.path && firstWordsOf(step) === firstWordsOf(now)
  )
  if (!term || isSplit || [...old.conditions.keys()].some((one) => !now.conditions.has(one))) return undefined
  return warning('check_narrowed', now, line, `The step ${quoted(now.label)} now runs only on a condition.`)
}

function inGates(
  before: readonly Step[],
  after: readonly Step[],
  editOf: (step: Step) => Edit | undefined
): Weakening[] {
  const [old = [], now = []] = [before, after].map((steps) => steps.filter(({ gate }) => gate))
  const { pairs, gone } = new Pairing(old, now)
    .by(({ gate = null }) => gate)
    .by(placeOf)
    .by(() => '')
  return [
    ...[...pairs].flatMap(([one, other]) =>
      one.gate === other.gate
        ? []
        : warning('gate_changed', other, other.line, "The inputs or the condition of this gate's own step were edited.")
    ),
    ...[...gone].flatMap((step) => {
      const edit = editOf(step)
      return edit ? warning('gate_changed', step, lineIn(edit, step.line), "This gate's own step was removed.") : []
    })
  ]
}

function inTriggers({ edit, before }: Sides<readonly Step[]>): Weakening[] {
  if (!edit.after || !before.some((step) => isArmed(step) || step.gate)) return []
  const now = readYaml(edit.after)
  const event = narrowedTrigger(readYaml(edit.before).on, now.on)
  const reason = `The workflow now runs for fewer changes on ${event}.`
  return event
    ? [{ code: 'check_narrowed', blocks: false, path: edit.path, line: now.lineOf(['on', event]), test: event, reason }]
    : []
}

export function findInWorkflows(files: readonly Sides<readonly Step[]>[], seesAll: boolean): Weakening[] {
  const [before, after] = [files.flatMap((file) => file.before), files.flatMap((file) => file.after)]
  const pairing = paired(before, after)
  const [{ pairs, gone }, added] = [pairing, [...pairing.added]]
  const editOf = (step: Step): Edit | undefined => files.find(({ edit }) => seesAll && edit.path === step.path)?.edit
  const whatRuns = ({ path, checks, does }: Step): string[] => [does, ...checks.map(({ text }) => path + text)]
  const stillRun = new Set(after.filter(isArmed).flatMap(whatRuns))
  const lost = [...gone].filter((old) => isArmed(old) && !whatRuns(old).some((one) => stillRun.has(one)))
  const findings = [
    ...[...pairs].flatMap(
      ([old, now]) => (isArmed(old) && (disarmed(old, now) ?? newCondition(old, now, added))) || []
    ),
    ...lost.flatMap((old) => {
      const edit = editOf(old)
      return (edit && removed(old, edit, added)) ?? []
    }),
    ...inGates(before, after, editOf),
    ...files.flatMap(findJobsLeftOut),
    ...files.flatMap(inTriggers)
  ]
  return [
    ...new Map(findings.map((one) => [[one.path, one.line, one.code, one.blocks && one.test].join('\0'), one])).values()
  ]
}
