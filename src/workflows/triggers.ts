import * as z from 'zod'
import { filterMatcher, isValidPattern } from './filters.js'

const LONGEST_FILTER = 2 ** 14
const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened']

export const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)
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
    'paths-ignore': ignored,
    tags: z.unknown().optional(),
    'tags-ignore': z.unknown().optional()
  })
  .refine((keys) => !(keys.branches && keys['branches-ignore']) && !(keys.paths && keys['paths-ignore']))

/** Null where its keys have no documented meaning. */
export type Trigger = z.output<typeof trigger> | null

/** A workflow's `on`, by event. */
export const triggers = z
  .union([
    list.transform((names): Record<string, unknown> => Object.fromEntries(names.map((name) => [name, null]))),
    z.record(z.string(), z.unknown())
  ])
  .pipe(
    z.record(
      z.string(),
      z.preprocess((keys) => keys ?? {}, trigger.nullable().catch(null))
    )
  )

export type Triggers = Readonly<Partial<Record<string, Trigger>>>

/** What an event is about: the branch that its filter looks at, and the files that changed, if they are known. */
export interface Occasion {
  readonly branch: string
  readonly paths: readonly string[] | undefined
}

/** A workflow with several triggers gets the first of these that any earns. */
const TRIGGER_RESULTS = ['runs', 'unknown', 'may_run', 'path_filtered', 'branch_filtered', 'no_trigger'] as const
/** `may_run`: a push to the pull request starts it, though opening one does not. */
export type TriggerResult = (typeof TRIGGER_RESULTS)[number]

export const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target']

export const hasPathFilter = (keys: Trigger | undefined): boolean => Boolean(keys?.paths ?? keys?.['paths-ignore'])

function letsThrough(only: string[] | undefined, except: string[] | undefined, names: readonly string[]): boolean {
  const matches = filterMatcher(only ?? except ?? [])
  return !(only ?? except) || names.some((name) => matches(name) === Boolean(only))
}

function resultOn(keys: Trigger | undefined, { branch, paths }: Occasion): TriggerResult {
  if (!keys) return keys === null ? 'unknown' : 'no_trigger'
  const isForTags = (keys.tags ?? keys['tags-ignore']) && !(keys.branches ?? keys['branches-ignore'])
  if (isForTags || !keys.types.includes('synchronize')) return 'no_trigger'
  if (!letsThrough(keys.branches, keys['branches-ignore'], [branch])) return 'branch_filtered'
  if (!paths && hasPathFilter(keys)) return 'unknown'
  if (!letsThrough(keys.paths, keys['paths-ignore'], paths ?? [])) return 'path_filtered'
  return keys.types.includes('opened') ? 'runs' : 'may_run'
}

export function wouldRun(on: Triggers, events: readonly string[], occasion: Occasion): TriggerResult {
  const results = events.map((event) => resultOn(on[event], occasion))
  return TRIGGER_RESULTS.find((result) => results.includes(result)) ?? 'no_trigger'
}
