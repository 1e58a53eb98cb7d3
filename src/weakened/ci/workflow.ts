import { posix } from 'node:path'
import type { ParseShell } from '../../syntax/script.js'
import { isCheckingName } from '../../workflows/checks.js'
import { isGateStep } from '../../workflows/job-kinds.js'
import { parseWorkflow, type Job, type WorkflowStep } from '../../workflows/parse.js'
import { Pairing } from '../collections.js'
import type { Search, Sides } from '../edit.js'
import { readYaml } from '../settings/formats.js'
import { checksIn, type Command } from './commands.js'
import { constantOf, termsOf } from './conditions.js'
import { commandsOnSystems, systemsOf } from './systems.js'

type Path = readonly (string | number)[]

/** Why a step or job cannot fail, and the line that says so. */
export interface Off {
  readonly how: string
  readonly line: number
}

/** A job that calls another workflow counts as its own single step. */
export interface Step {
  readonly path: string
  readonly job: { readonly id: string; readonly off: Off | undefined; readonly needs: readonly string[] }
  readonly id: string | undefined
  readonly name: string | undefined
  readonly label: string
  /** Its script, or its action without the version. */
  readonly does: string
  readonly isScript: boolean
  readonly commands: readonly Command[]
  /** The commands by which it could fail as a check. */
  readonly checks: readonly Command[]
  /** Set where the job runs on Windows beside another system, with that one's shell. */
  readonly alsoOnWindows?: Pick<Step, 'commands' | 'checks'>
  /** Set where it passes by the results of its job's `needs` alone: the line of those. */
  readonly needsLine?: number
  readonly isCheck: boolean
  readonly off: Off | undefined
  readonly line: number
  /** What must hold for it to run, by its own `if` and its job's, each with its line. */
  readonly conditions: ReadonlyMap<string, number>
  /** Set for this gate's own step: all that decides what it does. */
  readonly gate: string | undefined
}

export const isArmed = ({ isCheck, off, job }: Step): boolean => isCheck && !off && !job.off

const judgesNeeds = (step: WorkflowStep): boolean =>
  /^re-actors\/alls-green@/i.test(step.uses ?? '') ||
  (isGateStep(step) && 'needs' in step.with && step.with.checks !== 'all')

/** With `mode: prove`, the gate stands for the test step that it replaced. */
function asScript(step: WorkflowStep): WorkflowStep {
  const { mode, verify_command: run } = step.with
  return isGateStep(step) && mode === 'prove' && typeof run === 'string'
    ? { name: step.name, run, shell: 'bash', with: {} }
    : step
}

