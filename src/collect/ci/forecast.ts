import type { Cause } from '../../contract/evidence.js'
import type { Pull } from '../../contract/pull.js'
import { nameMatcher } from '../../inputs/globs.js'
import type { Request } from '../../inputs/request.js'
import type { Suite } from '../../sources/github/checks.js'
import type { GitHub } from '../../sources/github/client.js'
import { readEnabledWorkflows, WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { isAgentRun } from '../../subject/context.js'
import { couldReport, declaresCheck } from '../../workflows/job-names.js'
import type { Workflow } from '../../workflows/parse.js'
import { hasPathFilter, PULL_REQUEST_EVENTS, wouldRun } from '../../workflows/triggers.js'
import type { JobKinds } from './job-kinds.js'
import type { OwnJob } from './own-job.js'
import type { CiTarget } from './reader.js'
import { parseVersions, readBothSides, type WorkflowVersions } from './workflow-versions.js'
import { judgeWorkflows, type Judged } from './would-run.js'

/** What the workflow files say about the checks that are absent. */
export interface Forecast {
  /** Workflows that should have run. */
  readonly notRun: readonly string[]
  readonly madeInvalid: readonly string[]
  readonly switchedOff: readonly string[]
  /** Expected checks that need not run. */
  readonly notNeeded: readonly string[]
  readonly areAllFilteredOut: boolean
  /** Why a workflow that should have run may have been missed. */
  readonly gap?: Cause
}

export const NOTHING_INFERRED: Forecast = {
  notRun: [],
  madeInvalid: [],
  switchedOff: [],
  notNeeded: [],
  areAllFilteredOut: false
}

export interface Seen {
  readonly suites: readonly Suite[]
  /** Required and expected checks that have not reported. */
  readonly missing: readonly string[]
  readonly hasChecks: boolean
  readonly own: OwnJob
  readonly kinds: JobKinds
}

const nameOf = ({ file, base }: WorkflowVersions): string =>
  base?.name?.startsWith(WORKFLOW_FOLDER) ? file : (base?.name ?? file)

const hasRunIn = (suites: readonly Suite[], file: string): boolean => suites.some(({ run }) => run?.file === file)

function isNotNeeded(check: string, all: readonly Judged[], { suites }: Seen): boolean {
  const unfinished = suites.filter(({ isDone }) => !isDone)
  const mayReport = (version: Workflow | undefined, file: string): boolean => {
    if (!version || version.fault) return version !== undefined
    // Another event, such as a push, may start it too. If that applies to this commit, there is a run to show it.
    const startsOnCommit = PULL_REQUEST_EVENTS.some((event) => event in version.on) || hasRunIn(suites, file)
    return startsOnCommit && (hasRunIn(unfinished, file) ? couldReport : declaresCheck)(version, check)
  }
  const reporters = all.filter(
    ({ file, base, head, isEdited }) => mayReport(base, file) || (isEdited && mayReport(head, file))
  )
  return reporters.length > 0 && reporters.every(({ answer }) => answer === 'path_filtered')
}

const isBroken = ({ head, isEdited }: Judged): boolean =>
  isEdited && (head?.fault === 'not_yaml' || head?.fault === 'invalid')

function isDueOnPull({ event }: Request, pull: Pull, one: Judged): boolean {
  // pull_request_target is taken from the default branch, and GitHub blocks it in public repositories unless they opt in.
  const mayBeBlocked = event.isPublic === true || pull.baseBranch !== (event.defaultBranch ?? pull.baseBranch)
  if (mayBeBlocked && !('pull_request' in (one.base?.on ?? {}))) return false
  return one.onBase === 'runs' && (one.onHead === 'runs' || isBroken(one))
}

/** A filter sees only the last push's files, which are not known. */
function isDueOnPush(pull: Pull, { base, head, onPush }: Judged, isHeadBroken: boolean): boolean {
  const runsOnBase = base && wouldRun(base.on, ['push'], { branch: pull.headBranch, paths: undefined }) === 'runs'
  return !pull.isFork && runsOnBase === true && (isHeadBroken || (onPush === 'runs' && !hasPathFilter(head?.on.push)))
}

function isIgnored({ settings }: Request, { file, base }: Judged): boolean {
  const ignores = nameMatcher(settings.ignore_checks)
  const jobs = base?.jobs.map(({ id, name }) => name ?? id) ?? []
  return (
    [file, base?.name ?? file].some(ignores) || jobs.every((job) => ignores(job) || ignores(`${base?.name} / ${job}`))
  )
}

function isSwitchedOff(one: Judged, all: readonly Judged[]): boolean {
  const hasMoved = all.some(({ base, head, onHead }) => !base && head?.name === one.base?.name && onHead === 'runs')
  return one.isEdited && one.onBase === 'runs' && one.onHead !== 'runs' && one.onHead !== 'unknown' && !hasMoved
}

/** What cannot be read infers nothing, unless asking again or a permission would help. */
export async function unlessRefused<T>(reading: Promise<T>): Promise<T | Unavailable> {
  const read = await attempt(reading)
  if (read instanceof Unavailable && ['transient', 'permission'].includes(read.why.kind)) throw read
  return read
}

export async function foresee(
  github: GitHub,
  request: Request,
  pull: Pull,
  { changedFiles }: CiTarget,
  seen: Seen
): Promise<Forecast> {
  const { settings, markers, runner, event } = request
  const expected = seen.missing.filter((name) => settings.expect_checks.includes(name))
  const isCi = (file: string | undefined): boolean =>
    file !== runner.workflowFile && file !== seen.own.suite?.run?.file && !seen.kinds.of(file)
  const isIdle = (file: string): boolean => isCi(file) && !hasRunIn(seen.suites, file)

  const sides = await readBothSides(github, pull.headSha, pull.baseBranch)
  const versions = await parseVersions(github, sides, (file) => expected.length > 0 || !seen.hasChecks || isIdle(file))
  const judged = await judgeWorkflows(versions, pull, changedFiles, runner)

  const hasAnyRun = seen.suites.some(({ run }) => run && run.event !== 'dynamic' && (!run.file || isCi(run.file)))
  const mustCiVerify =
    settings.checks === 'all' && !settings.allow_no_checks && markers.verification.completed !== 'true'
  const isDue = (one: Judged): boolean =>
    isDueOnPull(request, pull, one) || ((!hasAnyRun || isBroken(one)) && isDueOnPush(pull, one, isBroken(one)))
  const due = judged.filter((one) => mustCiVerify && isIdle(one.file) && isDue(one) && !isIgnored(request, one))
  const switchedOff = judged.filter((one) => isIdle(one.file) && isSwitchedOff(one, judged))

  const needsList = due.length + switchedOff.length + expected.length > 0 || (!seen.hasChecks && judged.length > 0)
  const list = needsList ? await unlessRefused(readEnabledWorkflows(github)) : undefined
  const enabled = list instanceof Unavailable ? undefined : list
  const counts = ({ file }: Judged): boolean => enabled?.get(file) !== false
  const notRun = due.filter(({ file }) => enabled?.get(file))
  const results = judged
    .filter((one) => counts(one) && isCi(one.file))
    .flatMap(({ answer, onPush }) => [answer, onPush])
    .filter((result) => result !== 'no_trigger')
  return {
    notRun: notRun.map(nameOf),
    madeInvalid: notRun.filter(isBroken).map(({ file }) => file),
    switchedOff: switchedOff.filter(counts).map(nameOf),
    notNeeded: expected.filter((check) => isNotNeeded(check, judged.filter(counts), seen)),
    areAllFilteredOut:
      !seen.hasChecks &&
      !isAgentRun(request, event) &&
      results.length > 0 &&
      results.every((result) => result === 'path_filtered'),
    gap: list instanceof Unavailable && due.length ? list.why : undefined
  }
}
