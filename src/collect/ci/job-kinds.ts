import { matchesName } from '../../contract/wildcards.js'
import { GitHub } from '../../sources/github/client.js'
import { WORKFLOW_FOLDER, type WorkflowFile } from '../../sources/github/workflow-files.js'
import { kindOfSteps, MAY_HOLD_KIND, type JobKind } from '../../workflows/job-kinds.js'
import { checkNamesOf, UNKNOWN } from '../../workflows/job-names.js'
import type { Job, WorkflowStep } from '../../workflows/parse.js'
import { parseVersions } from './workflow-versions.js'

/** Which workflows and checks verify nothing, and why. */
export interface JobKinds {
  /** With no name, the kind of a workflow none of whose jobs verifies anything. */
  readonly of: (file: string | undefined, check?: string, event?: string) => JobKind | undefined
  /** Whether a gate of another workflow than `own` reports a check, or posts a status, of this name. */
  readonly isOtherGate: (name: string, own: string | undefined) => boolean
}

export const NO_JOB_KINDS: JobKinds = { of: () => undefined, isOtherGate: () => false }

const reports = (job: Job, check: string): boolean =>
  checkNamesOf(job).some((name) => matchesName(name, check, UNKNOWN))

export async function findJobKinds(github: GitHub, sides: readonly WorkflowFile[][]): Promise<JobKinds> {
  const mentioning = (words: RegExp): string[] =>
    sides.flat().flatMap(({ name, text = '' }) => (words.test(text) ? name : []))
  const direct = mentioning(MAY_HOLD_KIND)
  if (!direct.length) return NO_JOB_KINDS

  const wanted = [...direct, ...mentioning(/uses: *['"]?\.\/\.github\/workflows\//)]
  const all = await parseVersions(github, sides, (file) => wanted.includes(file))
  const jobsOf = (side: 'base' | 'head', file: string | undefined): readonly Job[] =>
    all.find((one) => one.file === file)?.[side]?.jobs ?? []
  const stepsOn = (side: 'base' | 'head', { uses, steps }: Job): WorkflowStep[] =>
    uses ? jobsOf(side, uses.replace(`./${WORKFLOW_FOLDER}/`, '')).flatMap((inner) => inner.steps) : steps
  const kindOn = (side: 'base' | 'head', file: string | undefined, check: string | undefined): JobKind | undefined => {
    const kinds = jobsOf(side, file)
      .filter((job) => check === undefined || reports(job, check))
      .map((job) => kindOfSteps(stepsOn(side, job)))
    return kinds.includes(undefined) ? undefined : (kinds.find((kind) => kind !== 'gate') ?? kinds[0])
  }
  return {
    of(file, check, event): JobKind | undefined {
      const [base, head] = [kindOn('base', file, check), kindOn('head', file, check)]
      if (base === 'agent' || head === 'agent') return 'agent'
      // The version that ran decides, and of one that did not run, the base's.
      return event && event !== 'pull_request_target' && jobsOf('head', file).length ? head : base
    },
    isOtherGate(name, own): boolean {
      const jobs = all.flatMap(({ file, base }) => (file === own ? [] : (base?.jobs ?? [])))
      const postsIt = (job: Job): boolean => stepsOn('base', job).some((step) => step.with.own_status === name)
      const named = jobs.filter((job) => checkNamesOf(job).includes(name) || postsIt(job))
      return named.length > 0 && named.every((job) => kindOfSteps(stepsOn('base', job)) === 'gate')
    }
  }
}
