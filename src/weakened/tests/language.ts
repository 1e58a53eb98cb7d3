import type { Node } from 'web-tree-sitter'
import type { Outline, Unit } from './outline.js'

/** What a piece of code does to the test or suite around it. `nothing` keeps later phrases from matching. */
export type Role = 'skip' | 'conditional_skip' | 'focus' | 'expects_error' | 'assertion' | 'return' | 'nothing'

/** A `hook` runs before each test of its suite, and a `helper` is a function that no runner collects. */
export type Kind = 'suite' | 'test' | 'hook' | 'helper'

/** The first pattern that matches the start of the code gives its role. */
export type Phrases = readonly (readonly [Role, RegExp])[]

export interface Declaration {
  readonly name: string
  /** Everything before the body, annotations included. */
  readonly header: string
}

export interface MarkedCase {
  /** The code of its arguments. */
  readonly values: string
  readonly role: Role | undefined
}

export interface CalledDefinition {
  readonly kind: Kind
  readonly name: Node | null
  readonly body: Node | null
  readonly roles: readonly Role[]
}

/** One of a runner's default rules for finding tests. */
export interface FindingRule {
  /** How it is broken. It completes "The test is no longer run:". */
  readonly why: string
  /** What a project writes to change the rule. */
  readonly setting?: RegExp
  /** Whether it holds at all, given the text of the project's settings files. */
  readonly holdsUnder?: (settings: string) => boolean
  /** The test still runs somewhere. */
  readonly onlyWarns?: true
  hides(outline: Outline, path: string): readonly Unit[]
}

export function ofFile(why: string, isMissed: (path: string, code: string) => boolean, setting?: RegExp): FindingRule {
  return { why, setting, hides: ({ units, code }, path) => (isMissed(path, code) ? units.slice(0, 1) : []) }
}

export function ofEach(kind: Kind, why: string, isMissed: (unit: Unit) => boolean, setting?: RegExp): FindingRule {
  return { why, setting, hides: ({ units }) => units.filter((unit) => unit.kind === kind && isMissed(unit)) }
}

/**
 * All that is known of one language. Its query may capture:
 *
 * - `@suite`, `@test` or `@function`, each with a `@name` and a `@body`;
 * - `@call`, `@annotation` (on the definition after it) and `@inner_annotation` (on the one around it), whose roles
 *   the phrases give, or a role by its own name, such as `@assertion`;
 * - `@branch` for code that runs on a condition, `@dead` for code that never runs, `@closure` for code that runs
 *   later or repeatedly, and `@swallowed` for code whose failures are caught, and dropped by its `@handler`;
 * - `@comment`, and `@alias` with a `@value` for another name of a test or a skip.
 */
export interface Language {
  readonly query: string
  readonly calls: Phrases
  readonly annotations: Phrases
  /** An unconditional skip as plain text, for the places where a syntax error leaves no tree to ask. */
  readonly skipText: RegExp
  readonly rules: readonly FindingRule[]
  /** Where a project changes those rules. */
  readonly settingsFiles: readonly string[]
  /** The setting that changes which functions are tests. */
  readonly namesSetting?: RegExp
  /** Types of node that stand before a definition and belong to it. */
  readonly leading?: readonly string[]
  /** Paths of files whose hooks also run before the tests of other files. */
  readonly sharedHooks?: RegExp
  /** The cases in a parametrised test's header that carry an annotation of their own. */
  markedCases?(header: string): MarkedCase[]
  /** Rewrites what the grammar would not look into. Every line must stay where it is. */
  prepare?(source: string): string
  /** What the runner makes of a `@function`. */
  kindOf?(declared: Declaration, suite: Declaration | undefined, code: string): Kind
  /** For frameworks in which a `@call` defines a test. */
  define?(call: Node, text: string, aliases: ReadonlyMap<string, Node>): CalledDefinition | undefined
  /** Rewrites a call that goes through the test's context, so that the phrases know it under any name. */
  throughContext?(call: Node, text: string, aliases: ReadonlyMap<string, Node>): string | undefined
  /** Whether a focus in this file leaves the tests of other files running. */
  focusesOneFile?(code: string): boolean
}
