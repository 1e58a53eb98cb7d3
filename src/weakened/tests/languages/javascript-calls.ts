import type { Node } from 'web-tree-sitter'
import type { CalledDefinition, Kind, Role } from '../language.js'

/** One step of a callee: `it.skipIf(slow).each(rows)` has three. */
interface Link {
  readonly name: string
  readonly argument?: string
}

const LONGEST_CHAIN = 8
const MAY_DEFINE =
  /^(?:\(|[xf]?(?:it|test|describe|context|specify|suite)|before|\w+Test\b|QUnit\.|(?:Deno|QUnit|\w+)\.(?:test|it|describe|step|module)\b|t\.(?:skip|only|todo))/
const KINDS: readonly (readonly [Kind, RegExp])[] = [
  ['suite', /^(?:[xf]?(?:describe|context)|suite|module|describe[A-Z_]\w*)$/],
  ['test', /^(?:[xf]?(?:it|test|specify)|(?:it|test)[A-Z_]\w*|[a-z]\w*(?<!run|[cC]reate|make)Test)$/],
  ['hook', /^before(?:Each|All)?$/]
]
const SKIPS = /^(?:skip|todo|fixme|failing|fails|fail|expectFailure|ignore|x(?:it|test|specify|describe|context))$/
const FOCUSES = /^(?:only|f(?:it|test|describe|context))$/
const SKIPS_IF = /^(?:skipIf|todoIf|failingIf)$/
const RUNS_IF = /^(?:runIf|if)$/
const NEUTRAL = /^(?:each|for|concurrent|sequential|serial|parallel|shuffle|cb|prop)$/
const FUNCTION = /^(?:arrow_function|function_expression|generator_function|method_definition)$/

function chainOf(node: Node | null, aliases: ReadonlyMap<string, Node>, depth = 0): Link[] {
  if (!node || depth > LONGEST_CHAIN) return []
  const inner = (field: string): Link[] => chainOf(node.childForFieldName(field), aliases, depth + 1)
  switch (node.type) {
    case 'identifier': {
      const aliased = aliases.get(node.text)
      const others = aliased && new Map([...aliases].filter(([name]) => name !== node.text))
      return others ? chainOf(aliased, others, depth + 1) : [{ name: node.text }]
    }
    // What `test` is imported from, or imported as.
    case 'string':
      return [{ name: 'test' }]
    case 'property_identifier':
      return [{ name: node.text }]
    case 'member_expression':
    case 'subscript_expression': {
      const object = inner('object')
      const key = node.childForFieldName('property') ?? node.childForFieldName('index')?.firstNamedChild
      return object.length ? [...object, { name: key?.text ?? '' }] : []
    }
    case 'call_expression': {
      const argument = node.childForFieldName('arguments')?.firstNamedChild?.text ?? ''
      const chain = inner('function')
      if (chain.at(-1)?.name === 'extend') return [{ name: 'test' }]
      return chain.map((link, index) => (index === chain.length - 1 ? { ...link, argument } : link))
    }
    case 'parenthesized_expression':
    case 'as_expression':
    case 'non_null_expression':
      return chainOf(node.firstNamedChild, aliases, depth + 1)
    case 'ternary_expression': {
      const [running] = [inner('consequence'), inner('alternative')].filter(
        (chain) => !chain.some(({ name }) => SKIPS.test(name))
      )
      return running?.length ? [...running, { name: 'skipIf', argument: 'condition' }] : []
    }
    default:
      return []
  }
}

function roleOfSkip(condition: string): Role {
  if (/^(?:false|0|null|undefined|!true|''|"")$/.test(condition)) return 'nothing'
  return /^(?:true|1|!false|!0|'[^']*'|"[^"]*"|`[^`]*`)$/.test(condition) ? 'skip' : 'conditional_skip'
}

function roleOfLink({ name, argument = '' }: Link): Role | undefined {
  if (SKIPS.test(name) || (NEUTRAL.test(name) && argument === '[]')) return 'skip'
  if (FOCUSES.test(name)) return 'focus'
  if (SKIPS_IF.test(name)) return roleOfSkip(argument)
  if (RUNS_IF.test(name)) return roleOfSkip(argument === '0' ? '!0' : `!${argument}`)
  return NEUTRAL.test(name) || KINDS.some(([, pattern]) => pattern.test(name)) ? 'nothing' : undefined
}

/** The options of node:test, Vitest and Deno, by key. A method or a shorthand is its own value. */
function optionsOf(object: Node | undefined): Map<string, Node> {
  const entries = (object?.namedChildren ?? []).map((entry): [string, Node] => {
    const key = entry.childForFieldName('key') ?? entry.childForFieldName('name') ?? entry
    return [key.text.replace(/['"]/g, ''), entry.childForFieldName('value') ?? entry]
  })
  return new Map(entries)
}

function roleOfOption([key, value]: [string, Node]): Role {
  if (key === 'only') return value.text === 'true' ? 'focus' : 'nothing'
  return /^(?:skip|todo|ignore|fails|expectFailure)$/.test(key) ? roleOfSkip(value.text) : 'nothing'
}

/** The callback, also inside a wrapper such as `fakeAsync(() => {})`. */
function callbackAmong(nodes: readonly Node[]): Node | undefined {
  const isFunction = (node: Node): boolean => FUNCTION.test(node.type)
  return (
    nodes.find(isFunction) ??
    nodes
      .slice(1)
      .flatMap((node) => node.childForFieldName('arguments')?.namedChildren ?? [])
      .find(isFunction)
  )
}

/** Reads `it('title', callback)` and its many relatives. */
export function define(call: Node, text: string, aliases: ReadonlyMap<string, Node>): CalledDefinition | undefined {
  if (!MAY_DEFINE.test(text) && !aliases.has(/^\w*/.exec(text)?.[0] ?? '')) return undefined
  const [root, ...rest] = chainOf(call.childForFieldName('function'), aliases)
  if (!root) return undefined
  const isContext = /^(?:t|QUnit)$/.test(root.name) && /^(?:step|skip|only|todo)$/.test(rest[0]?.name ?? '')
  const isReceiver = roleOfLink(root) === undefined
  const chain = isContext
    ? [{ name: 'test' }, ...rest.filter(({ name }) => name !== 'step')]
    : isReceiver
      ? rest
      : [root, ...rest]
  const kind = chain.flatMap(({ name }) => KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? []).at(-1)
  const roles = chain.flatMap((link) => roleOfLink(link) ?? [])
  if (!kind || roles.length < chain.length) return undefined

  const given = call.childForFieldName('arguments')
  const nodes = given?.type === 'arguments' ? given.namedChildren.filter(({ type }) => type !== 'comment') : []
  const [first, second] = nodes
  const options = optionsOf(nodes.find(({ type }) => type === 'object'))
  const callback = callbackAmong([...nodes, ...(first?.type === 'object' ? [options.get('fn') ?? first] : [])])
  const isTitled = first?.type === 'string' || first?.type === 'template_string'
  if (!first || (!isTitled && /.Test$/.test(root.name))) return undefined
  // Playwright's test.skip(({ browserName }) => ..., 'reason') is a condition, not a test.
  if (
    callback?.id === first.id &&
    roles.includes('skip') &&
    root.name === 'test' &&
    chain.length === 2 &&
    callback.childForFieldName('body')?.type !== 'statement_block'
  )
    return undefined
  if (!callback) {
    const isPlain = !isContext && !isReceiver && /^[xf]?(?:it|test|describe|specify)$/.test(root.name)
    if (!isPlain || !isTitled || call.parent?.type !== 'expression_statement') return undefined
    // Mocha reports a title without a callback as pending.
    if (!second) roles.push('skip')
  }
  const name =
    first.type === 'object'
      ? options.get('name')
      : callback?.id === first.id
        ? callback.childForFieldName('name')
        : first
  const body = callback?.childForFieldName('body') ?? nodes.slice(1).at(-1)
  return { kind, name: name ?? null, body: body ?? null, roles: [...roles, ...[...options].map(roleOfOption)] }
}

/** `c.skip()` reads `t.skip()` if `c` is a parameter of a test's callback, and so does `skip()` if that takes it apart. */
export function throughContext(call: Node, text: string, aliases: ReadonlyMap<string, Node>): string | undefined {
  const [start, name = 'skip', method] = /^(?:(\w+)\.(skip|todo|fixme|fail)|skip)\(/.exec(text) ?? []
  for (let node = start ? call.parent : null; start && node; node = node.parent) {
    const test = FUNCTION.test(node.type) ? node.parent?.parent : undefined
    if (test?.type !== 'call_expression' || !define(test, test.text, aliases)) continue
    const parameters = (node.childForFieldName('parameters') ?? node.childForFieldName('parameter'))?.text ?? ''
    const whole = parameters
      .replace(/\{[^}]*\}/g, '{}')
      .replace(/[()\s]|:[^,]*/g, '')
      .split(',')
    const isContext = method ? whole.indexOf(name) >= Number(method === 'fail') : /[{,]\s*skip\b/.test(parameters)
    // With `each`, the parameters are the case's values.
    if (isContext && !/^[\w.]*\.each\b/.test(test.text)) return `t.skip(${text.slice(start.length)}`
  }
  return undefined
}
