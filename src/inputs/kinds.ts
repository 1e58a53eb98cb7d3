import type { HostName, HostProfile } from '../contract/hosts.js'
import * as z from 'zod'
import { STEP_OUTCOMES } from '../contract/states.js'
import { keyword, LIST, parseJson, readList, textAs } from './values.js'
import { resolve } from 'node:path'
import { repositoryGlobs } from './globs.js'
import * as references from './references.js'
import * as values from './values.js'

const context = z.record(z.string(), z.object({ result: keyword(STEP_OUTCOMES) }))

export type Needs = z.output<typeof context>

export const needs = textAs('${{ toJSON(needs) }}, in a job that lists at least one job under needs:', (text) => {
  const jobs = context.safeParse(parseJson(text)).data
  return jobs && Object.keys(jobs).length ? jobs : undefined
})

const namesOrNeeds = textAs(`${LIST}, or \${{ toJSON(needs) }}`, (text) => {
  if (!/^\{\s*["}]/.test(text)) return readList(text)
  const jobs = context.safeParse(parseJson(text)).data
  return jobs && Object.keys(jobs)
})

/** What the meaning of a value may depend on. */
export interface Surroundings {
  readonly host: HostProfile
  readonly workspace: string
  /** The way from the workspace to the checkout, with a closing slash. Empty when they are the same. */
  readonly prefix: string
}

/** A kind of value that inputs take. */
export interface ValueKind<T> {
  /** As the help and the reference show it. */
  readonly name: string
  readonly schema: (surroundings: Surroundings) => z.ZodType<T, string>
  /** Its flag may be repeated. */
  readonly isList?: boolean
}

export function kind<T>(name: string, schema: z.ZodType<T, string>, isList = false): ValueKind<T> {
  return { name, schema: () => schema, isList }
}

export const oneOf = <T extends string>(words: readonly T[]): ValueKind<T> => kind('keyword', values.keyword(words))

export interface FilePath {
  /** As the user wrote it, for messages. */
  readonly typed: string
  readonly absolute: string
}

export const repositoryPaths = (options: { mayCoverTheRest: boolean }): ValueKind<string[]> => ({
  name: 'globs',
  schema: ({ prefix }) => repositoryGlobs(prefix, options),
  isList: true
})

const startCommit: ValueKind<string> = {
  name: 'commit',
  schema: ({ host }) => (host.takesAnyRevision ? references.revision : references.commitId)
}

const path: ValueKind<FilePath> = {
  name: 'path',
  schema: ({ workspace }) => values.textAs('a path', (typed) => ({ typed, absolute: resolve(workspace, typed) }))
}

export const KINDS = {
  boolean: kind('boolean', values.boolean),
  text: kind('text', values.text),
  verbatim: kind('text', z.string()),
  command: kind('command', values.text),
  duration: kind('duration', values.milliseconds),
  timeLimit: kind(
    'duration',
    values.milliseconds.refine((ms) => ms > 0, 'a duration above zero, such as 10m')
  ),
  branch: kind('branch', references.branchName),
  names: kind('names', values.list, true),
  jobNames: kind('names', namesOrNeeds, true),
  fileGlobs: kind('globs', values.list, true),
  startCommit,
  path
}

export const GROUPS = ['Context and policy', 'CI', 'Markers', 'Other evidence'] as const

export interface Details {
  /** Applies when the input is empty. For a list, an empty text gives an empty list. */
  readonly default?: string
  readonly defaultIn?: Partial<Record<HostName, string>>
  /** The default in action.yml, where only the runner can supply it. */
  readonly fromRunner?: string
  /** A step that left nothing is itself evidence, so empty differs from unset. */
  readonly emptyIsEvidence?: true
  /** What the CLI reads when the flag is absent, in order of preference. */
  readonly variables?: readonly string[]
  /** The one host that has this input. */
  readonly only?: HostName
  /** The hook takes it too. Where it means something else there, this says what. */
  readonly inHook?: true | string
}

export interface Input<T = unknown> extends Details {
  readonly group: (typeof GROUPS)[number]
  readonly kind: ValueKind<T>
  readonly description: string
  /** It is merged with its other two forms, and so is no setting. */
  readonly isMarker?: true
}

/** What action.yml passes for an input whose emptiness is evidence, when the workflow does not set it. */
export const UNSET = 'unset'

type Declare = <T, D extends Details = Details>(
  kind: ValueKind<T>,
  description: string,
  details?: D
) => Input<T> & NoInfer<D>

export function inGroup(group: Input['group']): Declare {
  return <T, D>(kind: ValueKind<T>, description: string, details?: D) => ({
    group,
    kind,
    description,
    ...(details as D)
  })
}
