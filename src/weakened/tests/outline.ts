import { sum } from '../collections.js'
import { lineFinder, squeezed } from '../edit.js'
import { comparesOnlyConstants, isHollow, LONGEST_HOLLOW } from './hollow.js'
import type { Language, Role } from './language.js'
import { withoutComments, type Extent, type Mark, type Pieces } from './pieces.js'
import { scopesOf, type Scope } from './scopes.js'

/** The line that sets something, and the test, suite or file on which it is set. */
export interface Switch {
  readonly on: Unit
  readonly line: number
}

/** A file, suite, test or helper, as one side of the change has it. Switches are inherited from the parent. */
export interface Unit extends Extent {
  readonly kind: Scope['kind']
  readonly parent: Unit | null
  readonly name: string
  /** With the names of the suites around it. */
  readonly title: string
  readonly line: number
  readonly endLine: number
  readonly header: string
  /** The start of the line that defines it, to the end of its name. Squeezed, as the body is. */
  readonly signature: string
  readonly body: string
  readonly isHollow: boolean
  /** It compares only constants, though it may fail. */
  readonly isTrivial: boolean
  readonly assertions: number
  readonly expectsErrorAt: number | undefined
  skip: Switch | undefined
  focus: Switch | undefined
  cutOff: Switch | undefined
  conditions: readonly Switch[]
}

export interface Outline {
  readonly language: Language
  readonly units: readonly Unit[]
  /** The source with its comments blanked. */
  readonly code: string
  readonly comments: readonly { readonly line: number; readonly text: string }[]
  /** Assertions in helpers, which tests share. */
  readonly sharedAssertions: number
  readonly hasError: boolean
}

const having = ({ marks }: Scope, role: Role): Mark[] => marks.filter((mark) => mark.role === role)

/** A `return` that leaves code behind it. JavaScript hoists functions, so those do not count. */
function cutOffAt(scope: Scope, code: string): number | undefined {
  const [first] = having(scope, 'return')
  const assertions = having(scope, 'assertion')
  if (!first) return scope.kind === 'test' && !assertions.length ? scope.deadAt : undefined
  const rest = code.slice(first.end, scope.body?.end)
  const leavesCode = /\w/.test(rest) && !/^[\s;]*(?:async\s+)?function\b/.test(rest)
  // A line break ends a bare `return` for the reader, but a grammar may take the next line as its value.
  return leavesCode || /^return[ \t]*\n\s*\w/.test(code.slice(first.start, first.end)) ? first.start : undefined
}

/** A skip after a test's last assertion changes only what is reported. */
function skipAt(scope: Scope): number | undefined {
  const lastAssertion = scope.kind === 'test' ? having(scope, 'assertion').at(-1) : undefined
  return having(scope, 'skip').find(({ start }) => !lastAssertion || start < lastAssertion.start)?.start
}

/** A loop that tries again until it gives up catches failures too. */
function swallowsAll(scope: Scope, body: string): boolean {
  const isLeftWithNone = scope.kind === 'test' && scope.swallows === true && !having(scope, 'assertion').length
  return isLeftWithNone && !/\b(?:throw|raise|break)\b/.test(body)
}

export function outlineOf(pieces: Pieces, language: Language): Outline {
  const { source, hasError } = pieces
  const code = withoutComments(source, pieces.comments)
  const lineAt = lineFinder(code)
  const units = new Map<Scope, Unit>()
  const cutOffs = new Map<Scope, number | undefined>()

  for (const scope of scopesOf(pieces.pieces, code, language)) {
    const { kind, name, nameSpan, header } = scope
    const parent = (scope.parent && units.get(scope.parent)) ?? null
    const text = scope.body && kind !== 'file' ? code.slice(scope.body.start, scope.body.end) : ''
    // A suite is never paired by its body.
    const body = kind === 'suite' && text.length > 4 * LONGEST_HOLLOW ? text : squeezed(text)
    const isShort = kind !== 'file' && body.length <= LONGEST_HOLLOW
    const [expectsError] = having(scope, 'expects_error')
    const unit: Unit = {
      kind,
      start: scope.start,
      end: scope.end,
      parent,
      name,
      header,
      body,
      title: parent?.title ? `${parent.title} › ${name}` : name,
      line: lineAt(nameSpan.start),
      endLine: lineAt(scope.end),
      signature: squeezed(code.slice(scope.start, nameSpan.end).split('\n').at(-1) ?? ''),
      isHollow: (isShort && isHollow(text)) || swallowsAll(scope, text),
      isTrivial: kind === 'test' && isShort && comparesOnlyConstants(text),
      assertions: having(scope, 'assertion').length + (expectsError ? 1 : 0),
      expectsErrorAt: expectsError && lineAt(expectsError.start),
      skip: undefined,
      focus: undefined,
      cutOff: undefined,
      conditions: []
    }
    const switchAt = (offset: number | undefined): Switch | undefined =>
      offset === undefined ? undefined : { on: unit, line: lineAt(offset) }
    cutOffs.set(scope, cutOffAt(scope, code))
    const parentCutOff = (scope.parent && cutOffs.get(scope.parent)) ?? -1
    unit.skip = parent?.skip ?? switchAt(skipAt(scope))
    unit.focus = parent?.focus ?? switchAt(having(scope, 'focus')[0]?.start)
    const isBeforeReturn = parent?.cutOff?.on === parent && scope.start < parentCutOff
    unit.cutOff = (isBeforeReturn ? undefined : parent?.cutOff) ?? switchAt(cutOffs.get(scope))
    const conditions = having(scope, 'conditional_skip').flatMap(({ start }) => switchAt(start) ?? [])
    unit.conditions = conditions.length ? [...(parent?.conditions ?? []), ...conditions] : (parent?.conditions ?? [])
    units.set(scope, unit)
  }

  const all = [...units.values()]
  const comments = pieces.comments.map(({ start, end }) => ({ line: lineAt(start), text: source.slice(start, end) }))
  const sharedAssertions = sum(all, ({ kind, assertions }) => (kind === 'test' ? 0 : assertions))
  return { language, units: all, code, comments, sharedAssertions, hasError }
}
