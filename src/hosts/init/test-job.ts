// What the proof's workflow takes over from the job that runs a project's tests.
import * as z from 'zod'
import { shellWord } from '../../contract/hosts.js'
import { isAgentStep, isGateStep } from '../../workflows/job-kinds.js'
import type { Job } from '../../workflows/parse.js'
import { scalar } from '../../workflows/triggers.js'
import { rowsByPreference, type OneRow } from './matrix.js'
import type { ProjectWorkflow, Toolchain } from './project.js'
import { holdsBuild, holdsTests, splitScript } from './test-script.js'

const table = z.record(z.string(), z.unknown()).catch({})
const text = scalar.optional().catch(undefined)
const runSettings = { shell: text, 'working-directory': text }
const shared = {
  env: table,
  permissions: table,
  defaults: z
    .object({ run: z.object(runSettings) })
    .optional()
    .catch(undefined)
}
const step = z.looseObject({ name: text, if: text, uses: text, run: text, ...runSettings, env: table.optional() })
const workflowSchema = z.object({
  ...shared,
  on: z.object({ pull_request: table }).catch({ pull_request: {} }),
  jobs: table
})
const jobSchema = z.looseObject({ ...shared, strategy: table, steps: z.array(z.unknown()).catch([]) })

type Step = z.output<typeof step>
type Table = z.output<typeof table>

export interface JobRecipe {
  /** Where it comes from, in words. */
  readonly source: string
  /** The branches and paths that start it. */
  readonly filters: Table
  /** What the job may read. */
  readonly permissions: readonly string[]
  /** Its runner, services and environment. */
  readonly job: Table
  /** Those before the tests. */
  readonly steps: readonly Table[]
  readonly testStep: { readonly env?: Table }
  readonly command: string
  /** The commands of the job's other test steps. */
  readonly otherTests: readonly string[]
  readonly folder?: string
  /** The comment after each action, which names the version of one that is pinned. */
  readonly remarks: ReadonlyMap<string, string>
}

const IS_CALLED_TESTS = /^(?:run )?(?:unit )?tests?$/i
/** Such a job or step is not for every pull request. */
const NEEDS_LABEL = /\.labels?\b/

function isTestStep({ run = '', shell = '', if: condition = '' }: Step, env: Table): boolean {
  const script = run.replace(/\$\{\{ env\.(\w+) \}\}/g, (_, name: string) => text.parse(env[name]) ?? '')
  const isPortable = /^(?:$|bash|sh\b|cmd|pwsh)/.test(shell) && !script.includes('$env:')
  return isPortable && !NEEDS_LABEL.test(condition) && holdsTests(script)
}

/** The steps that run for this row, on a pull request. */
function stepsFor(row: OneRow, steps: readonly unknown[]): Step[] {
  return steps.flatMap((written) => {
    const condition = row.condition(step.safeParse(written).data?.if)
    const filled = step.safeParse(row.filled(written)).data
    if (!filled || !condition) return []
    // Parsing puts the keys in an order of its own.
    return { ...table.parse(written), ...filled, if: condition === true ? undefined : condition }
  })
}

const unlessEmpty = (values: Table): Table | undefined => (Object.keys(values).length ? values : undefined)