/** The steps of a workflow or of a composite action. */
export function stepsOf(parse: ParseShell, path: string, source: string): Step[] {
  const workflow = readYaml(source)
  const { lineOf } = workflow
  const code = source.replace(/^\s*#.*/gm, '')
  const offOf = (given: WorkflowStep, at: Path): Off | undefined => {
    if (constantOf(given.if) === false) return { how: 'its condition is always false', line: lineOf([...at, 'if']) }
    const isRead =
      at.includes('steps') &&
      given.id !== undefined &&
      [`steps.${given.id}.outcome`, `steps['${given.id}'].outcome`, 'steps.*.outcome'].some((one) => code.includes(one))
    if (constantOf(given['continue-on-error']) !== true || isRead) return undefined
    return { how: 'it has continue-on-error', line: lineOf([...at, 'continue-on-error']) }
  }
  const conditionsOf = (given: WorkflowStep, at: Path): [string, number][] =>
    termsOf(given.if).map((term) => [term, lineOf([...at, 'if'])])

  const blockedBy = ({ needs, if: condition = '' }: Job): string | undefined =>
    /always|cancelled|failure/.test(condition)
      ? undefined
      : needs.find((id) => constantOf(workflow.jobs.find((job) => job.id === id)?.if) === false)

  const stepsOfJob = (given: Job, at: Path): Step[] => {
    const { id } = given
    const blocker = blockedBy(given)
    const waits =
      blocker === undefined
        ? undefined
        : { how: `it needs "${blocker}", which never runs`, line: lineOf([...at, 'needs']) }
    const job = { id, off: offOf(given, at) ?? waits, needs: given.needs }
    const isCheckingJob = isCheckingName(given.name ?? id)
    const listed = given.uses ? [{ name: given.name ?? id, uses: given.uses, with: given.with }] : given.steps
    return listed.map((step: WorkflowStep, index) => {
      const { name, run, uses, shell: ownShell } = asScript(step)
      const place = [...at, 'steps', ...(step.at ?? [])]
      const shell = ownShell ?? given.defaults?.run.shell ?? workflow.defaults?.run.shell
      const [commands = [], onWindows] = run ? commandsOnSystems(parse, run, shell, systemsOf(given, step)) : []
      const action = uses?.replace(/@.*/, '') ?? ''
      const hasCheckingName = name === undefined ? isCheckingJob && index === listed.length - 1 : isCheckingName(name)
      const checks = checksIn(commands, hasCheckingName)
      const does = run?.trim() ?? action
      return {
        path,
        job,
        name,
        does,
        commands,
        checks,
        alsoOnWindows: onWindows && { commands: onWindows, checks: checksIn(onWindows, hasCheckingName) },
        needsLine: judgesNeeds(step) ? lineOf([...at, 'needs']) : undefined,
        id: step.id,
        isScript: run !== undefined,
        conditions: new Map([...conditionsOf(given, at), ...conditionsOf(step, place)]),
        gate: isGateStep(step)
          ? JSON.stringify([
              Object.entries(step.with).sort(),
              step.if,
              step['continue-on-error'],
              given.if,
              given['continue-on-error']
            ])
          : undefined,
        label: name ?? does.split('\n')[0] ?? '',
        isCheck: uses ? (name !== undefined && hasCheckingName) || isCheckingName(action) : checks.length > 0,
        off: offOf(step, place),
        line: lineOf([...place, step.run === undefined ? 'uses' : 'run'])
      }
    })
  }
  return [
    ...workflow.jobs.flatMap((job) => stepsOfJob(job, ['jobs', job.id])),
    ...stepsOfJob({ id: '', steps: workflow.runs?.steps ?? [], needs: [], with: {} }, ['runs'])
  ]
}

/** Marks a step as a check if the local action or workflow that it uses is one. Only those that the change touches are read. */
export async function withLocalChecks(
  parse: ParseShell,
  files: readonly Sides<readonly Step[]>[],
  search: Search
): Promise<Sides<readonly Step[]>[]> {
  const isLocal = ({ does, isScript, isCheck }: Step): boolean => does.startsWith('./') && !isScript && !isCheck
  const { gone } = new Pairing(
    files.flatMap(({ before }) => before.filter(isLocal)),
    files.flatMap(({ after }) => after.filter(isLocal))
  ).by(({ does, off, job, conditions }) => [does, off?.how, job.off?.how, ...conditions.keys()].join())
  const pathsOfAction = ({ does }: Step): string[] =>
    (/\.ya?ml$/.test(does) ? [''] : ['action.yml', 'action.yaml']).map((name) => posix.join(does, name))
  const texts = await search.textsOf([...gone].flatMap(pathsOfAction))
  const checking = new Set(
    [...texts].flatMap(([path, text]) =>
      parseWorkflow(text).values && stepsOf(parse, path, text).some(isArmed) ? path : []
    )
  )
  const marked = (steps: readonly Step[]): Step[] =>
    steps.map((step) =>
      isLocal(step) && pathsOfAction(step).some((path) => checking.has(path)) ? { ...step, isCheck: true } : step
    )
  return files.map(({ edit, before, after }) => ({ edit, before: marked(before), after: marked(after) }))
}
