import { isNode, isScalar, LineCounter, parseDocument, visit, type Document } from 'yaml'
import * as z from 'zod'
import { scalar, triggers, type Triggers } from './triggers.js'

// A pull request can write these files, so the work that one can cause is bounded.
const LONGEST_FILE = 2 ** 19
const MOST_ALIASES = 1000

const text = scalar.optional().catch(undefined)
const table = z.record(z.string(), z.unknown())
const common = { name: text, if: text, uses: text, 'continue-on-error': text, with: table.catch({}) }
const defaults = z
  .object({ run: z.object({ shell: text }) })
  .optional()
  .catch(undefined)
const step = z.object({ ...common, id: text, run: text, shell: text })
/** Those of a `parallel` group count like any other. `at` is each one's place in the list. */
const steps = z
  .array(step.extend({ parallel: z.array(step).optional() }).catch({ with: {} }))
  .transform((all) =>
    all.flatMap(
      (one, index) =>
        one.parallel?.map((inner, place) => ({ ...inner, at: [index, 'parallel', place] })) ?? { ...one, at: [index] }
    )
  )
  .catch([])

/** Each value of a variable, and each `include`, as a row. */
const matrix = z
  .object({ include: z.array(table).optional(), exclude: z.unknown().optional() })
  .catchall(z.array(z.unknown()))
  .transform((variables) => [
    ...Object.entries(variables).flatMap(([key, values]) =>
      key === 'include' || key === 'exclude' ? [] : (values as unknown[]).map((value) => ({ [key]: value }))
    ),
    ...(variables.include ?? [])
  ])

const job = z.object({
  ...common,
  steps,
  defaults,
  needs: z.union([z.array(z.string()), z.string().transform((id) => [id])]).catch([]),
  'runs-on': z.unknown().optional(),
  permissions: z.unknown().optional(),
  strategy: z
    .object({
      matrix: z.union([matrix, z.unknown().transform((given) => (given ? ('computed' as const) : undefined))])
    })
    .optional()
    .catch(undefined)
})

const file = z.object({
  name: text,
  on: triggers.catch({}),
  defaults,
  jobs: z
    .record(
      z.string(),
      z.preprocess((keys) => table.catch({}).parse(keys), job)
    )
    .catch({}),
  runs: z.object({ steps }).optional().catch(undefined)
})

export type WorkflowStep = z.output<typeof step> & { readonly at?: readonly (string | number)[] }
export type Job = z.output<typeof job> & { readonly id: string }

/** A workflow or a composite action, as far as it makes sense. */
export interface Workflow extends Pick<z.output<typeof file>, 'name' | 'defaults' | 'runs'> {
  readonly on: Triggers
  readonly jobs: readonly Job[]
  /** GitHub refuses a workflow with either of the first two. Of the last, nothing is known. */
  readonly fault?: 'not_yaml' | 'invalid' | 'too_large'
  /** All that it holds. */
  readonly values?: unknown
  /** The line of a value, or of the nearest around it. */
  readonly lineOf: (path: readonly (string | number)[]) => number
}

/** The library takes quadratic time to find a repeated key, and to resolve aliases. */
function survey(document: Document): { repeatsKey: boolean; lacksAnchor: boolean; aliases: number } {
  const found = { repeatsKey: false, lacksAnchor: false, aliases: 0 }
  const anchors = new Set<string | undefined>()
  visit(document, {
    Alias(_, { source }) {
      found.aliases++
      found.lacksAnchor ||= !anchors.has(source)
    },
    Value: (_, { anchor }) => void anchors.add(anchor),
    Map(_, { items, anchor }) {
      anchors.add(anchor)
      found.repeatsKey ||= new Set(items.map(({ key }) => (isScalar(key) ? key.value : key))).size < items.length
    }
  })
  return found
}

export const UNREAD_WORKFLOW: Workflow = { on: {}, jobs: [], fault: 'too_large', lineOf: () => 1 }

export function parseWorkflow(source: string): Workflow {
  const faulty = (fault: Workflow['fault']): Workflow => ({ ...UNREAD_WORKFLOW, fault })
  if (source.length > LONGEST_FILE) return faulty('too_large')
  const lineCounter = new LineCounter()
  try {
    const options = { lineCounter, uniqueKeys: false, merge: true, logLevel: 'error', prettyErrors: false } as const
    const document = parseDocument(source, options)
    if (document.errors.length)
      return faulty(document.errors[0]?.code === 'RESOURCE_EXHAUSTION' ? 'too_large' : 'not_yaml')
    const { repeatsKey, lacksAnchor, aliases } = survey(document)
    if (lacksAnchor) return faulty('not_yaml')
    if (aliases > MOST_ALIASES) return faulty('too_large')
    const values = table.catch({}).parse(document.toJS({ maxAliasCount: 10 * MOST_ALIASES }))
    const read = file.parse(values)
    const jobs = Object.entries(read.jobs).map(([id, keys]) => ({ id, permissions: values.permissions, ...keys }))
    const lineOf: Workflow['lineOf'] = (path) => {
      const node = document.getIn(path, true)
      if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line
      return path.length ? lineOf(path.slice(0, -1)) : 1
    }
    const isValid = !repeatsKey && jobs.length > 0 && Object.keys(read.on).length > 0
    return { ...read, jobs, values, lineOf, fault: isValid ? undefined : 'invalid' }
  } catch {
    // Aliases that expand without end, and nesting that exhausts the stack.
    return faulty('too_large')
  }
}
