import type { Node } from 'web-tree-sitter'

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

/**
 * All that is known of one language. Its query may capture:
 *
 * - `@suite`, `@test` or `@function`, each with a `@name` and a `@body`;
 * - `@call`, `@annotation` (on the definition after it) and `@inner_annotation` (on the one around it), whose roles
 *   the phrases give, or a role by its own name, such as `@assertion`;
 * - `@branch` for code that runs on a condition, `@dead` for code that never runs, `@closure` for code that runs
 *   later or repeatedly, and `@swallowed` for code whose failures are caught and dropped;
 * - `@comment`, and `@alias` with a `@value` for another name of a skip.
 */
export interface Language {
  readonly query: string
  readonly calls: Phrases
  readonly annotations: Phrases
  /** An unconditional skip as plain text, for the places where a syntax error leaves no tree to ask. */
  readonly skipText: RegExp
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
  /** Whether a focus in this file leaves the tests of other files running. */
  focusesOneFile?(code: string): boolean
}
