import { LIMITS, Unreadable } from '../limits.js'
import type { Declaration, Kind, Language } from './language.js'
import type { Definition, Mark, Piece, Region, Extent } from './pieces.js'

/** The file, or a definition in it, with the marks that are its own. */
export interface Scope extends Extent, Declaration {
  readonly kind: Kind | 'file'
  readonly parent: Scope | null
  readonly nameSpan: Extent
  readonly body: Extent | null
  readonly marks: Mark[]
  /** Where an assertion or a test was put that cannot run. */
  deadAt?: number
  /** The failure of one of its assertions is caught and dropped. */
  swallows?: boolean
}

function nameOf({ name }: Definition, code: string): string {
  const text = name ? code.slice(name.start, name.end) : '(unnamed)'
  return text
    .replace(/^(['"`])([^]*)\1$/, '$2')
    .replace(/\\(?=['"`])/g, '')
    .replace(/\s+/g, ' ')
}

function scopeOf(definition: Definition, parent: Scope, language: Language, code: string): Scope {
  const { start, end, body, roles } = definition
  const [name, header] = [nameOf(definition, code), code.slice(start, body?.start ?? end)]
  const suite = parent.kind === 'suite' ? parent : undefined
  const kind =
    definition.kind === 'function' ? (language.kindOf?.({ name, header }, suite, code) ?? 'helper') : definition.kind
  const marks = roles.map((role): Mark => ({ piece: 'mark', role, start, end: start }))
  return { name, header, kind, parent, start, end, body, marks, nameSpan: definition.name ?? { start, end: start } }
}

function addMark(scope: Scope, mark: Mark, regions: readonly Region[]): void {
  if (mark.isAnnotation && mark.start >= (scope.body?.start ?? scope.end)) return
  if (regions.some(({ kind }) => kind === 'dead')) {
    if (mark.role === 'assertion') scope.deadAt ??= regions.find(({ kind }) => kind === 'dead')?.start
    return
  }
  if (mark.role === 'assertion' && regions.some(({ kind }) => kind === 'swallowed')) return void (scope.swallows = true)
  const isConditional = regions.some(({ kind }) => kind !== 'swallowed')
  if (mark.role === 'return' && (isConditional || scope.kind === 'hook')) return
  const role = mark.role === 'skip' && isConditional ? 'conditional_skip' : mark.role
  const owner = scope.kind === 'hook' && role !== 'assertion' ? (scope.parent ?? scope) : scope
  const last = owner.marks.at(-1)
  // Each call of a chain such as `expect(a).toBe(b)` starts at the same place.
  if (last?.start !== mark.start || last.role !== role) owner.marks.push(role === mark.role ? mark : { ...mark, role })
}

/** Nests the pieces of a file. The file's own scope comes first, and each scope before those inside it. */
export function scopesOf(pieces: readonly Piece[], code: string, language: Language): Scope[] {
  const whole = { start: 0, end: code.length }
  const nameSpan = { start: 0, end: 0 }
  const file: Scope = { ...whole, kind: 'file', name: '', header: '', parent: null, nameSpan, body: whole, marks: [] }
  const scopes = [file]
  const root = { end: Infinity, scope: file, regions: [] as readonly Region[] }
  const open = [root]

  for (const piece of pieces) {
    while ((open.at(-1) ?? root).end <= piece.start) open.pop()
    if (open.length > LIMITS.nesting) throw new Unreadable(`its code is nested more than ${LIMITS.nesting} deep`)
    const { scope, regions } = open.at(-1) ?? root
    const { start, end } = piece
    if (piece.piece === 'mark') addMark(scope, piece, regions)
    else if (piece.piece === 'region') {
      const isOwnBody = piece.kind === 'closure' && start === scope.body?.start && end === scope.body.end
      if (!isOwnBody) open.push({ end, scope, regions: [...regions, piece] })
    } else if (piece.kind === 'function' && isInFunction(scope)) {
      open.push({ end, scope, regions: [...regions, { piece: 'region', kind: 'closure', start, end }] })
    } else {
      const inner = scopeOf(piece, scope, language, code)
      const isDead = regions.some(({ kind }) => kind === 'dead')
      if (isDead || regions.some(({ kind }) => kind === 'branch'))
        inner.marks.push({ piece: 'mark', role: isDead ? 'skip' : 'conditional_skip', start, end: start })
      scopes.push(inner)
      // A hook that is set up on a condition skips on that condition.
      open.push({ end, scope: inner, regions: inner.kind === 'hook' ? regions : [] })
    }
  }
  return scopes
}

function isInFunction(scope: Scope | null): boolean {
  return scope !== null && scope.kind !== 'file' && (scope.kind !== 'suite' || isInFunction(scope.parent))
}
