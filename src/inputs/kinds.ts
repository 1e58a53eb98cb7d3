import { resolve } from 'node:path'
import * as z from 'zod'
import type { HostProfile } from '../contract/hosts.js'
import { repositoryGlobs } from './globs.js'
import { namesOrNeeds } from './needs.js'
import * as references from './references.js'
import * as values from './values.js'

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
