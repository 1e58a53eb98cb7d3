import { isCheckingName } from '../../workflows/checks.js'
import { parseWorkflow, type Job, type Workflow, type WorkflowStep } from '../../workflows/parse.js'
import { Unreadable } from '../limits.js'
import { Remembered } from '../remembered.js'
import { constantOf } from './expression.js'
import { checksIn } from './script.js'
import { commandsOf, type Command } from './shell.js'

type Path = readonly (string | number)[]

/** Why a step or job cannot fail, and the line that says so. */
export interface Off {
  readonly how: string
  readonly line: number
}

/** A job that calls another workflow counts as its own single step. */
export interface Step {
  readonly path: string
  readonly job: { readonly id: string; readonly off: Off | undefined }
  readonly id: string | undefined
  readonly name: string | undefined
  readonly label: string
  /** Its script, or its action without the version. */
  readonly does: string
  readonly commands: readonly Command[]
  /** The commands by which it could fail as a check. */
  readonly checks: readonly Command[]
  readonly isCheck: boolean
  readonly off: Off | undefined
  readonly line: number
}

const remembered = new Remembered<Workflow>()

/** The steps of a workflow or of a composite action. */
export function stepsOf(path: string, source: string): Step[] {
  const workflow = remembered.get(source) ?? remembered.keep(source, parseWorkflow(source))
  const { lineOf, fault } = workflow
  if (fault && fault !== 'invalid')
    throw new Unreadable(`it is ${fault === 'not_yaml' ? 'not valid YAML' : 'too large or too deep to parse'}`)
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
    const job = { id, off: offOf(given, at) ?? waits }
    const isCheckingJob = isCheckingName(given.name ?? id)
    const listed = given.uses ? [{ name: given.name ?? id, uses: given.uses, with: given.with }] : given.steps
    return listed.map((step: WorkflowStep, index) => {
      const { name, run, uses } = step
      const shell = step.shell ?? given.defaults?.run.shell ?? workflow.defaults?.run.shell
      // Only the default shell of Linux and macOS runs without pipefail.
      const failsPipes = shell !== undefined || /windows/i.test(code)
      const commands = commandsOf(run ?? '', { stopsOnError: !/^(?:ba)?sh \{0\}$/.test(shell ?? ''), failsPipes })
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
        id: step.id,
        label: name ?? does.split('\n')[0] ?? '',
        isCheck: uses ? (name !== undefined && hasCheckingName) || isCheckingName(action) : checks.length > 0,
        off: offOf(step, [...at, 'steps', index]),
        line: lineOf([...at, 'steps', index, run === undefined ? 'uses' : 'run'])
      }
    })
  }
  return [
    ...workflow.jobs.flatMap((job) => stepsOfJob(job, ['jobs', job.id])),
    ...stepsOfJob({ id: '', steps: workflow.runs?.steps ?? [], needs: [], with: {} }, ['runs'])
  ]
}
