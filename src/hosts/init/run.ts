import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { logLine } from '../../report/text.js'
import { findRoot, replaceFile, statsOf } from '../../sources/files.js'
import { WORKFLOW_FOLDER } from '../../sources/github/workflow-files.js'
import { messageOf } from '../../sources/unavailable.js'
import { isGateStep } from '../../workflows/job-kinds.js'
import { UsageError, type Printout } from '../cli/usage.js'
import { adviceFor, stepsToFinish } from './advice.js'
import { invalidFilesIn, readProject, readWorkflows, textAt, type ProjectWorkflow, type Toolchain } from './project.js'
import { Templates } from './templates.js'
import { guessedJob, testJobIn } from './test-job.js'

const DONE = `${WORKFLOW_FOLDER}/done.yml`
const PROOF = `${WORKFLOW_FOLDER}/proof.yml`

const NO_JOB =
  'No job that runs tests on pull_request can be copied: there is none, or each has needs, uses or a computed matrix.'

export interface InitFlags {
  readonly uses?: string
  readonly wait: boolean
  readonly prove?: boolean
  readonly force?: boolean
}

const gateStepOf = (file: ProjectWorkflow | undefined): string | undefined =>
  file?.workflow.jobs.flatMap(({ steps }) => steps).find(isGateStep)?.uses

/** The names of the workflows that a pull request starts, for the check that holds no runner. */
function workflowsToFollow(workflows: readonly ProjectWorkflow[], hasProof: boolean): string[] {
  const names = workflows.flatMap(({ path, workflow: { on, name = path, jobs, fault } }) => {
    const isForTags = on.push?.tags !== undefined && !on.push.branches
    const isStarted = Object.keys(on).some(
      (event) => /^(?:pull_request|merge_group)/.test(event) || (event === 'push' && !isForTags)
    )
    const isGate = jobs.some(({ steps }) => steps.some((step) => isGateStep(step) && 'own_status' in step.with))
    return isStarted && !isGate && !fault ? name : []
  })
  if (names.length || hasProof) return hasProof ? [...names, 'Proof'] : names
  throw new UsageError('No workflow runs on pull requests, so nothing would start this check. Leave out --no-wait.')
}

function proofFor(
  workflows: readonly ProjectWorkflow[],
  toolchain: Toolchain | undefined,
  templates: Templates,
  invalidFiles: readonly string[]
): { text: string; origin: string[] } {
  const copied = testJobIn(workflows)
  const recipe = copied ?? (toolchain && guessedJob(toolchain))
  if (!recipe)
    throw new UsageError(
      [
        ...invalidFiles,
        NO_JOB,
        "The project's files name no test command either.",
        'Nothing was written. Add such a job first, or copy examples/proof.yml and put your command in it.'
      ].join(' ')
    )
  const origin = copied
    ? `Its set-up and its test command are copied from ${recipe.source}:`
    : `${NO_JOB} So the set-up and the test command are a guess from ${recipe.source}. Check them against your CI:`
  const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`)
  const leftOut = recipe.otherTests.length
    ? [
        "That job's other tests are left out. For them to prove a change too, add them to verify_command:",
        ...indented(recipe.otherTests)
      ]
    : []
  return { text: templates.proof(recipe), origin: [origin, ...indented(recipe.command.split('\n')), ...leftOut] }
}

/** All or none: a file that differs is found before any is written. */
function writeAll(root: string, files: ReadonlyMap<string, string>, force: boolean): string[] {
  const changed = [...files].filter(([path, text]) => textAt(join(root, path)) !== text)
  const [inTheWay] = changed.find(([path]) => statsOf(join(root, path))) ?? []
  if (inTheWay && !force) throw new UsageError(`${inTheWay} exists, and differs. To overwrite it, add --force.`)
  for (const [path, text] of changed)
    try {
      replaceFile(join(root, path), text)
    } catch (error) {
      throw new UsageError(`${path} could not be written: ${messageOf(error)}.`)
    }
  return [...files.keys()].map((path) =>
    changed.some(([one]) => one === path) ? `Wrote ${path}.` : `${path} is up to date.`
  )
}

/** Writes the required check and the proof's workflow, and says what is left to do. */
export function runInit({ uses: named, wait, prove = false, force = false }: InitFlags): Printout {
  const root = findRoot(process.cwd())
  if (!root) throw new UsageError('This folder is not in a git checkout. Run init in your project.')
  const { toolchain, uses: dependency } = readProject(root)
  const all = readWorkflows(root)
  const present = gateStepOf(all.find(({ path }) => path === DONE))
  const uses = named ?? dependency ?? present ?? ''
  if (!/^[\w.-]+\/[\w./-]+@[\w./+-]+$/.test(uses))
    throw new UsageError('Name the action with --uses OWNER/REPO@REF, such as --uses OWNER/proof-of-done@v1.')

  const templates = new Templates(join(dirname(realpathSync(process.argv[1] ?? '')), 'templates'), uses)
  const workflows = all.filter(({ path }) => path !== DONE && (!prove || path !== PROOF))
  const invalidFiles = invalidFilesIn(root, workflows)
  const proof = prove ? proofFor(workflows, toolchain, templates, invalidFiles) : undefined
  const check = wait
    ? templates.fill('required-check.yml')
    : templates.withoutWaiting(workflowsToFollow(workflows, prove))
  // Whoever adds the proof to a required check of their own keeps that check.
  const keepsOwn = prove && !force && wait && present !== undefined && textAt(join(root, DONE)) !== check
  const files = new Map([
    ...(keepsOwn ? [] : [[DONE, check] as const]),
    ...(proof ? [[PROOF, proof.text] as const] : [])
  ])
  const provesAlready = workflows.some(({ source }) => /^\s*mode: prove/m.test(source))

  const lines = [
    ...(keepsOwn ? [`${DONE} is left as it is. If it lists the workflows that it follows, add Proof to them.`] : []),
    ...writeAll(root, files, force),
    ...(proof?.origin ?? []),
    ...(prove || provesAlready
      ? []
      : ['That check runs no tests, so it misses a test that was bent to pass. To find those too, add --prove.']),
    ...invalidFiles,
    ...workflows.flatMap(({ path, workflow }) =>
      workflow.jobs.flatMap((job) => adviceFor(path, job, { templates, uses, toolchain }))
    ),
    '',
    ...stepsToFinish([...files.keys()], prove)
  ]
  return { stdout: lines.map(logLine).join('\n'), stderr: [], exitCode: 0 }
}
