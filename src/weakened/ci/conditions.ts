import { PULL_REQUEST_EVENTS, type Trigger, type Triggers } from '../../workflows/triggers.js'

const LONGEST = 1000

/** Splits at an operator that is outside every bracket. */
function split(expression: string, operator: string): string[] {
  const parts = ['']
  let depth = 0
  for (const token of expression.split(/('[^']*'|&&|\|\||[()])/)) {
    depth += Number(token === '(') - Number(token === ')')
    if (token === operator && depth === 0) parts.push('')
    else parts[parts.length - 1] += token
  }
  return parts
}

function valueOf(text: string): boolean | undefined {
  const expression = text.trim()
  for (const [operator, decisive] of [
    ['||', true],
    ['&&', false]
  ] as const) {
    const parts = split(expression, operator)
    if (parts.length === 1) continue
    const values = parts.map(valueOf)
    return values.includes(decisive) ? decisive : values.includes(undefined) ? undefined : !decisive
  }
  if (/^(?:true|1|always\(\))$/i.test(expression)) return true
  if (/^(?:false|0|null|'')$/i.test(expression)) return false
  const [, left, operator, right] = /^(\d+|'[^']*') *([=!]=) *(\d+|'[^']*')$/.exec(expression) ?? []
  if (operator) return (left?.toLowerCase() === right?.toLowerCase()) === (operator === '==')
  if (/^\([^]*\)$/.test(expression)) return valueOf(expression.slice(1, -1))
  const negated = expression.startsWith('!') ? valueOf(expression.slice(1)) : undefined
  return negated === undefined ? undefined : !negated
}

const bare = (condition: string): string => condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1')

/** The value of a workflow's condition, where that does not depend on the run. */
export function constantOf(condition: string | undefined): boolean | undefined {
  if (condition === undefined || condition.length > LONGEST) return undefined
  return valueOf(bare(condition))
}

/** The parts of a condition that must all hold, but for those about how earlier steps ended. */
export function termsOf(condition = ''): string[] {
  const terms = split(bare(condition), '&&').map((term) => term.replace(/[\s()]/g, ''))
  return terms.filter((term) => /\w/.test(term.replace(/always|success|cancelled|\|\|failure|^true$/g, '')))
}

const lacks = (list: readonly string[] = [], other: readonly string[] = []): boolean =>
  other.some((one) => !list.includes(one))

function isNarrower(old: NonNullable<Trigger>, now: NonNullable<Trigger>): boolean {
  const takesFewer = (['paths', 'branches'] as const).some((key) => {
    const ignoresMore = (now[`${key}-ignore`]?.length ?? 0) > (old[`${key}-ignore`]?.length ?? 0) && !old[key]
    const [before, after] = [old[key], now[key]]
    if (!after || !before) return ignoresMore || (after !== undefined && !old[`${key}-ignore`] && !after.includes('**'))
    const added = after.filter((one) => !before.includes(one))
    return added.length
      ? added.every((one) => one.startsWith('!'))
      : lacks(
          after,
          before.filter((one) => !one.startsWith('!'))
        )
  })
  return (
    takesFewer ||
    lacks(
      now.types,
      old.types.filter((type) => /^(?:opened|synchronize)$/.test(type))
    )
  )
}

/** The event on which a workflow checks changes, if it now does so for fewer. A push matters only without pull requests. */
export function narrowedTrigger(before: Triggers, after: Triggers): string | undefined {
  const eventIn = (on: Triggers): string | undefined => [...PULL_REQUEST_EVENTS, 'push'].find((event) => event in on)
  const [old, now] = [eventIn(before), eventIn(after)]
  if (!old || ('workflow_call' in after && !('workflow_call' in before))) return undefined
  if (!now || (now === 'push' && old !== 'push')) return old
  const [earlier, later] = [before[old], after[now]]
  return (old === 'push') === (now === 'push') && earlier && later && isNarrower(earlier, later) ? old : undefined
}
