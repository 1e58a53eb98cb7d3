import type { Node } from 'web-tree-sitter'
import { parserFor } from './parser.js'
import type { Block, ParseShell, Pipeline, Stage, Statement } from './script.js'

const STATEMENT =
  /^(?:command|list|pipeline|subshell|function_definition|variable_assignments?|\w+_command|\w+_statement)$/
const ROLES: Partial<Record<string, Block['role']>> = {
  compound_statement: 'group',
  subshell: 'subshell',
  if_statement: 'branch',
  elif_clause: 'branch',
  else_clause: 'branch',
  case_item: 'branch',
  while_statement: 'condition',
  do_group: 'loop',
  function_definition: 'function',
  command_substitution: 'substitution',
  process_substitution: 'substitution'
}
const OPERATOR = /^(?:&&|\|\||\|&?|!)$/

/** A stage, an operator, or a redirection of the stage before it. */
type Token = Stage | { readonly operator: string; readonly start: number } | { readonly redirection: Node }

function blocksOf(node: Node): Block[] {
  const { children, type } = node
  const role = ROLES[type]
  const inner = node.namedChildren.filter((child) => !role || !STATEMENT.test(child.type)).flatMap(blocksOf)
  if (!role) return inner
  const then = children.findIndex((child) => child.type === 'then')
  const condition: Block[] = then < 0 ? [] : [{ role: 'condition', statements: statementsIn(children.slice(0, then)) }]
  return [...condition, { role, statements: statementsIn(children.slice(then + 1)) }, ...inner]
}

function wordsOf(node: Node): string[] {
  const opening = node.firstChild?.type ?? ''
  if (['[', '[[', '(('].includes(opening) || /^(?:declaration|unset)_command$/.test(node.type)) return [opening]
  if (node.type !== 'command') return []
  return ['name', 'argument'].flatMap((field) => node.childrenForFieldName(field)).map(({ text }) => text)
}

/** The grammar nests a redirection around all that precedes it, and the rest of the line inside a here-document. */
function tokensOf(node: Node): Token[] {
  const { type, startIndex: start } = node
  if (OPERATOR.test(type)) return [{ operator: type, start }]
  if (/^(?:list|pipeline|negated_command|redirected_statement|heredoc_redirect)$/.test(type))
    return node.children.flatMap(tokensOf)
  if (/_redirect$|^heredoc_start$/.test(type)) return [{ redirection: node }]
  if (!STATEMENT.test(type)) return []
  return [{ start, end: node.endIndex, words: wordsOf(node), source: node.text, blocks: blocksOf(node) }]
}

function pipelinesOf(tokens: readonly Token[]): Pipeline[] {
  const open = (follows?: Pipeline['follows']): { follows?: Pipeline['follows']; not?: number; stages: Stage[] } => ({
    follows,
    stages: []
  })
  let last = open()
  const all = [last]
  for (const token of tokens) {
    if ('words' in token) last.stages.push(token)
    else if ('redirection' in token) {
      const { endIndex: end, text } = token.redirection
      const stage = last.stages.pop()
      if (stage) last.stages.push({ ...stage, end, source: `${stage.source} ${text}` })
    } else if (token.operator === '!') last.not = token.start
    else if (token.operator === '&&' || token.operator === '||') all.push((last = open(token.operator)))
  }
  return all.flatMap(({ follows, not, stages }) => {
    const [start, end] = [not ?? stages[0]?.start, stages.at(-1)?.end]
    return start === undefined || !end ? [] : { follows, isNegated: not !== undefined, start, end, stages }
  })
}

function statementsIn(nodes: readonly Node[]): Statement[] {
  return nodes.flatMap((node, index) =>
    STATEMENT.test(node.type)
      ? { pipelines: pipelinesOf(tokensOf(node)), isBackground: nodes[index + 1]?.type === '&', source: node.text }
      : []
  )
}

export async function shellParser(): Promise<ParseShell> {
  const parser = await parserFor('bash')
  return (script) => {
    parser.reset()
    const tree = parser.parse(`${script}\n`)
    try {
      return !tree || tree.rootNode.hasError ? undefined : statementsIn(tree.rootNode.children)
    } finally {
      tree?.delete()
    }
  }
}