function recipeOf(file: ProjectWorkflow, job: Job): JobRecipe | undefined {
  const isGateOrAgent = job.steps.some((one) => isGateStep(one) || isAgentStep(one))
  if (job.needs.length || isGateOrAgent || NEEDS_LABEL.test(job.if ?? '')) return undefined
  const settings = workflowSchema.parse(file.workflow.values)
  const written = jobSchema.parse(table.parse(settings.jobs[job.id]))
  for (const row of rowsByPreference(written.strategy.matrix, written['runs-on'])) {
    const recipe = row.condition(job.if) && recipeFor(row, settings, written)
    if (!recipe) continue
    const remarks = [...file.source.matchAll(/uses: (\S+) +(#.*)/g)].map(
      ([, action = '', remark]) => [action, ` ${remark}`] as const
    )
    return { ...recipe, source: `the job "${job.id}" of ${file.path}`, remarks: new Map(remarks) }
  }
  return undefined
}

function recipeFor(
  row: OneRow,
  file: z.output<typeof workflowSchema>,
  job: z.output<typeof jobSchema>
): Omit<JobRecipe, 'source' | 'remarks'> | undefined {
  const env = table.parse(row.filled({ ...file.env, ...job.env }))
  const defaults = z.object(runSettings).parse(row.filled({ ...file.defaults?.run, ...job.defaults?.run }))
  const steps = stepsFor(row, job.steps)
  const tests = steps.filter((one) => isTestStep({ ...defaults, ...one }, env))
  const chosen = tests.find(({ name = '' }) => IS_CALLED_TESTS.test(name)) ?? tests[0]
  if (!chosen) return undefined

  const before = steps
    .slice(0, steps.indexOf(chosen))
    .filter((one) => !tests.includes(one) && !one.uses?.includes('/upload-'))
  const { run = '', shell = '', 'working-directory': folder } = { ...defaults, ...chosen }
  const buildStep = before.findLast(
    (one) => !one.if && holdsBuild(one.run ?? '') && one['working-directory'] === chosen['working-directory']
  )
  const { run: build = '' } = buildStep ?? {}
  // A step's `cd` does not outlast it.
  const building = /\bcd /.test(build) ? `(${build.trim().replaceAll('\n', ' && ')})` : build.trim()
  const { install, command: script } = splitScript(buildStep ? `${building}\n${run.trim()}` : run.trim())
  const checkedOutTo = text.parse(table.parse(before.find(({ uses }) => uses?.includes('/checkout@'))?.with).path)
  const command = checkedOutTo && !folder ? `cd "$GITHUB_WORKSPACE"\n${script}` : script
  const testEnv = unlessEmpty({ ...buildStep?.env, ...chosen.env })
  const installStep = { run: install, 'working-directory': chosen['working-directory'], env: testEnv }
  return {
    filters: Object.fromEntries(Object.entries(file.on.pull_request).filter(([key]) => key !== 'types')),
    permissions: Object.entries({ ...file.permissions, ...job.permissions }).flatMap(([name, access]) =>
      access === 'read' || (name === 'packages' && access === 'write') ? name : []
    ),
    job: {
      ...table.parse(row.filled({ 'runs-on': job['runs-on'], container: job.container, services: job.services })),
      env: unlessEmpty(env),
      defaults: unlessEmpty(defaults) && { run: defaults }
    },
    // The steps after a build may need it, so it then runs both here and in the command.
    steps: [...(buildStep === before.at(-1) ? before.slice(0, -1) : before), ...(install ? [installStep] : [])],
    testStep: { env: testEnv },
    // A login shell is how conda activates its environment.
    command: /^bash .*-(?:\w*l|-login)/.test(shell) ? `bash -l -eo pipefail -c ${shellWord(command)}` : command,
    otherTests: tests.flatMap((one) => (one === chosen ? [] : (one.run ?? '').trim().replaceAll('\n', ' && '))),
    folder: folder ?? checkedOutTo
  }
}

const isMainWorkflow = ({ path }: ProjectWorkflow): boolean => /\/(?:ci|tests?|main|build)\.ya?ml$/i.test(path)

/** The first job that runs tests on `pull_request`, and one on Linux before any other. */
export function testJobIn(workflows: readonly ProjectWorkflow[]): JobRecipe | undefined {
  const recipes = workflows
    .filter(
      ({ workflow }) =>
        !workflow.fault && workflow.on.pull_request?.types.some((type) => /^(?:opened|synchronize)$/.test(type))
    )
    .sort((one, other) => Number(isMainWorkflow(other)) - Number(isMainWorkflow(one)))
    .flatMap((file) => file.workflow.jobs.flatMap((job) => recipeOf(file, job) ?? []))
  return recipes.find(({ job }) => !/windows|macos/i.test(JSON.stringify(job['runs-on'] ?? ''))) ?? recipes[0]
}

export function guessedJob({ test, install }: Toolchain): JobRecipe {
  return {
    source: "the project's files",
    filters: {},
    permissions: [],
    job: { 'runs-on': 'ubuntu-latest' },
    steps: [
      { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
      ...(install ? [{ run: install }] : [])
    ],
    testStep: {},
    command: test,
    otherTests: [],
    remarks: new Map()
  }
}
