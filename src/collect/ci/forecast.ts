import type { Range } from '../../contract/change.js'
import type { Pull } from '../../contract/pull.js'
import { nameMatcher } from '../../inputs/globs.js'
import type { Request } from '../../inputs/request.js'
import type { Suite } from '../../sources/github/checks.js'
import type { GitHub } from '../../sources/github/client.js'
import { MOST_COMPARED_FILES } from '../../sources/github/compare.js'
import { readActiveWorkflows, WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import { attempt, Unavailable } from '../../sources/unavailable.js'
import { isAgentRun } from '../../subject/run-kind.js'
import type * as Workflows from '../../workflows/index.js'
import { hasPathFilter, PULL_REQUEST_EVENTS, wouldRun, type Outlook } from '../../workflows/triggers.js'
import type { OwnJob } from './own-job.js'
import { readVersions, type Version, type WorkflowVersions } from './workflow-versions.js'

/** An open pull request, and all that it changes. */
export interface Proposal {
  readonly pull: Pull
  readonly changedFiles: () => Promise<Range>
}

/** What the workflow files say about the checks that are absent. */
export interface Forecast {
  /** Workflows that should have run. */
  readonly notRun: readonly string[]
  readonly switchedOff: readonly string[]
  /** Expected checks that need not run. */
  readonly notNeeded: readonly string[]
  readonly areAllFilteredOut: boolean
}

const NOTHING_INFERRED: Forecast = { notRun: [], switchedOff: [], notNeeded: [], areAllFilteredOut: false }

interface Seen {
  readonly suites: readonly Suite[]
  /** Required and expected checks that have not reported. */
  readonly missing: readonly string[]
  readonly hasChecks: boolean
  readonly own: OwnJob
}

interface Judged extends WorkflowVersions {
  readonly onBase: Outlook
  readonly onHead: Outlook
  /** What both versions agree on. */
  readonly answer: Outlook
}

/** GitHub does not say whether its filters see a renamed file's old path, so both readings must agree. */
function judge(versions: WorkflowVersions, baseBranch: string, readings: readonly string[][]): Judged {
  const answerOf = (version: Version): Outlook => {
    if (!version) return version === undefined ? 'no_trigger' : 'unknown'
    const [first = 'unknown', ...others] = readings.map((paths) =>
      wouldRun(version.on, PULL_REQUEST_EVENTS, { branch: baseBranch, paths })
    )
    return others.every((other) => other === first) ? first : 'unknown'
  }
  const onBase = answerOf(versions.base)
  const onHead = versions.head === versions.base ? onBase : answerOf(versions.head)
  return { ...versions, onBase, onHead, answer: onBase === onHead ? onBase : 'unknown' }
}

const nameOf = ({ file, base }: WorkflowVersions): string =>
  base?.name?.startsWith(WORKFLOW_FOLDER) ? file : (base?.name ?? file)
const hasRunIn = (suites: readonly Suite[], file: string): boolean =>
  suites.some(({ run }) => run?.workflowPath.endsWith(`/workflows/${file}`))

/** Undefined past the number of files at which GitHub's own filters stop looking. */
async function pathReadings({ changedFiles }: Proposal): Promise<string[][] | undefined> {
  const { changes: files, isComplete } = await changedFiles()
  if (!isComplete || files.length > MOST_COMPARED_FILES) return undefined
  const paths = files.map(({ path }) => path)
  const former = files.flatMap(({ previousPath }) => previousPath ?? [])
  return former.length ? [paths, [...paths, ...former]] : [paths]
}

function isNotNeeded(workflows: typeof Workflows, check: string, all: readonly Judged[], { suites }: Seen): boolean {
  const unfinished = suites.filter(({ isDone }) => !isDone)
  const mayReport = (version: Version, file: string): boolean => {
    if (!version) return version === null
    // Another event, such as a push, may start it too. If that applies to this commit, there is a run to show it.
    const startsOnCommit = PULL_REQUEST_EVENTS.some((event) => event in version.on) || hasRunIn(suites, file)
    return (
      startsOnCommit && (hasRunIn(unfinished, file) ? workflows.couldReport : workflows.declaresCheck)(version, check)
    )
  }
  const reporters = all.filter(({ file, base, head }) => mayReport(base, file) || mayReport(head, file))
  return reporters.length > 0 && reporters.every(({ answer }) => answer === 'path_filtered')
}

function isDemanded({ settings, event }: Request, pull: Pull, { file, base, answer }: Judged): boolean {
  if (answer !== 'runs' || !base) return false
  // pull_request_target is taken from the default branch, and GitHub blocks it in public repositories unless they opt in.
  const mayBeBlocked = event.isPublic === true || pull.baseBranch !== (event.defaultBranch ?? pull.baseBranch)
  if (mayBeBlocked && !('pull_request' in base.on)) return false
  const isIgnored = nameMatcher(settings.ignore_checks)
  const jobs = base.jobs.map(({ id, name }) => name ?? id)
  if ([file, base.name ?? file].some(isIgnored)) return false
  return !jobs.every((job) => isIgnored(job) || isIgnored(`${base.name} / ${job}`))
}

async function infer(github: GitHub, request: Request, proposal: Proposal, seen: Seen): Promise<Forecast> {
  const { settings, markers, runner, event } = request
  const { pull } = proposal
  const expected = seen.missing.filter((name) => settings.expect_checks.includes(name))
  const isOwn = (file: string): boolean =>
    file === runner.workflowFile || (seen.own.suite !== undefined && hasRunIn([seen.own.suite], file))
  const lacksRun = (file: string): boolean => !isOwn(file) && !hasRunIn(seen.suites, file)
  const versions = await readVersions(github, pull, (file) => expected.length > 0 || !seen.hasChecks || lacksRun(file))
  const needsPaths = versions.some(
    ({ base, head }) => base !== head || PULL_REQUEST_EVENTS.some((event) => hasPathFilter(base?.on[event]))
  )
  const readings = needsPaths ? await pathReadings(proposal) : [[]]
  if (!versions.length || !readings) return NOTHING_INFERRED
  const workflows = await import('../../workflows/index.js')
  const all = versions.map((one) => judge(one, pull.baseBranch, readings))

  const idle = all.filter(({ file }) => lacksRun(file))
  const isCiTheOnlyProof =
    settings.checks === 'all' && !settings.allow_no_checks && markers.verification.completed !== 'true'
  const demanded = isCiTheOnlyProof ? idle.filter((one) => isDemanded(request, pull, one)) : []
  const active = demanded.length ? await readActiveWorkflows(github) : []
  const isEdited = (file: string): boolean => readings.some((paths) => paths.includes(`${WORKFLOW_FOLDER}/${file}`))
  const hasMoved = ({ base }: Judged): boolean =>
    all.some((other) => other.base === undefined && other.head?.name === base?.name && other.onHead === 'runs')
  const triggered = all.filter(({ file, answer }) => !isOwn(file) && answer !== 'no_trigger')
  return {
    notRun: demanded.filter(({ file }) => active.includes(file)).map(nameOf),
    switchedOff: idle
      .filter(
        (one) =>
          one.onBase === 'runs' &&
          one.onHead !== 'runs' &&
          one.onHead !== 'unknown' &&
          isEdited(one.file) &&
          !hasMoved(one)
      )
      .map(nameOf),
    notNeeded: expected.filter((check) => isNotNeeded(workflows, check, all, seen)),
    areAllFilteredOut:
      !seen.hasChecks &&
      !isAgentRun(request, event) &&
      triggered.length > 0 &&
      triggered.every(({ answer }) => answer === 'path_filtered')
  }
}

/** What cannot be read infers nothing, unless asking again or a permission would help. */
export async function foresee(
  github: GitHub,
  request: Request,
  proposal: Proposal | undefined,
  seen: Seen
): Promise<Forecast> {
  if (!proposal || (proposal.pull.changedFiles ?? 0) > MOST_COMPARED_FILES) return NOTHING_INFERRED
  const forecast = await attempt(infer(github, request, proposal, seen))
  if (!(forecast instanceof Unavailable)) return forecast
  if (forecast.why.kind === 'transient' || forecast.why.kind === 'permission') throw forecast
  return NOTHING_INFERRED
}
