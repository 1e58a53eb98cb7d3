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
export interface Kind<T> {
  /** As the help and the reference show it. */
  readonly name: string
  readonly schema: (surroundings: Surroundings) => z.ZodType<T, string>
  /** Its flag may be repeated. */
  readonly isList?: boolean
}

export function kind<T>(name: string, schema: z.ZodType<T, string>, isList = false): Kind<T> {
  return { name, schema: () => schema, isList }
}

export const oneOf = <T extends string>(words: readonly T[]): Kind<T> => kind('keyword', values.keyword(words))

export const boolean = kind('boolean', values.boolean)
export const text = kind('text', values.text)
export const verbatim = kind('text', z.string())
export const command = kind('command', values.text)
export const duration = kind('duration', values.duration)
export const branch = kind('branch', references.branchName)
export const names = kind('names', values.list, true)
export const jobNames = kind('names', namesOrNeeds, true)
export const fileGlobs = kind('globs', values.list, true)

export const repositoryPaths = (options: { mayCoverTheRest: boolean }): Kind<string[]> => ({
  name: 'globs',
  schema: ({ prefix }) => repositoryGlobs(prefix, options),
  isList: true
})

export const startCommit: Kind<string> = {
  name: 'commit',
  schema: ({ host }) => (host.takesAnyRevision ? references.revision : references.commitId)
}

export interface FilePath {
  /** As the user wrote it, for messages. */
  readonly typed: string
  readonly absolute: string
}

export const path: Kind<FilePath> = {
  name: 'path',
  schema: ({ workspace }) => values.textAs('a path', (typed) => ({ typed, absolute: resolve(workspace, typed) }))
}
