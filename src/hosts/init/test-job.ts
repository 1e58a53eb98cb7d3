// What the proof's workflow takes over from the job that runs a project's tests.
import * as z from 'zod'
import { shellWord } from '../../contract/hosts.js'
import { runsTests } from '../../workflows/checks.js'
import { commandsInStep, isAgentStep, isGateStep } from '../../workflows/job-kinds.js'
import type { Job } from '../../workflows/parse.js'
import { scalar } from '../../workflows/triggers.js'
import { chooseRow, type OneRow } from './matrix.js'
import type { ProjectWorkflow, Toolchain } from './project.js'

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
  readonly folder?: string
  /** The comment after each action, which names the version of one that is pinned. */
  readonly remarks: ReadonlyMap<string, string>
}

/** Maven and Gradle test as they build, and a Makefile's target may have any name. */
const ALSO_TESTS =
  /\bmvnw?(?: (?:.* )?(?:package|verify|install)\b|(?: +-\S+)*$)|\bgradlew?\b.* (?:build|check)\b|\bmake \w*test/
const CHECKS_NO_BEHAVIOUR =
  /skipTests|test\.skip|-x test|--no-run|^coverage (?!run)|(?:test[:_-]|-e |-s )(?:lint|format|typ|style|docs|size|mypy)/
const IS_CALLED_TESTS = /^(?:run )?(?:unit )?tests?$/i
const BUILDS = /^(?:.*(?<!docker|podman)[ :/-])?(?:build|compile|tsc)(?![a-z])(?!.*--noEmit)|^make$/m
const INSTALLS =
  /^(?:(?:npm|pnpm|yarn|bun|pip3?|python3? -m pip|uv(?: pip)?|poetry) (?:ci|i|install|sync)\b[^\n&|;\\]*(?:\n|&& ))+/

function isTestStep({ run = '', shell = '' }: Step, env: Table): boolean {
  const script = run.replace(/\$\{\{ env\.(\w+) \}\}/g, (_, name: string) => text.parse(env[name]) ?? '')
  const commands = commandsInStep({ run: script.replaceAll('\\\n', ' '), with: {} })
  return (
    /^(?:$|bash|sh\b|cmd|pwsh)/.test(shell) &&
    commands.some((one) => (runsTests(one) || ALSO_TESTS.test(one)) && !CHECKS_NO_BEHAVIOUR.test(one))
  )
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

function recipeOf({ path, source, workflow }: ProjectWorkflow, { id, ...parsed }: Job): JobRecipe | undefined {
  const file = workflowSchema.parse(workflow.values)
  const job = jobSchema.parse(table.parse(file.jobs[id]))
  const row = chooseRow(job.strategy.matrix, job['runs-on'])
  const isPassedOver = parsed.needs.length || parsed.steps.some((one) => isGateStep(one) || isAgentStep(one))
  if (!row?.condition(parsed.if) || isPassedOver) return undefined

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
  const last = before.at(-1)
  const isBuild =
    last && !last.if && BUILDS.test(last.run ?? '') && last['working-directory'] === chosen['working-directory']
  const script = [...(isBuild ? [last.run?.trim()] : []), run.trim()].join('\n')
  // The proof runs its command several times, and one install is enough.
  const install = INSTALLS.exec(script)?.[0] ?? ''
  const command = script.slice(install.length).replace(/ +$/gm, '')
  const testEnv = unlessEmpty({ ...(isBuild ? last.env : {}), ...chosen.env })
  const installStep = {
    run: install.replace(/\s*(?:&& )?$/, ''),
    'working-directory': chosen['working-directory'],
    env: testEnv
  }
  return {
    source: `the job "${id}" of ${path}`,
    filters: Object.fromEntries(Object.entries(file.on.pull_request).filter(([key]) => key !== 'types')),
    permissions: Object.entries({ ...file.permissions, ...job.permissions }).flatMap(([name, access]) =>
      access === 'read' ? name : []
    ),
    job: {
      ...table.parse(row.filled({ 'runs-on': job['runs-on'], container: job.container, services: job.services })),
      env: unlessEmpty(env),
      defaults: unlessEmpty(defaults) && { run: defaults }
    },
    steps: [...(isBuild ? before.slice(0, -1) : before), ...(install ? [installStep] : [])],
    testStep: { env: testEnv },
    // A login shell is how conda activates its environment.
    command: /^bash .*-(?:\w*l|-login)/.test(shell) ? `bash -l -eo pipefail -c ${shellWord(command)}` : command,
    folder,
    remarks: new Map(
      [...source.matchAll(/uses: (\S+) +(#.*)/g)].map(([, action = '', remark]) => [action, ` ${remark}`])
    )
  }
}

const isMainWorkflow = ({ path }: ProjectWorkflow): boolean => /\/(?:ci|tests?|main|build)\.ya?ml$/i.test(path)

/** The first job that runs tests on `pull_request`, and one on Linux before any other. */
export function testJobIn(workflows: readonly ProjectWorkflow[]): JobRecipe | undefined {
  const recipes = workflows
    .filter(({ workflow }) => !workflow.fault && 'pull_request' in workflow.on)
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
    remarks: new Map()
  }
}
