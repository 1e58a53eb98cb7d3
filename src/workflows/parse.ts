import { isScalar, parseDocument, visit, type Document } from 'yaml'
import * as z from 'zod'
import { isValidPattern } from './filters.js'
import { PULL_REQUEST_EVENTS, type Filter, type Job, type Trigger, type Workflow } from './workflow.js'

// A pull request can write these files, so the work that one can cause is bounded.
const LONGEST_FILE = 2 ** 19
const LONGEST_FILTER = 2 ** 14
const MOST_ALIASES = 1000

const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened']

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const list = z.union([z.array(scalar).min(1), scalar.transform((one) => [one])])
const patterns = list.refine((all) => all.join('').length <= LONGEST_FILTER && all.every(isValidPattern))
const isPositive = (pattern: string): boolean => !pattern.startsWith('!')
// GitHub demands a positive pattern, and does not say what `!` means in a list of what to ignore.
const included = patterns.refine((all) => all.some(isPositive)).optional()
const ignored = patterns.refine((all) => all.every(isPositive)).optional()

// Strict, because a key that is unknown here may be a filter.
const trigger = z
  .strictObject({
    types: list.default(DEFAULT_TYPES),
    branches: included,
    'branches-ignore': ignored,
    paths: included,
    'paths-ignore': ignored
  })
  .refine((keys) => !(keys.branches && keys['branches-ignore']) && !(keys.paths && keys['paths-ignore']))
const optionalTrigger = z.preprocess((keys) => (keys === null ? {} : keys), trigger.optional())

const events = z
  .union([
    list.transform((names): Record<string, unknown> => Object.fromEntries(names.map((name) => [name, null]))),
    z.record(z.string(), z.unknown())
  ])
  .pipe(z.looseObject({ pull_request: optionalTrigger, pull_request_target: optionalTrigger }))

const rows = z.array(z.record(z.string(), z.unknown()))
const matrix = z
  .object({ include: rows.optional(), exclude: z.unknown().optional() })
  .catchall(z.array(z.unknown()))
  .transform((variables): Job['matrix'] => [
    ...Object.entries(variables).flatMap(([key, values]) =>
      key === 'include' || key === 'exclude' ? [] : (values as unknown[]).map((value) => ({ [key]: value }))
    ),
    ...(variables.include ?? [])
  ])

const job = z.object({
  name: scalar.nullish(),
  uses: z.string().optional(),
  strategy: z.object({ matrix: matrix.optional() }).nullish().catch({ matrix: 'computed' })
})

const file = z.object({
  name: scalar.nullish(),
  on: events,
  jobs: z.record(z.string(), job).refine((jobs) => Object.keys(jobs).length > 0)
})

/** The library takes quadratic time to find a repeated key, and to resolve aliases. */
function isSound(document: Document): boolean {
  let repeatsKey = false
  let aliases = 0
  visit(document, {
    Alias() {
      aliases++
    },
    Map(_, { items }) {
      repeatsKey ||= new Set(items.map(({ key }) => (isScalar(key) ? key.value : key))).size < items.length
    }
  })
  return !document.errors.length && !repeatsKey && aliases <= MOST_ALIASES
}

function readYaml(text: string): unknown {
  try {
    const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'error' })
    return isSound(document) ? document.toJS() : undefined
  } catch {
    return undefined
  }
}

function filterOf(only: string[] | undefined, except: string[] | undefined): Filter | null {
  const given = only ?? except
  return given ? { patterns: given, ignores: !only } : null
}

function triggersOf(on: z.output<typeof events>): Trigger[] {
  return PULL_REQUEST_EVENTS.flatMap((event) => {
    const keys = on[event]
    if (!keys) return []
    const branches = filterOf(keys.branches, keys['branches-ignore'])
    return { event, types: keys.types, branches, paths: filterOf(keys.paths, keys['paths-ignore']) }
  })
}

/**
 * Null when nothing may be inferred from the file: it is no workflow, or a pull request's trigger has no documented
 * meaning. GitHub calls a workflow that has no name by its `path`.
 */
export function parseWorkflow(text: string, path?: string): Workflow | null {
  const { data } = file.safeParse(text.length > LONGEST_FILE ? undefined : readYaml(text))
  if (!data) return null
  return {
    name: data.name || path || null,
    triggers: triggersOf(data.on),
    jobs: Object.entries(data.jobs).map(([id, { name, uses, strategy }]) => ({
      id,
      name: name || null,
      matrix: strategy?.matrix ?? null,
      callsWorkflow: uses !== undefined
    }))
  }
}
