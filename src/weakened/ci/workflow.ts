import { isNode, LineCounter, parseDocument } from 'yaml'
import * as z from 'zod'
import { Unreadable } from '../limits.js'
import { Remembered } from '../remembered.js'
import { isCheckingName } from './checks.js'
import { constantOf } from './expression.js'
import { checksIn } from './script.js'
import { commandsOf, type Command } from './shell.js'

const text = z.union([z.string(), z.number(), z.boolean()]).transform(String).optional().catch(undefined)
const common = { name: text, if: text, uses: text, 'continue-on-error': text }
const defaults = z
  .object({ run: z.object({ shell: text }) })
  .optional()
  .catch(undefined)
const StepSchema = z.object({ ...common, id: text, run: text, shell: text })
const steps = z.array(StepSchema.catch({})).catch([])
const needs = z.union([z.array(z.string()), z.string().transform((id) => [id])]).catch([])
const JobSchema = z.object({ ...common, steps, needs, defaults })
const WorkflowSchema = z
  .object({
    defaults,
    jobs: z.record(z.string(), JobSchema.catch({ steps: [], needs: [] })).catch({}),
    runs: z.object({ steps }).optional().catch(undefined)
  })
  .catch({ jobs: {} })

type Path = readonly (string | number)[]
type GivenJob = z.infer<typeof JobSchema>

/** Why a step or job cannot fail, and the line that says so. */
export interface Off {
  readonly how: string
  readonly line: number
}

export interface Job {
  readonly id: string
  readonly off: Off | undefined
}

/** A job that calls another workflow counts as its own single step. */
export interface Step {
  readonly path: string
  readonly job: Job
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

interface Parsed {
  readonly workflow: z.infer<typeof WorkflowSchema>
  readonly lineOf: (path: Path) => number
}

const remembered = new Remembered<Parsed>()

function parsed(source: string): Parsed {
  const lineCounter = new LineCounter()
  try {
    const document = parseDocument(source, {
      lineCounter,
      uniqueKeys: false,
      merge: true,
      logLevel: 'silent',
      prettyErrors: false
    })
    const lineOf = (path: Path): number => {
      const node = document.getIn(path, true)
      if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line
      return path.length ? lineOf(path.slice(0, -1)) : 1
    }
    if (!document.errors.length) return { workflow: WorkflowSchema.parse(document.toJS()), lineOf }
  } catch {
    // Aliases that expand without end, and nesting that exhausts the stack, are invalid too.
  }
  throw new Unreadable('it is not valid YAML')
}

/** The steps of a workflow or of a composite action. */
export function stepsOf(path: string, source: string): Step[] {
  const { workflow, lineOf } = remembered.get(source) ?? remembered.keep(source, parsed(source))
  const code = source.replace(/^\s*#.*/gm, '')
  const offOf = (given: z.infer<typeof StepSchema>, at: Path): Off | undefined => {
    if (constantOf(given.if) === false) return { how: 'its condition is always false', line: lineOf([...at, 'if']) }
    const isRead =
      given.id !== undefined &&
      [`steps.${given.id}.outcome`, `steps['${given.id}'].outcome`, 'steps.*.outcome'].some((one) => code.includes(one))
    if (constantOf(given['continue-on-error']) !== true || isRead) return undefined
    return { how: 'it has continue-on-error', line: lineOf([...at, 'continue-on-error']) }
  }
  const blockedBy = ({ needs, if: condition = '' }: GivenJob): string | undefined =>
    /always|cancelled|failure/.test(condition)
      ? undefined
      : needs.find((id) => constantOf(workflow.jobs[id]?.if) === false)

  const stepsOfJob = (id: string, given: GivenJob, at: Path): Step[] => {
    const blocker = blockedBy(given)
    const waits =
      blocker === undefined
        ? undefined
        : { how: `it needs "${blocker}", which never runs`, line: lineOf([...at, 'needs']) }
    const job = { id, off: offOf(given, at) ?? waits }
    const isCheckingJob = isCheckingName(given.name ?? id)
    const listed = given.uses ? [{ name: given.name ?? id, uses: given.uses }] : given.steps
    return listed.map((step: z.infer<typeof StepSchema>, index) => {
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
    ...Object.entries(workflow.jobs).flatMap(([id, job]) => stepsOfJob(id, job, ['jobs', id])),
    ...stepsOfJob('', { steps: workflow.runs?.steps ?? [], needs: [] }, ['runs'])
  ]
}
